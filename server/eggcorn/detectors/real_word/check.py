"""The real-word check: sites and their candidates, a cheap screen, masked passes on the suspects, a decision.

A pair with a μ, from the settings or its set, is judged by the paper's plain rule on its sentence alone. Every other
candidate is judged by the confidence model or, for a model that has none, by the safe rule.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from eggcorn.detectors.detection import Detection
from eggcorn.detectors.real_word import rules
from eggcorn.detectors.real_word.confidence import Confidence, load_confidence, pair_name
from eggcorn.detectors.real_word.evidence import evidence_for, gap_for
from eggcorn.detectors.real_word.listings import SetEntry
from eggcorn.detectors.real_word.rivals import ScoredCandidate, verdicts_on
from eggcorn.detectors.real_word.screen import Screened, screen, screen_features
from eggcorn.detectors.real_word.sites import Site, SiteFinder
from eggcorn.detectors.real_word.traits import TraitTable
from eggcorn.language.language import Language, data_folder
from eggcorn.model.cached_scorer import CachedScorer
from eggcorn.model.queries import MaskedQuery, MaskedScores, SentenceQuery
from eggcorn.settings import Settings
from eggcorn.text.casing import recased
from eggcorn.text.sentence import Sentence, Word


class Place(NamedTuple):
    """A sentence among those of its passage."""

    sentences: Sequence[Sentence]
    at: int

    @property
    def sentence(self) -> Sentence:
        return self.sentences[self.at]


class Rivalry(NamedTuple):
    place: int
    words: tuple[Word, ...]
    rival: ScoredCandidate


class RealWordCheck:
    def __init__(self, language: Language, settings: Settings, model: str) -> None:
        self._language = language
        self._settings = settings
        self._confidence = load_confidence(data_folder(language.code), model)
        self._finder = SiteFinder(language, settings, self._confidence is not None and not settings.only_sets)
        self._traits = TraitTable(language)
        self._has_mu = bool(settings.mu) or any(own.mu for own in settings.sets)

    def detections(self, places: Sequence[Place], answers: CachedScorer) -> list[list[Detection]]:
        """The errors in each place's sentence."""
        all_caps = [place.sentence.text.isupper() for place in places]
        places = [Place([recased(p.sentence)], 0) if loud else p for p, loud in zip(places, all_caps, strict=True)]
        ruled = [self._finder.sites(place.sentence) for place in places]
        # Capitals hide which words are names, so there only the sets are tried.
        ruled = [_narrowed(sites, bool) if loud else sites for sites, loud in zip(ruled, all_caps, strict=True)]
        rivalries: list[Rivalry] = []
        if self._confidence:
            weighed = [self._with_mu(sites, False) for sites in ruled]
            ruled = [self._with_mu(sites, True) for sites in ruled]
            rivalries += self._by_confidence(places, weighed, answers, self._confidence)
        rivalries += self._by_rule(places, ruled, answers)
        found: list[dict[tuple[Word, ...], list[ScoredCandidate]]] = [defaultdict(list) for _ in places]
        for place, words, rival in rivalries:
            found[place][words].append(rival._replace(word=rival.word.upper()) if all_caps[place] else rival)
        return [verdicts_on(own) for own in found]

    def _with_mu(self, sites: list[Site], wanted: bool) -> list[Site]:
        """The sites with just those candidates that have a μ, or just those that have none."""
        if not self._has_mu:
            return [] if wanted else sites
        return _narrowed(sites, lambda listing: bool(listing and (self._settings.mu or listing.mu)) == wanted)

    def _by_rule(self, places: Sequence[Place], sites: list[list[Site]], answers: CachedScorer) -> Iterator[Rivalry]:
        asked = [(number, site) for number, own in enumerate(sites) for site in own]
        gaps = [_lone_gap(places[number].sentence, site) for number, site in asked]
        for (number, site), scores in zip(asked, answers.score(gaps), strict=True):
            for candidate, (word, listing) in enumerate(zip(site.choices.words, site.choices.listings, strict=True), 1):
                assert listing
                if (
                    rules.passes_plain_rule(scores, candidate, mu)
                    if (mu := self._settings.mu or listing.mu)
                    else rules.passes_safe_rule(scores, candidate, self._settings.sensitivity)
                ):
                    rival = ScoredCandidate(word, listing.note, rules.log_ratio(scores, candidate), -math.inf)
                    yield Rivalry(number, site.words, rival)

    def _by_confidence(
        self, places: Sequence[Place], sites: list[list[Site]], answers: CachedScorer, confidence: Confidence
    ) -> Iterator[Rivalry]:
        numbers = [number for number, own in enumerate(sites) if own]
        skims = [skim_for(places[number].sentence, sites[number]) for number in numbers]
        suspects = []
        for number, skimmed in zip(numbers, answers.skim(skims, confidence.probes), strict=True):
            features = screen_features(sites[number], skimmed, self._traits)
            suspects += [(number, one) for one in screen(sites[number], features, confidence.screen_scores(features))]
        gaps = [gap_for(suspect, *places[number]) for number, suspect in suspects]
        for (number, suspect), scores in zip(suspects, answers.score(gaps), strict=True):
            for rival in self._rivals(suspect, places[number].sentence, scores, confidence):
                yield Rivalry(number, suspect.site.words, rival)

    def _rivals(
        self, suspect: Screened, sentence: Sentence, scores: MaskedScores, confidence: Confidence
    ) -> Iterator[ScoredCandidate]:
        choices = suspect.site.choices
        written, sensitivity = choices.written, self._settings.sensitivity
        for candidate, evidence in evidence_for(suspect, sentence, scores, self._language):
            pick = suspect.picks[candidate - 1]
            word, listing = choices.words[pick], choices.listings[pick]
            pair, threshold = pair_name(written, word), confidence.thresholds[sensitivity]
            log_odds = confidence.log_odds(evidence, pair)
            if evidence["ratio"] <= 0:
                # The probes alone speak for it. With less proof, they might call for the reverse after the fix.
                threshold = max(threshold, confidence.thresholds["normal"])
            # The fit has never seen a pair like a teacher's money/honey, and would think it too far-fetched.
            is_unfamiliar = listing and listing.own and pair not in confidence.pairs
            if is_unfamiliar and rules.passes_safe_rule(scores, candidate, sensitivity):
                log_odds, threshold = max(log_odds, 0), -math.inf
            # Whether one or many possess is beyond the model.
            sure = math.inf if evidence["unlisted_possessive"] else confidence.thresholds["sure"]
            note = listing.note if listing else None
            yield ScoredCandidate(word, note, log_odds, threshold, sure)


def skim_for(sentence: Sentence, sites: Sequence[Site]) -> SentenceQuery:
    return SentenceQuery(sentence.text, tuple(site.spot for site in sites))


def _narrowed(sites: list[Site], keeps: Callable[[SetEntry | None], bool]) -> list[Site]:
    narrowed = (Site(words, choices.only(list(map(keeps, choices.listings)))) for words, choices in sites)
    return [site for site in narrowed if site.choices.words]


def _lone_gap(sentence: Sentence, site: Site) -> MaskedQuery:
    start, end, words = site.spot
    return MaskedQuery(sentence.text[:start], (site.choices.written, *words), sentence.text[end:])
