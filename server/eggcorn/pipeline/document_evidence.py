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
_MANY_WORDS = 300
"""Different words. From so many on, having few misspellings shows that the text was edited."""

# What is added to the log odds of an error: in edited text, and then at each of the writer's levels. Those who
# misspell also confuse words, about in proportion. It says less about their endings and little words.
_SHIFTS = {"non-word": (-1.0, 0.0, 0.0, 0.5, 1.0), "real-word": (0.0, 0.7, 1.0, 2.2, 2.8)}
_OTHER_SHIFTS = (0.0, 0.5, 0.5, 0.7, 0.7)
_WRITTEN_AGAIN = (-1.5, -1.5, -1.0, 0.0, 0.0)
"""A word of the document's subject is seldom there only once (Hirst and Budanitsky). But neither is a weak speller's
error."""


class DocumentEvidence(NamedTuple):
    writer_level: int
    """How often this writer misspells, from 0 (edited text) to 3."""
    vocabulary: Mapping[str, int]
    """How often the document has each word, the flagged use included."""

    def weighed(self, detection: Detection) -> Detection | None:
        """None if it is not to be reported. This runs for every detection after each edit, so keep it cheap."""
        if detection.margin is None:
            return detection
        is_edited = not self.writer_level and len(self.vocabulary) >= _MANY_WORDS
        column = 0 if is_edited else 1 + self.writer_level
        shift = _SHIFTS.get(detection.code, _OTHER_SHIFTS)[column]
        if self.vocabulary.get(detection.topic_word, 0) > 1:
            shift += _WRITTEN_AGAIN[column]
        if detection.margin + shift <= 0:
            return None
        return detection.with_odds_raised(shift) if shift else detection


def writer_level(misspellings: int, words: int) -> int:
    return bisect_right(_LEVEL_RATES, misspellings / (words + _PRIOR_WORDS))
