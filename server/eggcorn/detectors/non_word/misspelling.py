"""A flagged word and its corrections, which the model may put in a better order."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from eggcorn.detectors.detection import Detection
from eggcorn.detectors.non_word.weights import Weights, shares, weigh
from eggcorn.finding import Alternative
from eggcorn.model.queries import MaskedQuery, MaskedScores
from eggcorn.text.sentence import Word

SURE = 3.5
"""The log odds, both of a slip and of the right fix, from which a fix may be applied unseen."""
_UNSPELLABLE = -40.0
_NEGLIGIBLE = 1e-5


class Correction(NamedTuple):
    word: str
    """As it would stand in the sentence."""
    score: float
    """By its spelling and its uses in the document."""
    zipf: float
    edits: int


@dataclass(frozen=True, slots=True)
class Misspelling:
    words: tuple[Word, ...]
    corrections: tuple[Correction, ...]
    """In the order of the gap's words, if there is a gap."""
    gap: MaskedQuery | None
    slip_odds: float
    """The log odds that it is a slip at all. Minus infinity if no fix of it is ever sure."""
    weights: Weights

    def detection(self, scores: MaskedScores | None) -> Detection:
        chances = self.chances(scores)
        merged: dict[str, float] = {}
        for correction, chance in zip(self.corrections, chances, strict=True):
            merged[correction.word] = merged.get(correction.word, 0.0) + chance
        order = sorted(merged.items(), key=lambda item: -item[1])
        alternatives = tuple(Alternative(word, chance) for word, chance in order if chance > _NEGLIGIBLE)
        sure = (
            scores is not None
            and self.slip_odds >= SURE
            and weigh(self.weights.sure, self.sure_features(scores, chances)) >= SURE
        )
        return Detection("non-word", self.words, alternatives, sure)

    def chances(self, scores: MaskedScores | None) -> list[float]:
        if scores is None:
            return shares([correction.score for correction in self.corrections])
        return shares([weigh(self.weights.context, features) for features in self.context_features(scores)])

    def context_features(self, scores: MaskedScores) -> list[dict[str, float]]:
        return [
            {"spelling": correction.score, "model": max(score, _UNSPELLABLE), "tokens": tokens, "zipf": correction.zipf}
            for correction, score, tokens in zip(self.corrections, scores.words, scores.tokens, strict=True)
        ]

    def sure_features(self, scores: MaskedScores, chances: list[float]) -> dict[str, float]:
        first = chances.index(max(chances))
        return {
            "bias": 1.0,
            "lead": math.log(chances[first] / max(1e-4, 1 - chances[first])),
            "fit": max(scores.words[first], _UNSPELLABLE) - scores.best,
            "edits": self.corrections[first].edits,
            "slip": min(self.slip_odds, 8.0),
        }
