"""The non-word check's fit: small networks over named features. `training.non_word.fit` writes it."""

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

FILE = "non-word.json"

Features = Mapping[str, float]


@dataclass(frozen=True, eq=False)
class Perceptron:
    """A linear model plus one hidden layer. A feature that is left out counts as 0."""

    inputs: Mapping[str, Sequence[float]]
    """For each feature, its linear weight and then its weight in each hidden unit."""
    outputs: Sequence[float] = ()

    def scores(self, rows: Sequence[Features]) -> list[float]:
        values = np.array([[row.get(name, 0.0) for name in self.inputs] for row in rows], float)
        sums = values.reshape(len(rows), len(self.inputs)) @ self._matrix
        scores: list[float] = (sums[:, 0] + np.tanh(sums[:, 1:]) @ np.array(self.outputs)).tolist()
        return scores

    def score(self, features: Features) -> float:
        return self.scores([features])[0]

    @cached_property
    def _matrix(self) -> NDArray[np.float64]:
        return np.array(list(self.inputs.values()))


@dataclass(frozen=True, eq=False)
class Weights:
    ranking: Perceptron
    """Scores a candidate by its spelling alone."""
    decision: Perceptron
    """Gives the log odds that an unknown word is a slip, without the model."""
    masked_ranking: Perceptron
    """These two do the same once the model has answered a masked query."""
    masked_decision: Perceptron
    tagged_ranking: Perceptron | None = None
    """And these once the model's tagger has answered too."""
    tagged_decision: Perceptron | None = None
    tagger: str | None = None
    """The stamp of the adapter that they were fitted to."""


def _linear(weights: Features) -> Perceptron:
    return Perceptron({name: [weight] for name, weight in weights.items()})


PLAIN = Weights(
    ranking=_linear(
        {"channel": 0.5, "zipf": 1.0, "two words": -3.0, "capital added": -2.0, "guess rank": -0.5, "none": -6.0}
    ),
    decision=_linear(
        {
            "bias": 3.0,
            "recurs": -4.0,
            "recurs and one edit": 4.0,
            "has a capital": -8.0,
            "forced capital": 3.0,
            "capital and one edit": 3.0,
            "capital and short": -3.0,
            "capital beside a capital": -3.0,
        }
    ),
    masked_ranking=_linear({"spelling": 1.0, "uses": 1.2, "model": 0.7, "none": -9.0}),
    masked_decision=_linear({"odds": 1.0}),
)
"""For a language with no fitted weights: capitals mean names, and the odds never suffice for a sure fix."""


def load_weights(folder: Path) -> Weights:
    if not (folder / FILE).exists():
        return PLAIN
    fitted = json.loads((folder / FILE).read_text(encoding="utf-8"))
    tagger = fitted.pop("tagger", None)
    return Weights(**{name: Perceptron(**fields) for name, fields in fitted.items()}, tagger=tagger)


def log_softmax(scores: Sequence[float]) -> list[float]:
    top = max(scores, default=0.0)
    total = sum(math.exp(score - top) for score in scores)
    return [score - top - math.log(total) for score in scores]


def sigmoid(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2
