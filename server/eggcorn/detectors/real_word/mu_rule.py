"""The μ rule of Zesch, Gardner and Bexte (2025): mask a set's member, and flag it if another is μ times as likely.

It judges each pair that has a μ, from the settings or from its set. `eggcorn eval` measures `passing`.
"""

import math
from collections.abc import Sequence

from eggcorn.detectors.detection import Detection, alternatives_by_odds
from eggcorn.detectors.detector import SentenceInput
from eggcorn.detectors.real_word.sites import Site, SiteFinder
from eggcorn.finding import Code
from eggcorn.language.language import Language
from eggcorn.model.cached_scorer import CachedScorer
from eggcorn.model.queries import MaskedQuery, MaskedScores
from eggcorn.settings import Sensitivity, Settings
from eggcorn.text.casing import recased

_SAFE_MU: dict[Sensitivity, float] = {"low": 3000, "normal": 300, "high": 30}
_OVERWHELMING = math.log(100)


def passing(scores: MaskedScores, written: int, mus: Sequence[float]) -> list[tuple[float, int]]:
    """The log ratio and index of each word that is over its μ times as likely as the written one, likeliest first."""
    if not scores.tokens[written]:
        return []  # The model has no opinion of a word that it cannot spell.
    comparable = scores.comparable
    ratios = [(score - comparable[written], index) for index, score in enumerate(comparable) if index != written]
    return sorted((each for each in ratios if each[0] > math.log(mus[each[1]])), key=lambda each: -each[0])


def safe_mus(scores: MaskedScores, sensitivity: Sensitivity) -> list[float]:
    """For pairs with no μ of their own: a high one, which no word meets if one outside the set is far likelier."""
    return [math.inf if scores.best - score > _OVERWHELMING else _SAFE_MU[sensitivity] for score in scores.comparable]


class MuDetector:
    codes: frozenset[Code] = frozenset({"real-word"})

    def __init__(self, language: Language, settings: Settings, takes_all_sets: bool) -> None:
        """The user's own sets are always taken, since the tagger may never have met such a pair as money and honey.

        `takes_all_sets` is for a model that has no tagger.
        """
        self._settings = settings
        takes_all = takes_all_sets or settings.mu is not None
        self._finder = SiteFinder(language, settings, lambda entry: takes_all or entry.own)

    def detect(self, inputs: Sequence[SentenceInput], model: CachedScorer) -> list[list[Detection]]:
        sentences = [recased(each.sentence) for each in inputs]
        sites = [(number, site) for number, sentence in enumerate(sentences) for site in self._finder.sites(sentence)]
        answers = model.score([_in_both_cases(site.query(sentences[number])) for number, site in sites])
        found: list[list[Detection]] = [[] for _ in inputs]
        for (number, site), scores in zip(sites, map(_in_likelier_case, answers), strict=True):
            if ranked := passing(scores, 0, self._mus(site, scores)):
                words, entries = site.candidates.words, site.candidates.entries
                alternatives = alternatives_by_odds([(words[at - 1], ratio) for ratio, at in ranked])
                entry = entries[ranked[0][1] - 1]
                detection = Detection("real-word", site.words, alternatives, note=entry.note if entry else None)
                found[number].append(detection.in_case_of(inputs[number].sentence))
        return [sorted(own, key=lambda each: -each.alternatives[0].probability) for own in found]

    def _mus(self, site: Site, scores: MaskedScores) -> list[float]:
        mus = safe_mus(scores, self._settings.sensitivity)
        for index, entry in enumerate(site.candidates.entries, 1):
            mus[index] = self._settings.mu or (entry and entry.mu) or mus[index]
        return mus


def _in_both_cases(query: MaskedQuery) -> MaskedQuery:
    """A writer who takes the wrong word may miss its capital too: "the capital in Denver"."""
    return query._replace(words=(*query.words, *(word[0].swapcase() + word[1:] for word in query.words)))


def _in_likelier_case(scores: MaskedScores) -> MaskedScores:
    """From the answer to `_in_both_cases`, one to the original query.

    The written word keeps its own case, unless the other is the likeliest form of all: case alone is no error.
    """
    count, comparable = len(scores.words) // 2, scores.comparable
    chosen = [max(index, index + count, key=comparable.__getitem__) for index in range(count)]
    if comparable[chosen[0]] < max(comparable):
        chosen[0] = 0
    return MaskedScores(
        tuple(scores.words[at] for at in chosen), tuple(scores.tokens[at] for at in chosen), scores.best
    )
