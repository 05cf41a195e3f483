"""Titles, captions and descriptions among settings: front matter in YAML or TOML, and the options of a code chunk."""

import re
from collections.abc import Iterator

from eggcorn.formats.builder import Builder, Edit
from eggcorn.formats.lines import BACKTICKED
from eggcorn.formats.markup.html import TEMPLATE
from eggcorn.formats.passage import PLACEHOLDER
from eggcorn.formats.rewriting import Escape

_PROSE_KEY = re.compile(
    r"(?i)(?:(?:page|sub|link|short|long|nav|menu|seo|meta|og|toc)[_:-]?)?(?:title|description)|summary|abstract|excerpt"
    r"|sidebar_label|tagline|caption|(?:(?:fig|image|img|tbl|tab|lst)[._-])?(?:alt|s?cap|subcap)|code-summary"
)
_LANGUAGE = re.compile(r"""(?m)^lang(?:uage)? *+[:=] *+["']?([A-Za-z]{2,3}(?:[_-]\w{2,8})*+)["']?\s*?$""")
_DOUBLE, _SINGLE = r'"(?:[^"\\]++|\\[\s\S]){0,500}+"', r"'(?:[^']++|''){0,500}+'"
_LONG_STRING = r'"""[\s\S]{0,5000}?"""|' + r"'{3}[\s\S]{0,5000}?'{3}"
_YAML_FIELD = re.compile(
    r"(?m)^(?P<margin> *+)(?P<dash>- ++)?(?:(?P<key>[\w.-]++) *+:(?: ++|(?=\r?$)))?"
    rf"(?:(?P<quoted>{_DOUBLE}|{_SINGLE})|(?P<list>\[.*+)"
    r"|[>|][\d+-]*+ *+\r?(?P<block>(?:\n(?:(?P=margin)(?(dash)  ) .*+|\r?$))*+)"
    r"|(?P<plain>[^\W_](?:[^\r\n#]++|(?<! )#)*+(?:\r?\n(?P=margin)(?(dash)  ) ++(?![\w.-]++:\s|- )[^\r\n#]++)*+)|.*+)"
)
_QUOTED = re.compile(f"{_DOUBLE}|{_SINGLE}")
_STRING = re.compile(rf"{_LONG_STRING}|{_DOUBLE}|'(?:[^'\\\n]++|\\.)*+'")
_ASSIGNMENT = re.compile(
    rf"(?:(?<![\w.-])(?P<key>[\w.-]++) *+= *+)?"
    rf"(?P<value>{_STRING.pattern}|c\((?: *+(?:{_STRING.pattern}) *+,?){{1,20}}+\))|#.*+"
)
# The values are Markdown, more or less.
_MARKUP = (
    rf"(?P<markup>\]\([^()\n]{{0,500}}+\)|\[(?=[^\[\]]{{1,200}}+\]\()|</?[a-z][^<>]*+>"
    r"|(?<=\n) *+(?:#\||//\||%%\||--\|))"
    rf"|{BACKTICKED}|\$(?=\S)[^$]{{1,200}}+\$|{TEMPLATE}|\[\[[^\[\]]++\]\]|\(ref:[\w-]++\)|(?<![\w.])@\w[\w:./-]*+"
    r"|\\++[a-zA-Z@]++(?:\{[^{}]*+\}|\([^()]*+\))*+"
)
_UNQUOTED = re.compile(_MARKUP)
_IN_SINGLE_QUOTES = re.compile(rf"(?P<quote>'')|{_MARKUP}")
_IN_DOUBLE_QUOTES = re.compile(rf"""(?P<quote>\\["'])|(?P<space>\\[nt\s])|\w*+\\[xuU]\w++|{_MARKUP}""")


def read_front_matter(out: Builder, start: int, end: int) -> None:
    if language := _LANGUAGE.search(out.source, start, end):
        out.declare(language[1])
    if out.source.startswith("+++", start):
        read_assignments(out, start + 3, end)
    else:
        read_yaml(out, out.source, start, end)


def read_yaml(out: Builder, text: str, start: int, end: int, offset: int = 0) -> None:
    """`text` is the source from `offset` on, perhaps with comment marks overwritten by spaces."""
    key = ""
    for field in _YAML_FIELD.finditer(text, start, end):
        # The items of a list have the key above them.
        key = field["key"] or (key if field["dash"] else "")
        if not _PROSE_KEY.fullmatch(key) or field.lastgroup not in ("quoted", "list", "block", "plain"):
            continue
        first, last = field.span(field.lastgroup)
        if field.lastgroup in ("block", "plain"):
            _read(out, offset + first, offset + last, _UNQUOTED, lambda before, text: text)
            continue
        for string in _QUOTED.finditer(text, first, last):
            first, last = offset + string.start(), offset + string.end()
            if string[0][0] == '"':
                read_string(out, first, last)
            else:
                _read(out, first + 1, last - 1, _IN_SINGLE_QUOTES, lambda before, text: text.replace("'", "''"))


def read_assignments(out: Builder, start: int, end: int) -> None:
    """TOML, or the arguments of a call in R."""
    for field in _ASSIGNMENT.finditer(out.source, start, end):
        if _PROSE_KEY.fullmatch(field["key"] or ""):
            for string in _STRING.finditer(out.source, *field.span("value")):
                read_string(out, *string.span())


def read_string(out: Builder, start: int, end: int) -> None:
    """Read a string with its quotes. TOML has no escape between single quotes, so there the apostrophe is curly."""
    quote = out.source[start]
    width = 3 if out.source.startswith(quote * 3, start) else 1
    escaped = '\\"' if quote == '"' else "’"
    _read(out, start + width, end - width, _IN_DOUBLE_QUOTES, lambda before, text: text.replace(quote, escaped))


def _read(out: Builder, start: int, end: int, markup: re.Pattern[str], escape: Escape) -> None:
    def inline(text: str) -> Iterator[Edit]:
        for match in markup.finditer(text):
            readings = {"quote": match[0][-1], "space": " ", "markup": ""}
            yield *match.span(), readings.get(match.lastgroup or "", PLACEHOLDER)

    out.aside(start, end, inline, escape)
