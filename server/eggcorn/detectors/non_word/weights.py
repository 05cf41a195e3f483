"""The fitted numbers of the non-word check. Each model is linear: a weight for each named feature."""

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

FILE = "non-word.json"

Features = Mapping[str, float]


@dataclass(frozen=True, eq=False)
class Weights:
    ranking: Features
    """Scores a candidate by its spelling alone."""
    context: Features
    """Scores it again once the model has read the sentence."""
    lower_case: Features
    """Gives the log odds that an unknown word in lower case is a slip."""
    capitalised: Features
    """The same for a word with a capital."""
    sure: Features
    """Gives the log odds that the first suggestion is right."""


PLAIN = Weights(
    ranking={"channel": 0.5, "zipf": 1.0, "two words": -3.0, "capital added": -2.0, "guess rank": -0.5},
    context={"spelling": 1.0, "model": 0.7},
    lower_case={"bias": 3.0, "recurs": -4.0, "recurs and one edit": 4.0},
    capitalised={"bias": -5.0, "opens sentence": 3.0, "one edit": 3.0, "short": -3.0, "beside a capital": -3.0},
    sure={"bias": -10.0},
)
"""For a language with no fitted weights: capitals mean names, and no fix is sure."""


def load_weights(folder: Path) -> Weights:
    file = folder / FILE
    return Weights(**json.loads(file.read_text(encoding="utf-8"))) if file.exists() else PLAIN


def weigh(weights: Features, features: Features) -> float:
    return sum(weight * features.get(name, 0.0) for name, weight in weights.items())


def shares(scores: Sequence[float]) -> list[float]:
    """Probabilities in proportion to the exponentials of the scores."""
    top = max(scores, default=0.0)
    odds = [math.exp(score - top) for score in scores]
    return [value / sum(odds) for value in odds]
