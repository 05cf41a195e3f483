"""A passage: one paragraph, cell or item as it reads, with a map back to the source."""

from bisect import bisect_right
from dataclasses import dataclass

from eggcorn.formats.rewriting import Escape, Unit, rewritten

PLACEHOLDER = "\ufffc"
"""Holds the slot of inline code, maths or a reference in its sentence."""


def unescaped(before: str, text: str) -> str:
    return text


@dataclass(frozen=True, slots=True)
class Passage:
    """The text is a row of pieces. Piece `i` begins at `marks[i]` and was read from `starts[i]` to `ends[i]`.

    A piece as long as its source maps letter by letter; any other, such as an entity, maps as a whole.
    Source between two pieces is markup. Source offsets are relative to the passage's own offset.
    """

    text: str
    marks: tuple[int, ...]
    """One more than there are pieces: the last is the text's length."""
    starts: tuple[int, ...]
    ends: tuple[int, ...]
    escape: Escape = unescaped
    language: str | None = None
    """The tag of the language that the markup declares for it, unless that is the document's own."""
    is_cell: bool = False
    """Whether it is a cell of a table."""

    def source_span(self, start: int, end: int) -> tuple[int, int]:
        """The source that `text[start:end]` was read from."""
        first = self._origin(min(start, len(self.text) - 1))
        if start >= end:
            edge = first[0] if start < len(self.text) else first[1]
            return edge, edge
        return first[0], self._origin(end - 1)[1]

    def is_set_off(self, start: int, end: int) -> bool:
        """Whether markup holds `text[start:end]` and nothing else, as it does one word in italics."""
        piece = bisect_right(self.marks, start) - 1
        is_whole = self.marks[piece : piece + 2] == (start, end)
        return is_whole and piece + 1 < len(self.starts) and self.starts[piece + 1] > self.ends[piece]

    def rewrite(self, written: str, start: int, end: int, replacement: str) -> str | None:
        """What must replace `written`, the source of `text[start:end]`, so that it reads `replacement`.

        None if nothing can without breaking the markup in it.
        """
        if written.isalpha() and written == self.text[start:end]:
            return self.escape("", replacement)
        return rewritten(self._units(written, start, end), replacement, self.escape)

    def _origin(self, at: int) -> tuple[int, int]:
        """The source of the character `text[at]`."""
        piece = bisect_right(self.marks, at) - 1
        start, end = self.starts[piece], self.ends[piece]
        if end - start != self.marks[piece + 1] - self.marks[piece]:
            return start, end
        start += at - self.marks[piece]
        return start, start + 1

    def _units(self, written: str, start: int, end: int) -> list[Unit]:
        base = done = self.source_span(start, end)[0]
        units: list[Unit] = []
        for at in range(start, end):
            character = self.text[at]
            first, last = self._origin(at)
            markup, source = written[done - base : first - base], written[first - base : last - base]
            if first < done:
                # The letters of a ligature share their source, so it is spelled out.
                reading, markup, _ = units.pop()
                units += [Unit(reading, markup, reading), Unit(character, "", character)]
            elif character.isspace() and units and units[-1][0] == " " and not markup:
                units[-1] = Unit(" ", units[-1][1], units[-1][2] + source)
            else:
                units.append(Unit(" " if character.isspace() else character, markup, source))
            done = last
        return units
