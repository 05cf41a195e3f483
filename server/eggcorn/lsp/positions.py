"""Convert between the core's code-point offsets and the protocol's positions. No other module does.

Only LF, CRLF and CR end a line. An edit rescans only the lines that it touches.
"""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, Self

from eggcorn.source.normal_forms import LINE_END

# The codec and the bytes in one code unit, for each encoding that a client can choose.
_UNITS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}

JsonRange = dict[str, dict[str, int]]


class Edit(NamedTuple):
    start: int
    end: int
    new: str

    @property
    def growth(self) -> int:
        return len(self.new) - (self.end - self.start)


@dataclass(frozen=True, slots=True, eq=False)
class Text:
    source: str
    encoding: str
    line_starts: list[int]

    @classmethod
    def of(cls, source: str, encoding: str) -> Self:
        return cls(source, encoding, [0, *(end.end() for end in LINE_END.finditer(source))])

    def edited(self, edit: Edit) -> "Text":
        source, growth = self.source[: edit.start] + edit.new + self.source[edit.end :], edit.growth
        # An edit can join or part a CR and an LF, so the scan takes in a neighbour on each side.
        first = bisect_right(self.line_starts, max(edit.start - 1, 0))
        last = bisect_right(self.line_starts, edit.end + 1)
        stop = edit.end + 1 + growth
        ends = (end.end() for end in LINE_END.finditer(source, max(edit.start - 1, 0), stop + 1))
        starts = self.line_starts[:first]
        starts += [end for end in ends if end <= stop]
        starts += [start + growth for start in self.line_starts[last:]]
        return Text(source, self.encoding, starts)

    def offset(self, line: int, character: int) -> int:
        """A position past the end of a line or of the text means that end; one inside a character, its start."""
        if line >= len(self.line_starts):
            return len(self.source)
        start = self.line_starts[line]
        stop = self.line_starts[line + 1] if line + 1 < len(self.line_starts) else len(self.source)
        head = self.source[start : min(stop, start + character)].rstrip("\r\n")
        if self._width(head) <= character:
            return start + len(head)
        return start + bisect_right(range(1, len(head) + 1), character, key=lambda count: self._width(head[:count]))

    def ranges(self, spans: Iterable[tuple[int, int]]) -> list[JsonRange]:
        """Spans in source order cost one pass over each of their lines, however many share a line."""
        ranges = []
        line, at, character = 0, 0, 0
        for span in spans:
            ends = []
            for offset in span:
                found = bisect_right(self.line_starts, offset) - 1
                if found != line or offset < at:
                    line, at, character = found, self.line_starts[found], 0
                character += self._width(self.source[at:offset])
                at = offset
                ends.append({"line": line, "character": character})
            ranges.append({"start": ends[0], "end": ends[1]})
        return ranges

    def _width(self, piece: str) -> int:
        if piece.isascii():
            return len(piece)
        codec, size = _UNITS[self.encoding]
        return len(piece.encode(codec, "surrogatepass")) // size
