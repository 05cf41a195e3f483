"""The inside of a comment: prose, mixed with code, words for tools, and the markup of documentation generators."""

import re
from collections.abc import Iterator

from eggcorn.formats.block import Region
from eggcorn.formats.builder import Builder, Edit
from eggcorn.formats.code_lines import has_row_of_words, is_code_line
from eggcorn.formats.lines import BACKTICKED, read_lines
from eggcorn.formats.passage import PLACEHOLDER
from eggcorn.formats.scanning import balanced
from eggcorn.formats.spans import Span

_BREAK = (0, 0)
_FOR_TOOLS = re.compile(
    r"!|-\*-|(?i:noqa|nosec|nolint|nosonar|noinspection|copyright\b|\(c\) |©|spdx-|author\b.?:)|#?(?:end)?region\b"
    r"|(?:type|pragma|pylint|pyright|mypy|ruff|flake8|fmt|isort|yapf|ty|pyre|cython|distutils|coding|encoding|vim?|ex"
    r"|go|lint|rubocop|swiftlint|tslint|phpcs|cspell|spell-checker|codespell|ltex|eggcorn|checkstyle|doctest|luacheck"
    r"|frozen_string_literal|yaml-language-server|syntax|language)[:=]"
    r"|(?:eslint|prettier|biome|stylelint|deno|pyre|clang|cppcheck|jshint|istanbul|c8|shellcheck|yamllint|hadolint)"
    r"[ -](?:disable|enable|ignore|env|format|lint|fixme|suppress|source|shell)"
    r"|[\w-]++: ?(?:ignore|disable|enable|skip|off|on)(?! [a-z]++ [a-z])\b|(?:end )?namespace \S++$"
    r"|@(?:ts-|flow|jsx)|\+build |<reference |[@\\](?:author|since|version|see|type|typedef|file|package|module|license"
    r"|copyright|ingroup|addtogroup|defgroup|name|class|extends|implements|memberof|template|var|callback|link)\b"
    r"|@(?:import|export|inherit|rdname|aliases|keywords|family|concept|useDynLib|method|S3method|include|noRd|md\b"
    r"|docType|encoding|order|eval|rawNamespace|rawRd|references|source|backref)"
    r"|:(?:r|var)?type\b|:meta |\.\. (?!note|warning|version|deprecated)"
    r"|\[[^\]]++\]: |[*\w, ]{1,60} : \S++(?:,? \S++){0,6}$"
)
_OPENS_CODE = re.compile(
    r"(?P<fence>```|~~~|[@\\]code\b|<pre>(?!.*</pre>)|<code>$)"
    r"|(?P<example>@(?:example|usage|doctest))|(?P<prompt>>>>|iex>|julia>)|(?P<literal>\.\. (?:code|sourcecode|math))"
)
_CLOSES_CODE = re.compile(r"```|~~~|[@\\]endcode|</pre>|</code>")
_SECTION_TAGS = "p|li|summary|remarks|returns|param|para|typeparam|exception|value"
_TYPE = r"(?:\{[^\n]{0,200}?\}(?!\S) *+)?"
_LABEL = re.compile(
    rf"[@\\](?:t?param|arg|slot|field|describeIn|property|prop|throws?|exception|retval)(?:\[[\w, ]++\])? ++"
    rf"{_TYPE}(?:\S++ (?=\$))?\S++ *+(?:- )?"
    rf"|[@\\](?:returns?|brief|note|warning|deprecated|details|todo|remarks?|description|summary|yields?"
    rf"|title|section|format)\b *+{_TYPE}"
    r"|:[a-z]++(?: [^:`]++)?:(?: ++|$)|\.\. (?:version\w++|deprecated):: \S++ *+|"
    r"\.\. \w++:: *+|(?:TODO|FIXME|XXX|HACK|NOTE|SAFETY)\b(?:\([^)]*+\))?:? *+"
    rf"|</?(?:{_SECTION_TAGS})\b[^<>]*+>"
    r"|(?P<name>\*{0,2}[a-z_][\w.]*+(?: \([^:]{1,100}\))?(?::| --)(?: ++|$))"
)
_INLINE = re.compile(
    # Rd's markup, and links to code in rustdoc and roxygen.
    r"\\(?:code|link(?:S4class)?|pkg|url|d?eqn|file|var|env|samp|verb|doi|Sexpr|preformatted|option|command|email)"
    rf"(?:\[[^\[\]]*+\])?(?:{balanced('{', '}', 4)})++"
    r"|\[(?<!\w\[)(?!sic\])(?:\w++@)?\w++(?:(?:::|\.)\w++)*+(?:\(\)|!)?\](?![\w(\[])"
    r"|(?P<rd>\\(?:emph|strong|bold|[ds]Quote|itemize|enumerate|describe|href\{[^{}]*+\})\{"
    r"|\\item(?:\{[^{}]*+\}\{)?|\}(?!\w)|\[(?=`)|(?<=`)\](?![(\[]))"
    rf"|{BACKTICKED}|\{{@(?:[^{{}}]|\{{[^{{}}]*+\}})*+\}}|<(?P<element>code|c|tt)>[^<]*+</(?P=element)>|<\w++ [^<>]*+/>"
    r"|(?P<markup>\]\((?:[^()\s]++|\(\))*+\)|\]\[[^\[\]]*+\]|\[(?=[^\[\]]{1,200}+\][(\[])|"
    rf"</?(?:[abiu]|em|strong|br|[ou]l|{_SECTION_TAGS})\b[^<>]*+>)"
    r"|\b\w(?:\w|\.\w|::\w|->\w){0,80}+(?:\((?!s\))[^()]{0,100}+\)|\[[^\[\]]{0,40}+\]|<[\w, ]{1,40}+>|=[^\s,]++)"
    r"|[@\\][acp] \w++|(?<![\w-])(?:[@$%#&]|--?)[A-Za-z_][\w-]*+|\\[A-Za-z]++|<[\w-]++>|\{[\w.]*+\}"
    # Comments quote the names of things.
    r"""|(?<!\w)(?P<quote>['"*|])[a-z_]\w*+(?P=quote)(?!\w)|`\w++'"""
)
_INLINE_HINT = re.compile(r"""[`{}<(\[=@\\$%#&'"*|-]""")


def read_comment(out: Builder, lines: list[Span]) -> None:
    """Read a comment, given its lines without their comment marks."""
    out.inline = _inline
    read_lines(out, _prose_lines(out.source, lines))


def _prose_lines(source: str, lines: list[Span]) -> Iterator[Span]:
    inside = None
    """The kind of code that an earlier line opened, or "literal" after reST's double colon."""
    margin = 0
    previous = ""
    """The line before, if it was prose or the head of an entry in NumPy's style."""
    for start, end in lines:
        padded = source[start:end]
        line = padded.strip()
        indent = len(padded) - len(padded.lstrip())
        if inside and _ends(inside, line, indent - margin):
            inside, line = None, "" if inside == "fence" else line
        if not inside and (opener := _OPENS_CODE.match(line)):
            inside = opener.lastgroup
            margin = indent
        is_set_off = not previous and (indent >= margin + 4 or padded.startswith("\t"))
        # A wrapped sentence can bring a word and its colon to the start of a line too.
        is_wrapped = indent == margin and previous[-1:].isalnum()
        prose = None if inside or not line else _prose_in(line, is_set_off, is_wrapped)
        if not prose or prose[0]:
            yield _BREAK
        previous = line if prose or " : " in line else ""
        if prose:
            yield start + indent + prose[0], start + indent + prose[1]
            margin = indent
            inside = "literal" if line.endswith("::") and not prose[0] else None


def _prose_in(line: str, is_set_off: bool, is_wrapped: bool) -> Span | None:
    """The part of a line between its label, such as `@param name`, and any closing words for a tool."""
    if _FOR_TOOLS.match(line) or (is_set_off and not has_row_of_words(line)):
        return None
    label = _LABEL.match(line)
    start = label.end() if label and not (label["name"] and is_wrapped) else 0
    prose, _, last = line.rpartition(" # ")
    end = len(prose) if prose and _FOR_TOOLS.match(last) else len(line)
    return None if is_code_line(line[start:end]) else (start, max(start, end))


def _ends(inside: str, line: str, depth: int) -> bool:
    match inside:
        case "fence":
            return bool(_CLOSES_CODE.search(line))
        case "example":
            return line.startswith("@")
        case "prompt":
            return not line
    return bool(line) and depth <= 0


def _inline(text: str) -> Iterator[Edit | Region]:
    if _INLINE_HINT.search(text):
        for match in _INLINE.finditer(text):
            if match[0].endswith("`_"):
                yield Region("link", match.start(), match.start(), match[0])
            yield *match.span(), "" if match["markup"] or match["rd"] else PLACEHOLDER
