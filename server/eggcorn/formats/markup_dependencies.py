"""Prose that markup depends on, so that correcting it alone would break a table, a title or a link."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable

from eggcorn.formats.markup.rst import SIMPLE_TABLE
from eggcorn.formats.reading import with_line_feeds
from eggcorn.formats.scanning import Span

# The editor asks on each move onto a squiggle, so these scans start with a fixed character, which `re` finds fast.
_RST_TABLE = re.compile(rf"\n[ \t]*+(?:\+[-=+]{{3,}}+[^\S\n]*+(?:\n[ \t]*+[+|].*+)++|{SIMPLE_TABLE})")
_RST_PHRASE = re.compile(r"`(?:((?<=:term:`)|(?<=\b_`))|(?<![\w`]`))(?P<name>[^`<]{1,300}+)`(?(1)|_(?!_))")
# A link of one word has no fixed character but its last, so it is sought in the reversed source.
_RST_WORD_BACKWARDS = re.compile(r"_(?<!\w_)([^\W_]++)\b")
_MARKDOWN_DEFINITION = re.compile(r"\n[ \t>]*+\[([^\[\]]++)\]:")
_MARKDOWN_LABEL = re.compile(r"\[([^\[\]]++)\](?!\(|\[[^\]])")
_MARKDOWN_ANCHORS = re.compile(r"\](?:\(|: *+)#([\w-]++)"), re.compile(r"""href=["']#([\w-]++)""")

_RST_UNDERLINE = re.compile(r"[ \t]*+([^\w\s]|_)\1++\s*+")
_NOT_IN_NAME = re.compile(r"[\W_]++")
_LONGEST_TITLE = 500


class MarkupDependencies:
    def __init__(self, source: str, format: str) -> None:
        # With a line end before it, the first line starts like the others.
        self._source = source = "\n" + with_line_feeds(source)
        # Docstrings are often reStructuredText.
        self._is_rst = format in ("rst", "code:python")
        rst = source if self._is_rst else ""
        self._in_table = _inside(table.span() for table in _RST_TABLE.finditer(rst))
        links, self._names = _markdown_links(source) if format == "markdown" else _rst_links(rst)
        self._in_link = _inside(links)

    def broken_by(self, start: int, end: int, replacement: str) -> str | None:
        """What must be mended by hand if `replacement` is put in this span of the source."""
        at, growth = start + 1, len(replacement) - (end - start)
        before = self._source[max(0, at - _LONGEST_TITLE) : at].rpartition("\n")[2]
        after, _, following = self._source[at : at + 2 * _LONGEST_TITLE].partition("\n")
        # Headings and glossary terms are linked to by their text.
        if self._in_link(at) or (self._names and _key(before + after) in self._names):
            return "the name of a link"
        if growth and self._in_table(at):
            return "the columns of a table"
        is_title = self._is_rst and _RST_UNDERLINE.fullmatch(following.partition("\n")[0])
        return "the underline of a title" if growth > 0 and is_title else None


def _inside(spans: Iterable[Span]) -> Callable[[int], bool]:
    edges: list[int] = []
    for start, end in sorted(spans):
        if edges and start <= edges[-1]:
            edges[-1] = max(edges[-1], end)
        else:
            edges += start, end
    return lambda offset: bisect_right(edges, offset) % 2 == 1


def _rst_links(source: str) -> tuple[list[Span], set[str]]:
    """Where the links are, and the names that they lead to."""
    phrases = [phrase.span("name") for phrase in _RST_PHRASE.finditer(source)]
    backwards = _RST_WORD_BACKWARDS.finditer(source[::-1])
    links = phrases + [(len(source) - word.end(), len(source) - word.start()) for word in backwards]
    return links, {_key(source[start:end]) for start, end in links}


def _markdown_links(source: str) -> tuple[list[Span], set[str]]:
    defined = {_key(label) for label in _MARKDOWN_DEFINITION.findall(source)}
    labels = [label.span() for label in _MARKDOWN_LABEL.finditer(source) if _key(label[1]) in defined]
    return labels, {_key(anchor) for pattern in _MARKDOWN_ANCHORS for anchor in pattern.findall(source)}


def _key(name: str) -> str:
    return _NOT_IN_NAME.sub("", name).casefold()
