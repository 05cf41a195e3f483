"""Prose that markup depends on, so that fixing it alone would break a table, a title or a link."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from urllib.parse import unquote

from eggcorn.formats.block import Region, Role
from eggcorn.formats.spans import Spans

_NOT_A_LETTER = re.compile(r"[\W\d_]++")
_REST_OF_CELL = re.compile(r"(?P<text>(?: ?[^\s|])*+)(?P<gap> *+)(?=(?P<bar>\|)|\S)")
_TELLING_WORD = 5
"""A word this long is not in both a heading and a link by chance."""


class MarkupDependencies:
    def __init__(self, source: str, regions: Callable[[Role], Iterable[Region]]) -> None:
        def spans(role: Role) -> Spans:
            return Spans((region.start, region.end) for region in regions(role))

        self._source = source
        self._columns, self._grid, self._underlined = spans("columns"), spans("grid"), spans("underline")
        self._targets = spans("target")
        targets, links = list(regions("target")), list(regions("link"))
        linked_to = {link.name for link in links}
        defined = {target.name for target in targets} | {""}
        self._names = Spans(
            [(target.start, target.end) for target in targets if target.name in linked_to]
            + [(link.start, link.end) for link in links if link.name in defined]
        )
        self._unresolved = " ".join(linked_to - defined)

    def broken_by(self, start: int, end: int, replacement: str) -> str | None:
        written, growth = self._source[start:end], len(replacement) - (end - start)
        if self._names.overlaps(start, end) or (start in self._targets and self._may_be_linked_to(link_name(written))):
            return "the name of a link"
        if growth and (self._columns.overlaps(start, end) or self._grid.overlaps(start, end)):
            return "the columns of a table"
        return "the underline of a title" if growth > 0 and start in self._underlined else None

    def fitted(self, start: int, end: int, replacement: str) -> tuple[int, str] | None:
        growth = len(replacement) - (end - start)
        if not growth or not self._grid.overlaps(start, end):
            return end, replacement
        if not (cell := _REST_OF_CELL.match(self._source, end)):
            return end, replacement
        # Without a bar, nothing says how much of the gap is the margin between two columns.
        room = len(cell["gap"]) - 1 if cell["bar"] else 0
        if growth > max(room, 0):
            return None
        return cell.end("gap"), replacement + cell["text"] + " " * (len(cell["gap"]) - growth)

    def _may_be_linked_to(self, word: str) -> bool:
        """Some site generators shorten an anchor or add to it."""
        return len(word) >= _TELLING_WORD and word in self._unresolved


def link_name(name: str) -> str:
    """Only the bare letters, since each tool has its own way to make an anchor of a heading."""
    return _NOT_A_LETTER.sub("", unicodedata.normalize("NFKD", unquote(name))).casefold()
