"""The question that the checks put to the model, and its answer. Both are plain values, fit for a cache."""

from typing import NamedTuple


class Gap(NamedTuple):
    """How likely is each of `words` between `left` and `right`? Spaces belong to the context, not to the words."""

    left: str
    words: tuple[str, ...]
    right: str


class GapScores(NamedTuple):
    """Natural-log probabilities."""

    words: tuple[float, ...]
    """One for each of the gap's words."""
    tokens: tuple[int, ...]
    """How many tokens each word has. Zero, with a score of minus infinity, means that the model cannot spell it."""
    best: float
    """The score of the model's own best guess, from its whole vocabulary."""
