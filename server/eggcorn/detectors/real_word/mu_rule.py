"""The μ rule of Zesch, Gardner and Bexte (2025): mask a set's member, and flag it if another is μ times as likely.

It judges each pair that has a μ, from the settings or from its set. `eggcorn eval` measures `passing`.
"""

import math
from collections import defaultdict
from collections.abc import Sequence

from eggcorn.detectors.detection import Detection
from eggcorn.detectors.detector import SentenceInput
from eggcorn.detectors.real_word.decision import ScoredCandidate, alternatives_of
from eggcorn.detectors.real_word.sites import Site, SiteFinder
from eggcorn.finding import Code
from eggcorn.language.language import Language
from eggcorn.model.cached_scorer import CachedScorer
from eggcorn.model.queries import MaskedScores
from eggcorn.settings import Sensitivity, Settings
from eggcorn.text.casing import recased
from eggcorn.text.sentence import Word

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
        """With `takes_all_sets`, for a model that has no better detector, pairs with no μ get a safe one."""
        self._settings = settings
        self._finder = SiteFinder(language, settings, beyond_sets=False, with_mu=None if takes_all_sets else True)

    def detect(self, inputs: Sequence[SentenceInput], model: CachedScorer) -> list[list[Detection]]:
        sentences = [recased(each.sentence) if each.sentence.text.isupper() else each.sentence for each in inputs]
        sites = [(number, site) for number, sentence in enumerate(sentences) for site in self._finder.sites(sentence)]
        answers = model.score([site.query(sentences[number]) for number, site in sites])
        flagged: list[dict[tuple[Word, ...], list[ScoredCandidate]]] = [defaultdict(list) for _ in inputs]
        for (number, site), scores in zip(sites, answers, strict=True):
            for candidate in self._candidates(site, scores):
                is_all_caps = inputs[number].sentence.text.isupper()
                word = candidate.word.upper() if is_all_caps else candidate.word
                flagged[number][site.words].append(candidate._replace(word=word))
        return [
            [
                Detection("real-word", words, alternatives_of(candidates), note=candidates[0].note)
                for words, candidates in sorted(own.items(), key=lambda item: -item[1][0].log_odds)
            ]
            for own in flagged
        ]

    def _candidates(self, site: Site, scores: MaskedScores) -> list[ScoredCandidate]:
        words, entries = site.choices.words, site.choices.listings
        mus = safe_mus(scores, self._settings.sensitivity)
        for index, entry in enumerate(entries, 1):
            mus[index] = self._settings.mu or (entry and entry.mu) or mus[index]
        notes = [entry.note if entry else None for entry in entries]
        return [ScoredCandidate(words[at - 1], notes[at - 1], ratio) for ratio, at in passing(scores, 0, mus)]
