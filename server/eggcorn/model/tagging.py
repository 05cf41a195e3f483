"""Reads the tagger's heads. `tags.py` says what they predict.

The odds are those of the training text, which has far more errors than people make. A detector corrects for that.
"""

import zlib
from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np

from eggcorn.model.network import Floats
from eggcorn.model.tags import Tag

LEAST_DOUBT = -4.0
"""The log odds below which nothing more is kept of a unit. About one clean word in twenty is above."""
_INSERTIONS = 3


class Doubt(NamedTuple):
    """The log odds of each edit of a unit, against leaving it alone."""

    replace: float
    delete: float
    join: float
    missing: float


class Suspect(NamedTuple):
    doubt: Doubt
    states: Floats
    """At its first and last token, in 16 bits."""
    insertions: tuple[tuple[str, float], ...]
    """The likeliest words to be missing before it, each with its log probability if one is."""


class Tagging(NamedTuple):
    starts: list[int]
    """The offset of each unit."""
    odds: Floats
    """A row of `Doubt`'s fields for each unit."""
    suspects: dict[int, Suspect]
    """The doubted units, by offset."""

    def doubt(self, start: int) -> Doubt | None:
        """None if no unit starts there, as past the model's window."""
        return Doubt(*self.odds[self.starts.index(start)].tolist()) if start in self.starts else None

    def may_be_replaced(self) -> list[int]:
        """The offsets of the units that are in some doubt, even if their sentence left at an early exit."""
        return [self.starts[unit] for unit in np.flatnonzero(self.odds[:, 0] > LEAST_DOUBT)]


class Heads:
    def __init__(self, arrays: Mapping[str, Floats], word_of: Callable[[int], str]) -> None:
        self._arrays = arrays
        self.little_words = [word_of(int(token)) for token in arrays["missing.tokens"]]
        """Those that can be missing or extra."""
        self.stamp = f"{zlib.crc32(arrays['tag.weight'].tobytes()):08x}"

    def read(self, starts: list[int], states: Floats) -> Tagging:
        """`states` has two rows for each unit: at its first and its last token."""
        tags, missing = self._head("tag", states.mean(axis=1)), self._head("missing", states[:, 0])
        any_missing = np.logaddexp.reduce(missing[:, 1:], axis=1, keepdims=True)
        odds = np.hstack([tags[:, Tag.REPLACE :] - tags[:, Tag.KEEP, None], any_missing - missing[:, :1]])
        suspects = {}
        for unit in np.flatnonzero(odds.max(axis=1) > LEAST_DOUBT):
            doubt, scores = Doubt(*odds[unit].tolist()), missing[unit, 1:] - any_missing[unit]
            likeliest = np.argsort(-scores)[:_INSERTIONS] if doubt.missing > LEAST_DOUBT else ()
            insertions = tuple((self.little_words[index], float(scores[index])) for index in likeliest)
            suspects[starts[unit]] = Suspect(doubt, states[unit].astype(np.float16), insertions)
        return Tagging(starts, odds, suspects)

    def endings(self, suspect: Suspect) -> Floats:
        """The log probability of each ending class, for the word that should replace this one."""
        return log_softmax(self._head("ending", suspect.states.astype(np.float32).mean(axis=0)))

    def _head(self, name: str, states: Floats) -> Floats:
        # Not a matrix product, which would start threads of its own.
        return np.asarray(
            np.vecdot(states[..., None, :], self._arrays[f"{name}.weight"]) + self._arrays[f"{name}.bias"]
        )


def guessed(starts: list[int], odds: Floats) -> Tagging:
    """For a sentence that left at an early exit. `odds` has two rows for each unit: at its first and its last token."""
    return Tagging(starts, odds.mean(axis=1), {})


def log_softmax(logits: Floats) -> Floats:
    shifted = logits - logits.max(axis=-1, keepdims=True)
    return np.asarray(shifted - np.log(np.exp(shifted).sum(axis=-1, keepdims=True)))
