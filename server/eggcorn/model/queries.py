"""The questions that the detectors put to the model, and its answers. All are plain values, fit for a cache."""

from typing import NamedTuple

_PER_EXTRA_TOKEN = 2.0
"""Models seldom meet two masks in a row, and undervalue what they put there. Chosen with `eggcorn eval`."""


class MaskedQuery(NamedTuple):
    """How likely is each of `words` between `left` and `right`? Spaces belong to the context, not to the words."""

    left: str
    words: tuple[str, ...]
    right: str
    window: int = 70
    """The most tokens of context. A side that has less than its half leaves the rest to the other."""


class MaskedScores(NamedTuple):
    """Natural-log probabilities."""

    words: tuple[float, ...]
    """One for each of the query's words."""
    tokens: tuple[int, ...]
    """How many tokens each word has. Zero, with a score of minus infinity, means that the model cannot spell it."""
    best: float
    """The score of the model's own best guess, from its whole vocabulary."""

    @property
    def comparable(self) -> tuple[float, ...]:
        """`words`, made fair between words of unequal length. The ratio that μ bounds is taken from these."""
        return tuple(score + _PER_EXTRA_TOKEN * (n - 1) for score, n in zip(self.words, self.tokens, strict=True))


class ReplacementQuery(NamedTuple):
    """If the word at `start` in `text` is wrong, how likely is each of `words` to be what was meant?"""

    text: str
    start: int
    words: tuple[str, ...]
