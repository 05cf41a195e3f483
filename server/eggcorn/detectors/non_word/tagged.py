"""What a model's tagger adds about a suspect word. Unlike a masked query, it sees the word as it was written."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from eggcorn.detectors.non_word.weights import Features
from eggcorn.model.cached_scorer import CachedScorer
from eggcorn.model.queries import ReplacementQuery
from eggcorn.model.tagging import Doubt

_UNLIKELY, _FAR_BEHIND = -25.0, -12.0
_STILL_TELLING = (
    *("odds", "has a capital", "forced capital", "beside capital", "errors nearby", "uses", "zipf", "length"),
    *("term's spread", "software term", "first: fit", "first: fit against the best", "first: edits", "own fit"),
    "misbuilt",
)
"""The few features that are weighed again beside the tagger's. There is little text that it never saw to fit on."""


class Tagged(NamedTuple):
    doubt: Doubt
    replacements: tuple[float, ...]
    """The log probability of each correction. There are none if the tagger has no doubt of the word."""

    def ranking_features(self, masked: Sequence[Features], log_chances: Sequence[float]) -> list[Features]:
        """From the rows and the results of the masked ranking, whose last option is that no correction is meant."""
        scores = [max(_UNLIKELY, score) for score in self.replacements]
        best = max(scores, default=0.0)
        own = [{"tagger": score, "tagger: behind": max(_FAR_BEHIND, score - best)} for score in scores]
        own += [{}] * (len(masked) - len(own))
        shared = {"tagger's best": best, "untagged": not scores, "replace": self.doubt.replace}
        return [
            {**row, **shared, **added, "masked": max(_FAR_BEHIND, log_chance)}
            for row, added, log_chance in zip(masked, own, log_chances, strict=True)
        ]

    def decision_features(self, masked: Features, odds: float, chances: Sequence[float]) -> Features:
        """From the features and the result of the masked decision."""
        first = max(range(len(chances)), key=chances.__getitem__)
        return {
            **{name: masked.get(name, 0.0) for name in _STILL_TELLING},
            "bias": 1.0,
            "masked odds": odds,
            "replace": self.doubt.replace,
            "join": self.doubt.join,
            "first: chance": chances[first],
            "none fits": math.log(max(1e-4, 1 - sum(chances))),
            "first: tagger": max(_FAR_BEHIND, self.replacements[first]) if self.replacements else _FAR_BEHIND,
        }


def ask_tagger(queries: Sequence[ReplacementQuery], model: CachedScorer) -> list[Tagged | None]:
    """None where the tagger did not read the word, as past its window."""
    taggings = model.tag([query.text for query in queries])
    return [
        Tagged(doubt, replacements or ()) if (doubt := tagging.doubt(query.start)) else None
        for query, tagging, replacements in zip(queries, taggings, model.replacements(queries), strict=True)
    ]
