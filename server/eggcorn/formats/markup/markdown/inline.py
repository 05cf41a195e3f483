"""The dialects' markup that the parser leaves in a sentence: citations, roles, raw LaTeX and the like."""

import re
from collections.abc import Iterator

from eggcorn.formats.block import Region
from eggcorn.formats.builder import Edit
from eggcorn.formats.lines import BACKTICKED
from eggcorn.formats.passage import PLACEHOLDER

_MARKUP = (
    r"\[\^[^\[\]\s]++\]:?",  # a footnote
    r"\[![\w|-]++\][+-]?",  # a callout
    rf"\{{[\w:.-]++\}}(?={PLACEHOLDER})|:[\w:.-]{{1,40}}:(?={PLACEHOLDER})",  # a role
    r"\^(?<!\S\^)[A-Za-z0-9-]++\Z",  # the id of a block
    r"==(?<![\w=]==)(?=\w)|==(?<=\S==)(?![\w=])",  # highlighting
    r"\^\^|\{(?:\+\+|==)|(?:\+\+|==)\}",
    r"(?m:^):(?:param|type|arg|raises|var|ivar) [^:\n]{1,80}+:",  # a field of MyST that names code
    r"\A\((?:ref:[\w-]++|PART\*?|APPENDIX)\)",  # bookdown
)
_PLACEHOLDERS = (
    r"\[[^\[\]@]{0,100}+(?<!\w)@[^\[\]]{1,500}+\]|\\?@ref\([^()]*+\)|(?<![\w.])@(?:\w(?:[\w:./-]*\w)?|\{[^{}]*+\})",
    rf"{BACKTICKED}|\{{[\w.|]++\}}|(?<!\w):[a-z0-9_+-]{{2,40}}+:(?!\w)|\((?:ref:|\\?#eq:)[\w-]++\)",
    r"\[\[[^\[\]]++\]\]|\{(?:--|>>|~~)[^{}]*+\}|\+\+(?<!\w\+\+)[\w+-]{1,40}\+\+",
    r"(?<=\w)(?:~\w{1,20}+~|\^\w{1,20}+\^)",  # a subscript or superscript
    r"\\begin\{(?P<environment>[a-z*]++)\}[\s\S]*?(?:\\end\{(?P=environment)\}|\Z)|\$\$[^$]*+(?:\$\$)?",
    r"\$(?!\d)(?=[^$]{0,200}?[\\^_=])[^$]{1,200}+\$(?!\d)",  # maths with a space inside a dollar
    r"\\[a-zA-Z]++(?:\[[^\[\]]*+\]|\{[^{}]*+\})*+",
)
_INLINE = re.compile(rf"(?=[\[@{{:\\$`^=+(~])(?:(?P<markup>{'|'.join(_MARKUP)})|{'|'.join(_PLACEHOLDERS)})")
_HINT = re.compile(r"[\[@{\\$`^=+~]|:\S|\([PA]")


def inline_markup(text: str) -> Iterator[Edit | Region]:
    if _HINT.search(text):
        for match in _INLINE.finditer(text):
            yield *match.span(), "" if match["markup"] else PLACEHOLDER
            if match[0].startswith("@"):
                yield Region("citation", *match.span())
