"""One version of a document, with the findings that the editor shows on it.

An edit moves those findings along with their words, so they can be acted on and shown again before the next check ends.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from lsprotocol import types
from rapidfuzz.distance import Postfix, Prefix

from eggcorn.finding import Finding
from eggcorn.lsp.positions import Edit, Text

# Seconds without a keystroke after which the word at the caret counts as finished.
PAUSE = 1.0


class Squiggle(NamedTuple):
    """A finding and where its word is now. The finding's own offsets are those of the version that was checked."""

    start: int
    end: int
    finding: Finding


def squiggle_of(finding: Finding) -> Squiggle:
    return Squiggle(finding.start, finding.end, finding)


@dataclass(frozen=True, slots=True, eq=False)
class Snapshot:
    version: int
    text: Text
    squiggles: Sequence[Squiggle] = ()
    """In source order."""
    edited_from: int = 0
    caret: int = 0
    """The last edit left new text from `edited_from` to here."""
    typing_until: float = -math.inf
    """Until this reading of the monotonic clock, the word at the caret is unfinished."""

    def changed(self, change: types.TextDocumentContentChangeEvent, now: float) -> "Snapshot":
        edit = self._edit(change)
        text, caret = self.text.edited(edit), edit.start + len(edit.new)
        in_word = _is_in_word(text.source, caret - 1)
        squiggles = _moved(self.squiggles, edit, text.source)
        return Snapshot(self.version, text, squiggles, edit.start, caret, now + PAUSE if in_word else -math.inf)

    def showing(self, squiggles: Sequence[Squiggle], now: float) -> "Snapshot":
        """Show a check's result, but for a new squiggle on the word that is still being typed."""
        if now < self.typing_until:
            shown = {squiggle[:2] for squiggle in self.squiggles_at(self.caret, self.caret)}
            # The caret may stand just after an apostrophe, which is not part of the word until a letter follows.
            reach = 0 if self.text.source[self.caret - 1].isalnum() else 1
            squiggles = [
                squiggle
                for squiggle in squiggles
                if not squiggle.start < self.caret <= squiggle.end + reach or squiggle[:2] in shown
            ]
        return replace(self, squiggles=squiggles)

    def squiggles_at(self, start: int, end: int) -> list[Squiggle]:
        """A cursor at either edge of a word counts as on it."""
        return [squiggle for squiggle in self.squiggles if squiggle.start <= end and start <= squiggle.end]

    def span(self, where: types.Range) -> tuple[int, int]:
        start, end = sorted(self.text.offset(at.line, at.character) for at in (where.start, where.end))
        return start, end

    def _edit(self, change: types.TextDocumentContentChangeEvent) -> Edit:
        """The least edit that makes the change. Some editors send a whole line or text for one keystroke."""
        partial = isinstance(change, types.TextDocumentContentChangePartial)
        start, end = self.span(change.range) if partial else (0, len(self.text.source))  # type: ignore[union-attr]
        old, new = self.text.source[start:end], change.text
        head = Prefix.similarity(old, new)
        tail = Postfix.similarity(old[head:], new[head:])
        return Edit(start + head, end - tail, new[head : len(new) - tail])


def _is_in_word(source: str, offset: int) -> bool:
    return 0 <= offset < len(source) and (source[offset].isalnum() or source[offset] in "'’")


def _moved(squiggles: Sequence[Squiggle], edit: Edit, source: str) -> list[Squiggle]:
    """The squiggles whose words the edit neither changed nor lengthened."""
    growth = edit.growth
    joins_before = source[edit.start : edit.start + 1].isalnum()
    joins_after = source[max(edit.end + growth - 1, 0) : edit.end + growth].isalnum()
    before = [squiggle for squiggle in squiggles if squiggle.end + joins_before <= edit.start]
    after = [
        Squiggle(start + growth, end + growth, f) for start, end, f in squiggles if start - joins_after >= edit.end
    ]
    return before + after
