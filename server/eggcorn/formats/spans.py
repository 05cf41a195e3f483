"""Half-open spans of a text, and sets of them."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator

Span = tuple[int, int]


class Spans:
    """The union of some spans, which may overlap and come in any order."""

    def __init__(self, spans: Iterable[Span] = ()) -> None:
        self._edges: list[int] = []
        for start, end in sorted(spans):
            if self._edges and start <= self._edges[-1]:
                self._edges[-1] = max(self._edges[-1], end)
            elif start < end:
                self._edges += start, end

    def __contains__(self, offset: int) -> bool:
        return bisect_right(self._edges, offset) % 2 == 1

    def __iter__(self) -> Iterator[Span]:
        return zip(self._edges[::2], self._edges[1::2], strict=True)

    def overlaps(self, start: int, end: int) -> bool:
        after = bisect_right(self._edges, start)
        return after % 2 == 1 or after < bisect_left(self._edges, end)
