"""A flagged word and its corrections, which the model may put in a better order."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from eggcorn.finding import Alternative
from eggcorn.model.gap import Gap, GapScores
from eggcorn.spelling.verdict import Verdict
from eggcorn.spelling.weights import Weights, shares, weigh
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
    gap: Gap | None
    slip_odds: float
    """The log odds that it is a slip at all. Minus infinity if no fix of it is ever sure."""
    weights: Weights

    def verdict(self, scores: GapScores | None) -> Verdict:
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
        return Verdict("non-word", self.words, alternatives, sure)

    def chances(self, scores: GapScores | None) -> list[float]:
        if scores is None:
            return shares([correction.score for correction in self.corrections])
        return shares([weigh(self.weights.context, features) for features in self.context_features(scores)])

    def context_features(self, scores: GapScores) -> list[dict[str, float]]:
        return [
            {"spelling": correction.score, "model": max(score, _UNSPELLABLE), "tokens": tokens, "zipf": correction.zipf}
            for correction, score, tokens in zip(self.corrections, scores.words, scores.tokens, strict=True)
        ]

    def sure_features(self, scores: GapScores, chances: list[float]) -> dict[str, float]:
        first = chances.index(max(chances))
        return {
            "bias": 1.0,
            "lead": math.log(chances[first] / max(1e-4, 1 - chances[first])),
            "fit": max(scores.words[first], _UNSPELLABLE) - scores.best,
            "edits": self.corrections[first].edits,
            "slip": min(self.slip_odds, 8.0),
        }
