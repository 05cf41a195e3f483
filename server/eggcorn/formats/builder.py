"""The one way to make a block: a scanner says which source is prose, and the builder keeps the map."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from eggcorn.formats.block import Block, ParseOptions, Placed, Region, Role, Scope
from eggcorn.formats.dependencies import link_name
from eggcorn.formats.passage import PLACEHOLDER, Passage, unescaped
from eggcorn.formats.rewriting import Escape

Piece = tuple[str, int, int]
"""Text, and the source span that it was read from."""
Edit = tuple[int, int, str]
"""A span of a passage's text, and how it reads. An empty reading marks the span as markup."""
Inline = Callable[[str], Iterable[Edit | Region]]
"""Finds the inline markup in a whole passage, where wrapped lines are already joined. Edits come in order.

A region that it finds is in the passage's offsets too.
"""

LONG_BLOCK = 4000
"""A longer block or passage is slow to read again after each keystroke, so it is cut at weaker boundaries too."""
_END = r"""[.!?](?<=[^\WA-Z\d]{3}.)["”’)]?"""
SENTENCE_AT_LINE_END = re.compile(_END + r"""[^\S\n]*+\n(?=[^\S\n]*+[A-Z"“])""")
"""Such a boundary. Three small letters rule out "Dr." and "e.g."; it is local, so an edit moves no other cut."""
_SENTENCE_END = re.compile(_END + r"""\s++(?=[A-Z"“])""")
_HUGE_PASSAGE = 5 * LONG_BLOCK
_DEEPEST = 40

_LETTER = re.compile(r"[^\W\d_]")
_INVISIBLE = "\u00ad\u200b\u2060\ufeff\u200e\u200f\u202a-\u202e"
# The ending in "`Job`s" or "$k$-th" is no word by itself.
_DISGUISED = re.compile(
    rf"(?P<ending>{PLACEHOLDER}(?:[a-z]{{1,4}}|(?:-|['’](?!s))[a-z]{{1,3}})\b)"
    rf"|(?P<invisible>\u00ad[^\S\n]*\n\s*|[{_INVISIBLE}]+)|[\ufb00-\ufb06]"
)
_MAYBE_DISGUISED = re.compile(rf"[{_INVISIBLE}\ufb00-\ufb06]|{PLACEHOLDER}[a-z'’-]")
_CLUSTER = re.compile(r"(?s).?[^\x00-\u02ff]{1,32}")


class _Suspended(NamedTuple):
    pieces: list[Piece]
    language: str | None
    inline: Inline | None
    escape: Escape
    is_cell: bool


class Builder:
    def __init__(
        self, source: str, options: ParseOptions, inline: Inline | None = None, escape: Escape = unescaped
    ) -> None:
        self.source = source
        self.state = options.state
        self.inline = inline
        self.escape = escape
        self.is_cell = False
        """Whether the passages that close now are cells of a table."""
        self._pieces: list[Piece] = []
        self._suspended: list[_Suspended] = []
        self._language: str | None = None
        self._passages: list[Placed] = []
        self._regions: dict[Role, list[Region]] = {}
        self.scopes = list(self.state.scopes)
        self._scope_starts = [0] * len(self.scopes)
        if self.state.guessed:
            self.mark("guessed", 0, len(source))

    def copy(self, start: int, end: int) -> None:
        """Add source that reads as it is written."""
        if start < end:
            self._pieces.append((self.source[start:end], start, end))

    def put(self, text: str, start: int, end: int) -> None:
        """Add source that reads as `text`."""
        if text:
            self._pieces.append((text, start, end))

    def placeholder(self, start: int, end: int) -> None:
        self._pieces.append((PLACEHOLDER, start, end))

    def add_line(self, start: int, end: int) -> None:
        """Run the passage on over a line end. The margin belongs to the space, so a fix that joins words drops it."""
        if self._pieces:
            self._pieces.append(("\n", self._pieces[-1][2], start))
        self.copy(start, end)

    def mark(self, role: Role, start: int, end: int, name: str = "") -> None:
        """Say what a span of the source is. Targets and links have names, in any spelling."""
        self._regions.setdefault(role, []).append(Region(role, start, end, name and link_name(name)))

    def guess_from(self, start: int) -> None:
        """Say that all the rest of the document may be code."""
        if not self.state.guessed:
            self.mark("guessed", start, len(self.source))
            self.state = self.state._replace(guessed=True)

    def declare(self, language: str) -> None:
        """Name the document's language. The first declaration holds."""
        if language and not self.state.declared:
            self.state = self.state._replace(declared=language.replace("_", "-"))

    @property
    def language(self) -> str | None:
        """That of the current passage."""
        scoped = next((scope.language for scope in reversed(self.scopes) if scope.language), None)
        return self._language or scoped or self.state.language or self.state.declared

    def enter(self, scope: Scope, start: int) -> None:
        """Open a scope, which may last into later blocks."""
        if len(self.scopes) < _DEEPEST:
            self.scopes.append(scope)
            self._scope_starts.append(start)
        else:
            self.guess_from(start)

    def leave(self, end: int) -> None:
        """Close the innermost scope, if there is one."""
        if self.scopes:
            scope, start = self.scopes.pop(), self._scope_starts.pop()
            if scope.role == "guessed" or scope.role == "meant":
                self.mark(scope.role, start, end)

    def close(self, is_cell: bool = False) -> None:
        """End the current passage, if there is one."""
        pieces = self._pieces
        if not pieces:
            return
        self._pieces = []
        text = "".join([piece[0] for piece in pieces])
        if self.inline and (found := list(self.inline(text))):
            if regions := [region for region in found if isinstance(region, Region)]:
                self._mark_in_text(pieces, regions)
            text, pieces = _edited(text, pieces, [edit for edit in found if not isinstance(edit, Region)])
        if not text.isascii():
            if _MAYBE_DISGUISED.search(text):
                text, pieces = _edited(text, pieces, _undisguised(text))
            if not unicodedata.is_normalized("NFC", text):
                text, pieces = _edited(text, pieces, _composed(text))
        if len(text) <= LONG_BLOCK:
            self._keep(text, pieces, is_cell)
            return
        take = _taker(pieces)
        for start, end in pairwise([0, *_cuts(text)]):
            self._keep(text[start:end], take(start, end), is_cell)

    def suspend(self, language: str | None = None) -> None:
        """Start an aside, such as a footnote. The sentence round it goes on after `resume`, as it was set up."""
        self._suspended.append(_Suspended(self._pieces, self._language, self.inline, self.escape, self.is_cell))
        self._pieces, self._language, self.is_cell = [], language or self._language, False

    def aside(self, start: int, end: int, inline: Inline | None, escape: Escape) -> None:
        """Read a span that has a syntax of its own, such as a quoted string, as a passage."""
        self.suspend()
        self.inline, self.escape = inline, escape
        self.copy(start, end)
        self.resume()

    def resume(self) -> None:
        self.close()
        if self._suspended:
            self._pieces, self._language, self.inline, self.escape, self.is_cell = self._suspended.pop()

    def finish(self) -> Block:
        while self._suspended:
            self.resume()
        self.close()
        if self.scopes or self.state.scopes:
            self.state = self.state._replace(scopes=tuple(self.scopes))
        while self.scopes:
            self.leave(len(self.source))
        return Block(self.source, sorted(self._passages, key=lambda placed: placed[0]), self._regions, self.state)

    def _mark_in_text(self, pieces: list[Piece], regions: list[Region]) -> None:
        marks = [0, *accumulate([len(piece[0]) for piece in pieces[:-1]])]

        def origin(at: int) -> int:
            index = bisect_right(marks, at) - 1
            return min(pieces[index][1] + at - marks[index], pieces[index][2])

        for role, start, end, name in regions:
            self.mark(role, origin(start), origin(end), name)

    def _keep(self, text: str, pieces: list[Piece], is_cell: bool) -> None:
        if not _LETTER.search(text):
            return
        if text[0].isspace() or text[-1].isspace():
            margins = [(0, len(text) - len(text.lstrip()), ""), (len(text.rstrip()), len(text), "")]
            text, pieces = _edited(text, pieces, margins)
        offset = pieces[0][1]
        marks = (0, *accumulate([len(piece[0]) for piece in pieces]))
        starts = tuple([piece[1] - offset for piece in pieces])
        ends = tuple([piece[2] - offset for piece in pieces])
        language = self.language
        if same_language(language, self.state.declared):
            language = None
        is_cell = is_cell or self.is_cell or (bool(self.scopes) and self.scopes[-1].role == "cell")
        self._passages.append((offset, Passage(text, marks, starts, ends, self.escape, language, is_cell)))


def same_language(tag: str | None, other: str | None) -> bool:
    """Whatever the dialect."""
    return tag == other or (tag or "").lower().partition("-")[0] == (other or "").lower().partition("-")[0]


def _cuts(text: str) -> Iterator[int]:
    """Where a long passage's parts end. A chapter on one line is cut inside the line, at the risk of "Prof. Lee"."""
    for start, end in pairwise([0, *(mark.end() for mark in SENTENCE_AT_LINE_END.finditer(text)), len(text)]):
        if end - start > _HUGE_PASSAGE:
            yield from (mark.end() for mark in _SENTENCE_END.finditer(text, start, end))
        yield end


def _taker(pieces: list[Piece]) -> Callable[[int, int], list[Piece]]:
    """Gives the pieces of one span of the text after another. Each span starts where the last ended."""
    index = mark = 0

    def take(start: int, end: int) -> list[Piece]:
        nonlocal index, mark
        taken = []
        while start < end:
            reading, first, last = piece = pieces[index]
            stop = mark + len(reading)
            if start > mark or end < stop:
                reading = reading[start - mark : end - mark]
                if last - first == stop - mark:
                    first += start - mark
                    last = first + len(reading)
                piece = (reading, first, last)
            taken.append(piece)
            if end < stop:
                break
            index += 1
            start = mark = stop
        return taken

    return take


def _edited(text: str, pieces: list[Piece], edits: Iterable[Edit]) -> tuple[str, list[Piece]]:
    """Apply edits of the text to its pieces, in one pass over both."""
    result: list[Piece] = []
    take = _taker(pieces)
    done = 0
    for start, end, reading in edits:
        result += take(done, start)
        covered = take(start, end)
        if reading:
            result.append((reading, covered[0][1], covered[-1][2]))
        done = end
    if not done:
        return text, pieces
    result += take(done, len(text))
    return "".join([piece[0] for piece in result]), result


def _undisguised(text: str) -> Iterator[Edit]:
    for match in _DISGUISED.finditer(text):
        if match.lastgroup == "ending":
            yield *match.span(), PLACEHOLDER
        else:
            yield *match.span(), "" if match.lastgroup else unicodedata.normalize("NFKC", match[0])


def _composed(text: str) -> Iterator[Edit]:
    for match in _CLUSTER.finditer(text):
        if (composed := unicodedata.normalize("NFC", match[0])) != match[0]:
            # Leave the untouched ends out: a quote or dash after the accent is not part of the word.
            start, end = match.span()
            while len(composed) > 1 and end - start > 1 and composed[-1] == text[end - 1]:
                composed, end = composed[:-1], end - 1
            while len(composed) > 1 and end - start > 1 and composed[0] == text[start]:
                composed, start = composed[1:], start + 1
            yield start, end, composed
