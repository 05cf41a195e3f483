"""The last word on a detection: what its whole document adds to what its sentence showed.

The evidence needs no model, so it is complete before the first task has run, and does not depend on their order.
"""

from bisect import bisect_right
from collections.abc import Mapping
from typing import NamedTuple

from eggcorn.detectors.detection import Detection

_LEVEL_RATES = (0.005, 0.02, 0.05)
"""Plain misspellings for each word. The levels are coarse, so that a keystroke seldom moves squiggles elsewhere."""
_PRIOR_WORDS = 100
"""Added as if they were correct, so that one slip in a short note says little."""
_SLIP_SHIFTS = (0.0, 0.5, 1.5, 2.0)
"""For each level, what is added to the log odds that an unknown word is a slip and not a term."""
_ERROR_SHIFTS = (0.0, 0.7, 1.5, 2.0)
"""The same for a real word. Those who misspell also confuse words, about in proportion."""
_GRAMMAR_SHARE = 0.3
"""Of that, for the other codes. Weak spelling says less about endings and little words."""
_WRITTEN_AGAIN = (-1.5, -1.0, 0.0, 0.0)
"""A weak speller makes the same error again and again, so there it shows nothing."""
_MEANT_ELSEWHERE = 1.0
_LONG_AND_CLEAN = -1.0
_MANY_WORDS = 300
"""Different words. From so many on, having few misspellings is evidence too."""


class DocumentEvidence(NamedTuple):
    writer_level: int
    """How often this writer misspells, from 0 (edited text) to 3."""
    vocabulary: Mapping[str, int]
    """How often the document has each word, the flagged use included."""

    def weighed(self, detection: Detection) -> Detection | None:
        """None if it is not to be reported. This runs for every detection after each edit, so keep it cheap."""
        if detection.margin is None:
            return detection
        if detection.code == "non-word":
            return detection if detection.margin + self._slip_shift() > 0 else None
        shift = _ERROR_SHIFTS[self.writer_level] * (1 if detection.code == "real-word" else _GRAMMAR_SHARE)
        shift += self._cohesion(*detection.topic_words)
        if detection.margin + shift <= 0:
            return None
        return detection.with_odds_raised(shift) if shift else detection

    def _cohesion(self, written: str, meant: str) -> float:
        """A word that belongs to the document's subject is seldom there only once (Hirst and Budanitsky)."""
        if self.vocabulary.get(written, 0) > 1:
            return _WRITTEN_AGAIN[self.writer_level]
        return _MEANT_ELSEWHERE if meant in self.vocabulary else 0.0

    def _slip_shift(self) -> float:
        is_long_and_clean = not self.writer_level and len(self.vocabulary) >= _MANY_WORDS
        return _LONG_AND_CLEAN if is_long_and_clean else _SLIP_SHIFTS[self.writer_level]


def writer_level(misspellings: int, words: int) -> int:
    return bisect_right(_LEVEL_RATES, misspellings / (words + _PRIOR_WORDS))
