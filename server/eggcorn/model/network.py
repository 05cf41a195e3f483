"""What the scorer needs of a runtime. ONNX Runtime and torch each provide it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Integers = NDArray[np.int64]


@dataclass(frozen=True)
class Layout:
    """How a model wants its input."""

    opening: list[int]
    closing: list[int]
    mask: int
    unknown: int | None
    window: int
    """The most tokens between `opening` and `closing`."""


class Screened(NamedTuple):
    """A batch that has passed the early exits."""

    guesses: dict[int, Floats]
    """For each input that left at one, by its index: the exit's odds for each token."""
    states: Callable[[Integers], Floats]
    """Runs the batch of the other inputs to its end, as `Network.states` does."""


class Network(Protocol):
    """A masked language model, split before its projection onto the vocabulary, which is most of a short pass."""

    layout: Layout
    tokenizer_json: str
    heads: dict[str, Floats]
    """The tagger's output layers, which read the final states. Empty for a model that has no adapter."""

    def states(self, tokens: Integers, rows: Integers) -> Floats:
        """Run a batch of equal lengths, and return the final states at `rows` of the flattened batch."""

    def screen(self, tokens: Integers) -> Screened:
        """Begin the tagger's pass, in which a plainly clean sentence need not go through every layer."""

    def logits(self, states: Floats) -> Floats:
        """Project each state onto the whole vocabulary."""
