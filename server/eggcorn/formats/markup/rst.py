"""reStructuredText, with Sphinx's directives and roles: structure by lines, then inline markup by paragraphs."""

import re
from collections.abc import Iterator

from eggcorn.formats.block import Block, ParseOptions, Region
from eggcorn.formats.builder import Builder, Edit
from eggcorn.formats.code_lines import looks_like_prose
from eggcorn.formats.markup import sphinx
from eggcorn.formats.passage import PLACEHOLDER
from eggcorn.formats.scanning import TABLE_CELL, cut, names_its_target, past
from eggcorn.formats.spans import Span

_SIMPLE_TABLE = re.compile(
    r"(?P<top>={2,}+(?: ++={2,}+)++)[^\S\n]*+\n"
    r"(?:(?:(?![ \t]*+(?P=top)).*+\n){1,1000}+[ \t]*+(?P=top)[^\S\n]*+\n?){1,2}?(?:(?<=\n)|\Z)(?=[^\S\n]*+(?:\n|\Z))"
)
"""A whole table, from its top border. Unlike one with a grid, it may have blank lines between its rows."""

_MARKS = re.compile(r"\n(?<!::\n)(?<!::\r\n)[^\S\n]*+\n(?=\S)|=(?<![^\n]=)(?P<table>=++ ++=)")
_LINE = re.compile(r"(?m)^([^\S\n]*+)(.*\S)?")
_OPENER = re.compile(
    r"(?P<rule>(?P<stroke>[^\w\s])(?P=stroke){2,}+$|_{3,}$|[=^~-]{2}$)"
    r"|(?P<border>[=-]{2,}+(?: ++[=-]{2,}+)++$|\+[-=+]{3,}$)"
    r"|(?P<doctest>>>>)|(?P<note>\.\. ++\[[^\]]++\] *+)|(?P<directive>\.\. ++(?P<name>[\w:.+-]+?) ?::(?: ++|$))"
    r"|(?P<comment>\.\.(?: |$)|__ )|(?P<field>:(?P<key>[^\s:`][^:`]*+):(?: ++|$))"
    r"|(?P<item>[-*+•|](?: ++|$))|(?P<number>\(?(?:\d{1,3}|[#a-zA-Z]|[ivx]{1,4})[.)] ++)"
    r"|(?P<option>--?\w\S*+(?: \S++){0,4}?  ++)"
)
_HEADERS = re.compile(r"(?:[A-Z][\w-]*+:(?: .*+)?\r?\n(?: .*+\n)*+){5,}+\s*+")
# Fields that hold names.
_NAMING_FIELD = re.compile(
    r"(?i)(?:(?:r|var)?type|meta|authors?|contact|copyright|version|organization|tags|slug|lang|language)\b"
)
_HEAD = re.compile(r"(?:\r?\n[^\S\n]++\S.*+){0,50}+")
_PROSE_OPTION = re.compile(rf"\n( ++):(?:{'|'.join(sorted(sphinx.PROSE_OPTIONS))}):((?:.++|\n\1 )++)")
_VERSION = re.compile(r"\S*+ *+")
_INLINE = re.compile(
    r"(?s)(?=[`:*|\[\\_])(?:"
    r"``.{1,1000}?``++|(?::(?P<role>[\w:.+-]{1,60}):)?`(?<![\w`]`)(?P<body>[^`]++)`(?P<tail>__?|:[\w:.+-]{1,60}:)?"
    r"|(?<!\w)_`(?P<defined>[^`]++)`|(?<![\w*])(?P<stars>\*\*?+)"
    r"(?P<stressed>[^\s*][^*]*+)(?<!\s)(?P=stars)|(?<![\w*])\*\*?\w++"
    r"|\|(?<!\w\|)[^\s|][^|]{0,80}+\|_{0,2}|(?P<target>(?<=[^\W_])__?(?!\w))"
    r"|(?P<markup>\[(?:\d++|[#*][\w-]*+)\]_|\\\s?|(?<!\S)::\Z|:(?<=::)\Z)|\[[\w.-]++\]_)"
)


def blocks(source: str, options: ParseOptions) -> Iterator[Span]:
    return cut(source, _MARKS, lambda top: max(top.end(), past(_SIMPLE_TABLE, source, top.start()) - 1))


def read(block: str, options: ParseOptions) -> Block:
    # Proposals in the style of Python's open with mail headers, which hold names and addresses.
    return Builder(block, options).finish() if _HEADERS.fullmatch(block) else _Reader(block, options).read()


class _Reader:
    def __init__(self, source: str, options: ParseOptions) -> None:
        self._source = source
        self._out = Builder(source, options, _inline)
        self._column: int | None = None
        """Where the open paragraph's lines start. None if the next line decides, as it does after a field name."""
        self._in_paragraph = False
        self._margin = 0
        """The indentation that the open paragraph's literal block must exceed."""
        self._skip_deeper_than: int | None = None
        self._table_end = 0
        self._has_code_in_table = False
        self._in_head = False
        """Whether a field is an option of a directive."""
        self._last_line: Span | None = None
        self._until_blank = ""
        """What the lines up to the next blank one are: "code", "table", or a directive's "head"."""

    def read(self) -> Block:
        opens_literal = follows_literal = False
        for line in _LINE.finditer(self._source):
            if not line[2]:
                if opens_literal:
                    self._skip_deeper_than, follows_literal = self._margin, True
                opens_literal, self._until_blank, self._last_line, self._in_head = False, "", None, False
                self._close()
                continue
            indent = len(line[1].expandtabs())
            if self._skip_deeper_than is not None and indent > self._skip_deeper_than:
                follows_literal = False
                continue
            # A literal block may also be quoted and not indented.
            if follows_literal and indent == self._skip_deeper_than and line[2][0] in ">$#%;!":
                self._until_blank = "code"
            self._skip_deeper_than, follows_literal = None, False
            if self._until_blank == "table" or line.start() < self._table_end:
                self._read_row(*line.span(2))
            elif not self._until_blank or (self._until_blank == "head" and indent <= self._margin):
                self._until_blank = ""
                opens_literal = self._read_line(*line.span(2), indent)
        return self._out.finish()

    def _close(self) -> None:
        self._out.close()
        self._in_paragraph = False

    def _read_row(self, start: int, end: int) -> None:
        self._out.mark("grid", start, end)
        for cell in TABLE_CELL.finditer(self._source, start, end):
            # A cell is read a line at a time, so code that goes on in the next line would pass for prose.
            if not self._has_code_in_table and (cell[0].count("``") % 2 or "::" in cell[0] or ">>>" in cell[0]):
                self._has_code_in_table = True
                self._out.mark("guessed", start, len(self._source))
            self._out.copy(*cell.span())
            self._out.close(is_cell=True)

    def _read_line(self, start: int, end: int, indent: int) -> bool:
        """Return whether the line announces a literal block."""
        runs_on = self._in_paragraph and (indent == self._column or (self._column is None and indent > self._margin))
        column: int | None = indent
        while (opener := _OPENER.match(self._source, start, end)) and not (runs_on and opener.lastgroup == "number"):
            self._close()
            runs_on = False
            self._margin = indent
            if not self._leads_to_prose(opener, indent):
                return False
            if opener.lastgroup in ("item", "number"):
                column = indent = indent + opener.end() - start
            else:
                column = None
            start = opener.end()
            if (opener["name"] or "").startswith(("version", "deprecated")):
                start = past(_VERSION, self._source, start)
        if not runs_on:
            self._close()
        self._out.add_line(start, end)
        self._last_line = start, end
        self._in_paragraph, self._column, self._margin = True, column, indent
        return self._source.endswith("::", start, end)

    def _leads_to_prose(self, opener: re.Match[str], indent: int) -> bool:
        match opener.lastgroup:
            case "rule":
                if title := self._last_line:
                    self._out.mark("underline", *title)
                    self._out.mark("target", *title, self._source[title[0] : title[1]])
            case "border":
                self._until_blank = "table"
                self._table_end = past(_SIMPLE_TABLE, self._source, opener.start())
            case "doctest":
                self._until_blank = "code"
            case "directive":
                return self._directive(opener, indent)
            case "comment":
                self._out.mark("comment", opener.start(), opener.endpos)
                # One target may be another name for a second.
                if (line := self._source[opener.start() : opener.endpos]).endswith("_"):
                    self._out.mark("link", 0, 0, line.rpartition(": ")[2])
                self._skip_deeper_than = indent
            case "field" if self._in_head or _NAMING_FIELD.match(opener["key"]):
                if opener["key"].lower() in ("lang", "language") and not indent:
                    self._out.declare(self._source[opener.end() : opener.endpos])
                self._skip_deeper_than = indent
            case _:
                return True
        return False

    def _directive(self, opener: re.Match[str], indent: int) -> bool:
        """Return whether prose follows on its line."""
        source, name, self._in_head = self._source, sphinx.directive_name(opener["name"]), True
        head_end = past(_HEAD, source, opener.endpos)
        for option in _PROSE_OPTION.finditer(source, opener.endpos, head_end):
            self._out.aside(*option.span(2), _inline, self._out.escape)
        if name in sphinx.PROSE_BODY and (name in sphinx.PROSE_ARGUMENT or name.startswith(("version", "deprecated"))):
            return True
        if name in sphinx.PROSE_ARGUMENT:
            self._out.aside(opener.end(), opener.endpos, _inline, self._out.escape)
        self._until_blank = "head"
        if name in sphinx.PROSE_BODY and name != "glossary":
            return False
        body_end = past(
            re.compile(rf"(?:\r?\n(?:[^\S\n]{{{min(indent, 80) + 1}}}.*+|[^\S\n]*+(?=\n)))*+"), source, head_end
        )
        if name == "glossary":
            for line in _LINE.finditer(source, head_end, body_end):
                self._out.mark("target", *line.span(), line[0])
        elif name not in sphinx.CODE_BODY and looks_like_prose(source[head_end:body_end]):
            self._out.mark("guessed", head_end, body_end)
        else:
            self._skip_deeper_than = indent
        return False


def _inline(text: str) -> Iterator[Edit | Region]:
    done = 0
    for match in _INLINE.finditer(text):
        start, end = match.span()
        # Searching for these from their first character would mean trying every word and space.
        while match["target"] and start > done and (text[start - 1].isalnum() or text[start - 1] in "_.-"):
            start -= 1
        while match["markup"] and match[0][0] == "[" and start > done and text[start - 1].isspace():
            start -= 1
        done = end
        yield from _links(match, start)
        if prose := _prose_inside(match):
            yield start, prose[0], ""
            yield prose[1], end, ""
        else:
            yield start, end, "" if match["markup"] else PLACEHOLDER


def _links(match: re.Match[str], start: int) -> Iterator[Region]:
    """A reference by its own text may lead to a target in another file, so it always depends on that text."""
    body, tail = match["body"] or "", match["tail"]
    title, _, target = body.rpartition("<")
    if match["target"] == "_":
        yield Region("link", start, start, match.string[start : match.end()])
    elif title and target.endswith(">"):
        yield Region("link", start, start, target.rpartition("#")[2].rpartition(":")[2])
    elif match["defined"] or (body and (tail == "_" or match["role"] in ("term", "ref"))):
        yield Region("link", start, start, body.rpartition(":")[2])
        yield Region("link", start, match.end())


def _prose_inside(match: re.Match[str]) -> Span | None:
    if stressed := match["stressed"]:
        return None if "`" in stressed else match.span("stressed")
    if match["defined"]:
        return match.span("defined")
    if not (body := match["body"]) or match["role"] in sphinx.CODE_ROLES:
        return None
    start = match.start("body")
    title, _, target = body.rpartition("<")
    if target.endswith(">") and title[-1:].isspace() and (match["role"] or match["tail"]):
        title = title.rstrip()
        return None if match["tail"] and names_its_target(title, target.rstrip("_>")) else (start, start + len(title))
    return match.span("body") if match["role"] in sphinx.TEXT_ROLES or (match["tail"] or "").startswith("_") else None
