"""A passage: one paragraph, cell or item as it reads, with a map back to the source."""

import re
from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass

PLACEHOLDER = "\ufffc"
"""Holds the slot of inline code, maths or a reference in its sentence."""

Escape = Callable[[str, str], str]
"""Given the source so far and text to add to it, returns that text as valid source."""

_UNIT = re.compile(r"\s+|.")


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

    def rewrite(self, written: str, start: int, end: int, replacement: str) -> str:
        """What must replace `written`, the source of `text[start:end]`, so that it reads `replacement`.

        Only the letters that differ are touched, so markup, entities and line wraps inside the span stay.
        """
        if written.isalpha() and written == self.text[start:end]:
            return self.escape("", replacement)
        from difflib import SequenceMatcher

        units = self._units(written, start, end)
        old = [reading for reading, _, _ in units]
        new = _UNIT.findall(replacement)
        result = ""
        for change, first, last, new_first, new_last in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
            if change == "equal":
                result += "".join(markup + source for _, markup, source in units[first:last])
                continue
            added = new[new_first:new_last]
            # A new letter takes the place of an old one, so it lands inside the same emphasis.
            for _, markup, _ in units[first:last]:
                result += markup
                result += self.escape(result, added.pop(0) if added else "")
            result += self.escape(result, "".join(added))
        return result

    def _origin(self, at: int) -> tuple[int, int]:
        """The source of the character `text[at]`."""
        piece = bisect_right(self.marks, at) - 1
        start, end = self.starts[piece], self.ends[piece]
        if end - start != self.marks[piece + 1] - self.marks[piece]:
            return start, end
        start += at - self.marks[piece]
        return start, start + 1

    def _units(self, written: str, start: int, end: int) -> list[tuple[str, str, str]]:
        """Each letter or run of spaces in a span: how it reads, the markup before it, and its source."""
        base = done = self.source_span(start, end)[0]
        units: list[tuple[str, str, str]] = []
        for at in range(start, end):
            character = self.text[at]
            first, last = self._origin(at)
            markup, source = written[done - base : first - base], written[first - base : last - base]
            if first < done:
                # The letters of a ligature share their source, so it is spelled out.
                reading, markup, _ = units.pop()
                units += [(reading, markup, reading), (character, "", character)]
            elif character.isspace() and units and units[-1][0] == " " and not markup:
                units[-1] = (" ", units[-1][1], units[-1][2] + source)
            else:
                units.append((" " if character.isspace() else character, markup, source))
            done = last
        return units
