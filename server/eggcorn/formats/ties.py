"""Prose that markup depends on, so that correcting it alone would break a table, a title or a link."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator

from eggcorn.formats.reading import with_line_feeds
from eggcorn.formats.rst import SIMPLE_TABLE
from eggcorn.formats.scanning import Span

_LINE = re.compile(r".++")
_RST_TITLE = re.compile(r"(?m)^.++(?=\n[ \t]*+([^\w\s]|_)\1++[^\S\n]*+$)")
_RST_TABLE = re.compile(rf"(?m)^[ \t]*+(?:\+[-=+]{{3,}}+[^\S\n]*+(?:\n[ \t]*+[+|].*+)++|{SIMPLE_TABLE})")
_RST_NAME = re.compile(r"(?:(:term:|\b_)|(?<![\w`]))`(?P<name>[^`<]{1,300}+)`(?(1)|_(?!_))|\b(?P<word>[^\W_]++)_\b")
_MARKDOWN_DEFINITION = re.compile(r"(?m)^[ \t>]*+\[([^\[\]]++)\]:")
_MARKDOWN_LABEL = re.compile(r"\[([^\[\]]++)\](?!\(|\[[^\]])")
_MARKDOWN_ANCHOR = re.compile(r"""(?:\]\(|\]: *+|href=["'])#([\w-]++)""")
_NOT_IN_NAME = re.compile(r"[\W_]++")


class Ties:
    def __init__(self, source: str, format: str) -> None:
        source = with_line_feeds(source)
        # Docstrings are often reStructuredText.
        rst = source if format in ("rst", "code:python") else ""
        self._in_table = _inside(table.span() for table in _RST_TABLE.finditer(rst))
        self._in_title = _inside(title.span() for title in _RST_TITLE.finditer(rst))
        self._in_name = _inside(_markdown_names(source) if format == "markdown" else _rst_names(rst))

    def broken_by(self, start: int, end: int, replacement: str) -> str | None:
        """What must be mended by hand if `replacement` is put in this span of the source."""
        growth = len(replacement) - (end - start)
        if self._in_name(start):
            return "the name of a link"
        if growth and self._in_table(start):
            return "the columns of a table"
        return "the underline of a title" if growth > 0 and self._in_title(start) else None


def _inside(spans: Iterable[Span]) -> Callable[[int], bool]:
    edges: list[int] = []
    for start, end in sorted(spans):
        if edges and start <= edges[-1]:
            edges[-1] = max(edges[-1], end)
        else:
            edges += start, end
    return lambda offset: bisect_right(edges, offset) % 2 == 1


def _rst_names(source: str) -> Iterator[Span]:
    references = list(_RST_NAME.finditer(source))
    yield from (reference.span() for reference in references)
    yield from _lines_named(source, {_key(reference["name"] or reference["word"]) for reference in references})


def _markdown_names(source: str) -> Iterator[Span]:
    defined = {_key(label) for label in _MARKDOWN_DEFINITION.findall(source)}
    yield from (label.span() for label in _MARKDOWN_LABEL.finditer(source) if _key(label[1]) in defined)
    yield from _lines_named(source, {_key(anchor) for anchor in _MARKDOWN_ANCHOR.findall(source)})


def _lines_named(source: str, names: set[str]) -> Iterator[Span]:
    """Headings and glossary terms are linked to by their text."""
    return (line.span() for line in _LINE.finditer(source) if names and _key(line[0]) in names)


def _key(name: str) -> str:
    return _NOT_IN_NAME.sub("", name).casefold()
