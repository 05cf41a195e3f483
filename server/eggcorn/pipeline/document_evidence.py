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
_LONG_AND_CLEAN = -1.0
_MANY_WORDS = 300
"""Different words. From so many on, having few misspellings is evidence too."""


class DocumentEvidence(NamedTuple):
    writer_level: int
    """How often this writer misspells, from 0 (edited text) to 3."""
    vocabulary: Mapping[str, int]
    """How often the document has each word, the flagged use included."""

    def keeps(self, detection: Detection) -> bool:
        return detection.margin is None or detection.margin + self.log_odds(detection) > 0

    def log_odds(self, detection: Detection) -> float:
        """What to add to the detection's margin. This runs for every detection after each edit, so keep it cheap."""
        return self._slip_shift() if detection.code == "non-word" else 0.0

    def _slip_shift(self) -> float:
        is_long_and_clean = not self.writer_level and len(self.vocabulary) >= _MANY_WORDS
        return _LONG_AND_CLEAN if is_long_and_clean else _SLIP_SHIFTS[self.writer_level]


def writer_level(misspellings: int, words: int) -> int:
    return bisect_right(_LEVEL_RATES, misspellings / (words + _PRIOR_WORDS))
