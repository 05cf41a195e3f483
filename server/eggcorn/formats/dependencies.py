"""Prose that markup depends on, so that fixing it alone would break a table, a title or a link."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from urllib.parse import unquote

from eggcorn.formats.block import Region
from eggcorn.formats.spans import Span, Spans

_NOT_A_LETTER = re.compile(r"[\W\d_]++")
_TELLING_WORD = 5
"""A word this long is not in both a heading and a link by chance."""


class MarkupDependencies:
    def __init__(
        self, columns: Iterable[Span], underlined: Iterable[Span], targets: Sequence[Region], links: Sequence[Region]
    ) -> None:
        self._columns, self._underlined = Spans(columns), Spans(underlined)
        linked_to = {link.name for link in links}
        defined = {target.name for target in targets} | {""}
        self._names = Spans(
            [(target.start, target.end) for target in targets if target.name in linked_to]
            + [(link.start, link.end) for link in links if link.name in defined]
        )
        self._targets = Spans((target.start, target.end) for target in targets)
        self._unresolved = " ".join(linked_to - defined)

    def broken_by(self, start: int, written: str, replacement: str) -> str | None:
        end, growth = start + len(written), len(replacement) - len(written)
        if self._names.overlaps(start, end) or (start in self._targets and self._may_be_linked_to(link_name(written))):
            return "the name of a link"
        if growth and self._columns.overlaps(start, end):
            return "the columns of a table"
        return "the underline of a title" if growth > 0 and start in self._underlined else None

    def _may_be_linked_to(self, word: str) -> bool:
        """Some site generators shorten an anchor or add to it."""
        return len(word) >= _TELLING_WORD and word in self._unresolved


def link_name(name: str) -> str:
    """Only the bare letters, since each tool has its own way to make an anchor of a heading."""
    return _NOT_A_LETTER.sub("", unicodedata.normalize("NFKD", unquote(name))).casefold()
