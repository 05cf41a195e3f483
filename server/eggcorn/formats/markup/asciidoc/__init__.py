"""AsciiDoc, as Asciidoctor reads it. This module has the structure by lines, and `inline.py` the markup in them."""

import re
from collections.abc import Iterator

from eggcorn.formats.block import Block, ParseOptions
from eggcorn.formats.builder import Builder
from eggcorn.formats.markup.asciidoc.inline import read_alt_text, read_inline
from eggcorn.formats.markup.asciidoc.tables import cells
from eggcorn.formats.names import name_set
from eggcorn.formats.scanning import Lookahead, cut
from eggcorn.formats.spans import Span

_CODE_STYLES = name_set(
    "source listing literal pass stem latexmath asciimath comment synopsis plantuml ditaa graphviz mermaid d2"
)
# Any other style belongs to an extension, which may take its block for code.
_PROSE_STYLES = {""} | name_set(
    "note tip important warning caution quote verse sidebar example abstract partintro normal open tabs lead "
    "horizontal qanda glossary bibliography unordered ordered square circle disc none no-bullet unstyled checklist "
    "arabic decimal loweralpha upperalpha lowerroman upperroman lowergreek"
)
_PROSE_ATTRIBUTES = name_set("description doctitle navtitle subtitle summary title page-title page-description")
_DEEPEST_TABLE = 3

_END = r"[^\S\n]*+(?![^\n])"
_STROKES = "|".join(re.escape(stroke) + "{4,200}+" for stroke in "-.=*_+/")
_DELIMITER = rf"(?:{_STROKES}|--|[|,:!]={{3,200}}+){_END}|```(?!`)[^`\n]*+$"
_ATTRIBUTE_LIST = rf"""\[(?:[\w.#%{{,"'\[].*)?\]{_END}"""
_BLANK = r"[^\S\n]*+(?=\n)"
_DIRECTIVE = r"(?:ifn?def|ifeval|endif|include)::"
_MARKER = r"[ \t]*+(?:[*•]{1,5}+|-|\.{1,5}+|\d{1,3}+\.|[a-zA-Z]\.|[ivxIVX]{1,5}+\)|<(?:\d++|\.)>)[ \t]++(?=\S)"
_TERM_END = r"(?::{2,4}+|;;)(?!\S)"
_TERM = r"[ \t]*+(?:[^\n:;]++|:++(?<!::)|:++(?=\S)|;(?!;\s|;\Z))++"

# A block's attributes and title hold across blank lines.
_MARKS = re.compile(
    rf"(?m)\n(?:(?P<delimiter>{_DELIMITER})|(?P<held>(?:{_ATTRIBUTE_LIST}|\.[^\s.].*+)(?:\n{_BLANK})++)|{_BLANK})"
)
_LINE = re.compile(
    rf"(?m)(?P<blank>\s*\n|[^\S\n]++\Z)|(?P<delimiter>{_DELIMITER})|(?P<comment>//(?!/).*+)"
    rf"|(?P<anchor>\[\[(?P<id>[^\[\],\n]++)[^\[\]\n]*+\]\]{_END})|(?P<attributes>{_ATTRIBUTE_LIST})"
    rf"|(?P<directive>{_DIRECTIVE}.*+)|(?P<macro>(?P<name>\w[\w-]*+)::(?!\s)[^\[\n]*+\[(?P<arguments>.*)\]{_END})"
    r"|(?P<entry>:!?(?P<key>\w[\w-]*+)!?:(?!\S)[ \t]*+(?P<value>(?:.* [\\+]\r?\n)*+.*+))"
    r"|(?P<heading>(?P<level>={1,6}+|#{1,6}+)[ \t]++(?=\S))"
    rf"|(?P<rule>(?:\+|'{{3,}}+|<{{3,}}+|[-*_]( ?)[-*_] ?[-*_]){_END}|-- .*+)"
    rf"|(?P<item>{_MARKER}(?:\[[ x*]\][ \t]++)?)|(?P<title>\.(?=\.?[^\s.]))"
    r"|(?P<admonition>(?:NOTE|TIP|IMPORTANT|WARNING|CAUTION):[ \t]++|>++(?: >)*+(?!\S))"
    rf"|(?P<term>(?P<label>{_TERM}){_TERM_END})"
)
_BREAKS = rf"\+?{_END}|{_DELIMITER}|{_ATTRIBUTE_LIST}"
_STYLED_CODE_END = re.compile(rf"\n(?=\+?{_END})")
_INDENTED_CODE_END = re.compile(rf"(?m)\n(?={_BREAKS})")
_TEXT_BREAKS = rf"{_BREAKS}|//(?!/)|{_DIRECTIVE}|>[^\S\n]*+$|-- [A-Z]"
_PARAGRAPH_END = re.compile(rf"(?m)\n(?={_TEXT_BREAKS})")
_ITEM_END = re.compile(rf"(?m)\n(?={_TEXT_BREAKS}|{_MARKER}|{_TERM}{_TERM_END})")
_CELL_PARAGRAPH = re.compile(rf"(?m)^(?P<comment>//(?!/).*+)|^{_DIRECTIVE}.*+|\n[^\S\n]*+$")
_UNDERLINE = re.compile(rf"\n(([=~^+-])\2++){_END}")
_STYLE = re.compile(r"""\[["']?([\w-]*+)(?![\w-]*+\s*+=)(?:[#.%][^,\]]*+)?(,\s*+\w++(?![\w-]*+\s*+=))?""")
_NAMED_PROSE = re.compile(r'\b(?:title|alt)="([^"\n]*+)"')
_ID = re.compile(r"""(?:^\[[\w.%-]*+#|\bid=["']?)([\w:-]++)""")
_BYLINE = re.compile(r".*[<;{]|v?\d|(?:\S++[^\S\n]*+){1,4}+(?![^\n])")


def blocks(source: str, options: ParseOptions) -> Iterator[Span]:
    source = f"\n{source}"  # `re` finds a pattern far faster if it starts with a fixed character.
    ahead = Lookahead(source)

    def skip(mark: re.Match[str]) -> int:
        if not mark["delimiter"] or _underlines(source, *mark.span("delimiter")):
            return mark.end()
        closer = _closer(mark, ahead, len(source))
        return closer.end() if closer else mark.end()

    start = 0
    for last, end in cut(source, _MARKS, skip):
        tail = source[last:end].rstrip()
        # A term's description may follow blank lines.
        if end == len(source) or (tail and not tail.endswith(("::", ";;"))):
            yield start, end - 1
            start = end - 1


def read(block: str, options: ParseOptions) -> Block:
    out = Builder(block, options)
    _Reader(out, Lookahead(block), len(block)).read(0)
    return out.finish()


def _closer(opener: re.Match[str], ahead: Lookahead, limit: int) -> re.Match[str] | None:
    """A delimiter under `[source]` opens the next block, so the one before it was left open."""
    delimiter = "```" if "`" in opener[0] else opener[0].strip()
    closer = ahead.find(rf"\n{re.escape(delimiter)}{_END}", opener.end())
    if not closer or closer.end() > limit:
        return None
    source = opener.string
    line = source.rfind("\n", 0, closer.start()) + 1
    return None if source.startswith(("[source,", "[source]"), line) else closer


def _underlines(source: str, start: int, end: int) -> bool:
    """Whether this line is under a heading in the old style, which it must match in length to within one."""
    if not start or not _UNDERLINE.match(source, start - 1):
        return False
    title = source.rfind("\n", 0, start - 1) + 1
    above = source[source.rfind("\n", 0, max(0, title - 1)) + 1 : title].strip()
    text = source[title:start].rstrip()
    return (
        abs(len(text) - len(source[start:end].rstrip())) < 2
        and (not above or above[0] == "[" or above.startswith("//"))
        and text[:1] not in " \t.[/=*+"
        and any(map(str.isalnum, text))
    )


class _Reader:
    """Reads a block, or a table's cell that holds blocks, up to `end`."""

    def __init__(self, out: Builder, ahead: Lookahead, end: int, depth: int = 0) -> None:
        self._out = out
        self._source = out.source
        self._ahead = ahead
        self._end = end
        self._depth = depth
        self._attributes = ""
        """The attribute lists that wait for their block."""
        self._style = ""
        self._in_list = self._in_header = False
        self._after_item: int | None = None
        self._follows_item = False
        """Whether the attributes stand right under an item. Their block then has no title."""
        self._text_is_due = False
        """Whether an indented line would be text, as it is after a term, and not a literal paragraph."""

    def read(self, at: int) -> None:
        while at < self._end:
            line = _LINE.match(self._source, at, self._end)
            at = self._line(line) if line else self._paragraph(at)
            at += self._source.startswith("\n", at)

    def _line(self, line: re.Match[str]) -> int:
        start, end = line.span()
        match line.lastgroup:
            case "blank":
                self._in_header = False
                return end
            case "comment":
                self._out.mark("comment", start, end)
                return end
            case "directive" if not line[0].startswith("include"):
                return end
            case "anchor":
                self._out.mark("target", start, end, line["id"])
                return end
            case "attributes":
                self._attribute_list(line)
                return end
            case "entry":
                self._entry(line)
                return end
            case "title":
                if self._follows_item and self._style in _CODE_STYLES:
                    return self._paragraph(start)
                return self._text(end, self._line_end(end))
            case "delimiter":
                end = self._delimited(line)
            case kind if kind != "directive" and self._style in _CODE_STYLES:
                return self._paragraph(start)
            case "heading":
                end = self._heading(end, self._line_end(end))
                self._in_header = line["level"] == "="
            case "macro" if line["name"] == "image":
                read_alt_text(self._out, *line.span("arguments"))
            case "term":
                self._out.is_cell, was_cell = True, self._out.is_cell
                self._text(*line.span("label"))
                self._out.is_cell, self._in_list, self._text_is_due = was_cell, True, True
                return self._paragraph(end) if self._source[end : self._line_end(end)].strip() else self._line_end(end)
            case "item" | "admonition":
                self._in_list |= line.lastgroup == "item"
                self._text_is_due = True
                end = self._paragraph(end)
                self._after_item = end + 1 if line.lastgroup == "item" else None
                return end
        self._attributes, self._style, self._text_is_due = "", "", False
        return end

    def _attribute_list(self, line: re.Match[str]) -> None:
        self._follows_item = line.start() == self._after_item
        self._attributes = self._attributes[-1000:] + line[0]
        self._text_is_due = False
        if (style := _STYLE.match(line[0])) and (style[1] or style[2]):
            self._style = style[1].lower() or "source"  # As in [,ruby].
        if id := _ID.search(line[0]):
            self._out.mark("target", line.start(), line.start() + 1, id[1])
        for value in _NAMED_PROSE.finditer(self._source, *line.span()):
            self._text(*value.span(1))

    def _entry(self, entry: re.Match[str]) -> None:
        if entry["key"] == "lang":
            self._out.declare(entry["value"].strip())
        elif entry["key"] in _PROSE_ATTRIBUTES:
            self._text(*entry.span("value"))

    def _heading(self, start: int, end: int) -> int:
        title = self._source[start:end].partition("[[")[0]
        self._out.mark("target", start, end, title)
        self._text(start, start + len(self._source[start:end].rstrip("= \t\r")))
        return end

    def _paragraph(self, start: int) -> int:
        source, style, is_due = self._source, self._style, self._text_is_due
        self._attributes, self._style = "", ""
        line_end = self._line_end(start)
        underline = None if is_due or style in _CODE_STYLES else _UNDERLINE.match(source, line_end, self._end)
        if underline and _underlines(source, *underline.span(1)):
            self._out.mark("underline", start, line_end)
            self._out.mark("guessed", start, line_end)  # A title that gets shorter can lose its underline too.
            self._heading(start, line_end)
            return underline.end()
        if self._in_header and _BYLINE.match(source, start, line_end):
            return line_end
        if style in _CODE_STYLES or (source[start : start + 1] in " \t" and not is_due and not style):
            self._text_is_due = False
            end = self._until(_STYLED_CODE_END if style else _ITEM_END if self._in_list else _INDENTED_CODE_END, start)
            if style == "comment":
                self._out.mark("comment", start, end)
            return end
        end = self._until(_ITEM_END if self._in_list else _PARAGRAPH_END, start)
        if style not in _PROSE_STYLES or self._in_header:
            self._out.mark("guessed", start, end)
        self._text_is_due = source.startswith("\n//", end)
        return self._text(start, end)

    def _delimited(self, opener: re.Match[str]) -> int:
        """The content of a block that holds other blocks is read as if it stood outside."""
        kind, start = opener[0][0], opener.end()
        is_open = opener[0].rstrip() == "--"
        is_table = kind in "|,:!"
        holds_code = (kind in "-.+/`" and not is_open) or (is_open and self._style in _CODE_STYLES)
        self._in_list = self._in_header = False
        if not (is_table or holds_code or self._style not in _PROSE_STYLES):
            return start
        if not (closer := _closer(opener, self._ahead, self._end)):
            self._out.guess_from(start)
            return start if is_table else min(self._ahead.paragraph_end(start), self._end)
        if is_table:
            self._table(kind, start, closer.start())
        elif kind == "/":
            self._out.mark("comment", opener.start(), closer.end())
        elif not holds_code:
            self._out.mark("guessed", start, closer.start())
            return start
        return closer.end()

    def _table(self, kind: str, start: int, end: int) -> None:
        for cell in cells(self._source, start, end, kind, self._attributes):
            if cell.is_guessed:
                self._out.mark("guessed", cell.start, cell.end)
            if cell.style == "a" and self._depth < _DEEPEST_TABLE:
                _Reader(self._out, self._ahead, cell.end, self._depth + 1).read(cell.start)
            elif cell.style not in ("a", "l", "m"):
                self._cell(cell.start, cell.end)

    def _cell(self, start: int, end: int) -> None:
        self._out.is_cell = True
        for gap in _CELL_PARAGRAPH.finditer(self._source, start, end):
            self._text(start, gap.start())
            if gap["comment"]:
                self._out.mark("comment", *gap.span())
            start = gap.end()
        self._text(start, end)
        self._out.is_cell = False

    def _text(self, start: int, end: int) -> int:
        read_inline(self._out, start, end)
        self._out.close()
        return end

    def _until(self, pattern: re.Pattern[str], start: int) -> int:
        found = pattern.search(self._source, start, self._end)
        return found.start() if found else self._end

    def _line_end(self, start: int) -> int:
        end = self._source.find("\n", start, self._end)
        return end if end >= 0 else self._end
