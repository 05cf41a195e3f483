"""Org, as Emacs reads it. This module has the structure by lines, and `inline.py` the markup in them."""

import re
from collections.abc import Iterator

from eggcorn.formats.block import Block, ParseOptions, Scope
from eggcorn.formats.builder import Builder
from eggcorn.formats.markup.org.inline import read_inline
from eggcorn.formats.names import name_set
from eggcorn.formats.scanning import Lookahead, cut, past
from eggcorn.formats.spans import Span

# Any block that is in neither list goes to the exporter by its name, and may be code there.
_CODE_BLOCKS = "src|example|export|comment|html|latex|ascii|equation|align|verbatim|lstlisting|minted|tikzpicture"
_PROSE_BLOCKS = name_set(
    "quote center verse abstract note notes tip warning important caution info aside details summary sidenote "
    "marginnote definition theorem lemma proof remark exercise question answer solution"
)
_PROSE_KEYWORDS = name_set("title subtitle caption description")
_LONGEST_ENVIRONMENT = 8000

_END = r"[^\S\n]*+(?![^\n])"
_OPAQUE = (
    rf"(?P<opaque>[ \t]*+(?:(?i:#\+begin(?P<kind>_(?:{_CODE_BLOCKS})(?!\S)|:)|:(?:logbook|results):{_END})"
    r"|\\begin\{(?P<environment>[\w*]++)\}))"
)
_BULLET = r"[ \t]*+(?:[-+]|(?<=[ \t])\*|\d{1,3}+[.)])(?!\S)"
_MARKS = re.compile(rf"(?m)^{_OPAQUE}|\n(?:[^\S\n]*+\n|(?=\*++ ))")
_LINE = re.compile(
    rf"(?P<blank>\s*\n|[^\S\n]++\Z)|(?P<headline>\*++ ++)|{_OPAQUE}"
    rf"|(?P<item>{_BULLET}[ \t]*+(?:\[(?:@\w++|[ xX-])\](?!\S)[ \t]*+)*+)"
    r"|(?P<footnote>\[fn:[\w-]++\])|[ \t]*+(?:"
    r"(?P<border>#\+(?i:(?P<begin>begin)|end)_(?P<block>\S++).*+)"
    r"|(?P<keyword>#\+(?P<key>[^\s:\[]*+)(?:\[(?P<short>[^\]\n]*+)\])?:?[ \t]*+(?P<value>.*+))"
    r"|(?P<comment>#(?!\S).*+)"
    r"|(?P<property>:(?P<name>\S*+)(?<=:)(?P<setting>.*+))"
    rf"|(?P<other>(?:(?:SCHEDULED|DEADLINE|CLOSED|CLOCK):|%%\(|\|-|\+-[-+]++{_END}|-{{5,}}+{_END}).*+)|(?P<row>\|.*+))"
)
_PARAGRAPH_END = re.compile(
    rf"\n(?={_END}|\*++ |{_BULLET}|\[fn:[\w-]++\]"
    r"|[ \t]*+(?:#(?![^\s+])|:(?:\S*+(?<=:))|\||\\begin\{|-{5}|\+--|CLOCK:))"
)
_RESULTS = re.compile(r"(?:\n(?![^\S\n]*+(?:\n|#\+|:[A-Za-z]++:)|\*++ ).*+)*+")
_TODO = re.compile(
    r"(?:(?:TODO|DONE|NEXT|WAIT(?:ING)?|HOLD|STARTED|SOMEDAY|CANCELL?ED|COMMENT|END|\[#\w++\]|\[[ X?-]\])(?!\S) *+)*+"
    r"(?P<own>[A-Z-]{3,}+(?= ++[^\sA-Z]| ++[A-Z][a-z]))?"
)
_TAGS = re.compile(r":[\w@#%:]++(?<=:)")
_COOKIE = re.compile(r"\[[\d/%]*+\]")
_TERM = re.compile(r" ::(?!\S)")
_PROSE_ATTRIBUTE = re.compile(r"(?<!\S):(?:alt|title)((?:[ \t]++[^\s:]\S*+)++)")
_CELL = re.compile(r"[^|\s][^|]*+")


def blocks(source: str, options: ParseOptions) -> Iterator[Span]:
    ahead = Lookahead(source)
    return cut(source, _MARKS, lambda opener: _opaque_end(opener, ahead) or opener.end())


def read(block: str, options: ParseOptions) -> Block:
    return _Reader(block, options).read()


def _opaque_end(opener: re.Match[str], ahead: Lookahead) -> int | None:
    """The end of a block of code, a LaTeX environment or a drawer of records, if something closes it."""
    start = opener.end()
    if opener["environment"]:
        ending = f"\\end{{{opener['environment']}}}"
        at = opener.string.find(ending, start, start + _LONGEST_ENVIRONMENT)
        return at + len(ending) if at >= 0 else None
    ending = rf"#\+end{opener['kind'].lower()}" if opener["kind"] else ":end:"
    closer = ahead.find(rf"(?i)\n[ \t]*+{ending}{_END}", start)
    return closer.end() if closer else None


class _Reader:
    def __init__(self, source: str, options: ParseOptions) -> None:
        self._source = source
        self._out = Builder(source, options)
        self._ahead = Lookahead(source)

    def read(self) -> Block:
        at = 0
        while at < len(self._source):
            line = _LINE.match(self._source, at)
            end = self._line(line) if line else self._paragraph(at)
            at = end + self._source.startswith("\n", end)
        return self._out.finish()

    def _line(self, line: re.Match[str]) -> int:
        end = line.end()
        match line.lastgroup:
            case "headline":
                return self._headline(end)
            case "opaque":
                return self._opaque(line)
            case "item":
                if term := _TERM.search(self._source, end, self._line_end(end)):
                    self._text(end, term.start(), is_cell=True)
                    end = term.end()
                return self._paragraph(end)
            case "footnote":
                return self._paragraph(end)
            case "border":
                self._border(line["block"].lower(), bool(line["begin"]), end)
            case "keyword":
                if line["short"] and line["key"].lower() == "caption":
                    self._text(*line.span("short"))
                return self._keyword(line["key"].lower(), *line.span("value"))
            case "comment":
                self._out.mark("comment", *line.span("comment"))
            case "property" if line["name"].upper() in ("CUSTOM_ID:", "ID:"):
                self._out.mark("target", *line.span("setting"), line["setting"])
            case "row":
                self._out.mark("columns", *line.span())
                for cell in _CELL.finditer(self._source, *line.span("row")):
                    self._text(*cell.span(), is_cell=True)
        return end

    def _headline(self, start: int) -> int:
        end = self._line_end(start)
        todo = _TODO.match(self._source, start, end)
        assert todo
        if todo["own"]:  # Each file or user can have other keywords.
            self._out.mark("meant", *todo.span("own"))
        start = todo.start("own") if todo["own"] else todo.end()
        title = self._source[start:end].rstrip()
        if title and _TAGS.fullmatch(tags := title.rsplit(maxsplit=1)[-1]):
            title = title.removesuffix(tags)
        self._out.mark("target", start, end, _COOKIE.sub("", title))
        if todo["own"]:
            self._out.mark("target", start, end, title.removeprefix(todo["own"]))
        self._text(start, start + len(title))
        return end

    def _opaque(self, opener: re.Match[str]) -> int:
        if (end := _opaque_end(opener, self._ahead)) is None:
            self._out.guess_from(opener.start())
            return self._ahead.paragraph_end(opener.end())
        if (opener["kind"] or "").lower() == "_comment":
            self._out.mark("comment", self._line_end(opener.end()), end)
        return end

    def _border(self, name: str, begins: bool, at: int) -> None:
        if begins and name not in _PROSE_BLOCKS:
            self._out.enter(Scope(name, "guessed"), at)
        elif not begins and self._out.scopes and self._out.scopes[-1].name == name:
            self._out.leave(at)

    def _keyword(self, key: str, start: int, end: int) -> int:
        if key in _PROSE_KEYWORDS:
            self._text(start, end)
        elif key == "attr_html":
            for value in _PROSE_ATTRIBUTE.finditer(self._source, start, end):
                self._text(*value.span(1))
        elif key == "language":
            self._out.declare(self._source[start:end].strip())
        elif key == "name":
            self._out.mark("target", start, end, self._source[start:end])
        elif key == "results":
            return past(_RESULTS, self._source, end)
        return end

    def _paragraph(self, start: int) -> int:
        stop = _PARAGRAPH_END.search(self._source, start)
        end = stop.start() if stop else len(self._source)
        self._text(start, end)
        return end

    def _text(self, start: int, end: int, is_cell: bool = False) -> None:
        read_inline(self._out, start, end)
        self._out.close(is_cell)

    def _line_end(self, start: int) -> int:
        end = self._source.find("\n", start)
        return end if end >= 0 else len(self._source)
