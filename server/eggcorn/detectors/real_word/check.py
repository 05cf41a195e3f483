"""The fitted real-word detector: sites and their candidates, a cheap screen, masked passes on the suspects, a decision.

It leaves the pairs that have a μ to `mu_rule.py`.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from eggcorn.detectors.detection import Detection
from eggcorn.detectors.detector import SentenceInput
from eggcorn.detectors.real_word.confidence import Confidence, pair_name
from eggcorn.detectors.real_word.decision import ScoredCandidate, strongest
from eggcorn.detectors.real_word.evidence import evidence_for, query_for
from eggcorn.detectors.real_word.mu_rule import passing, safe_mus
from eggcorn.detectors.real_word.screen import Screened, screen, screen_features
from eggcorn.detectors.real_word.sites import Site, SiteFinder
from eggcorn.detectors.real_word.traits import TraitTable
from eggcorn.finding import Code
from eggcorn.language.language import Language
from eggcorn.model.cached_scorer import CachedScorer
from eggcorn.model.queries import MaskedScores, SentenceQuery
from eggcorn.settings import Settings
from eggcorn.text.casing import recased
from eggcorn.text.sentence import Sentence, Word


class FittedDetector:
    codes: frozenset[Code] = frozenset({"real-word"})

    def __init__(self, language: Language, settings: Settings, confidence: Confidence) -> None:
        self._language = language
        self._sensitivity = settings.sensitivity
        self._confidence = confidence
        self._finder = SiteFinder(language, settings, beyond_sets=not settings.only_sets, with_mu=False)
        self._traits = TraitTable(language)

    def detect(self, inputs: Sequence[SentenceInput], model: CachedScorer) -> list[list[Detection]]:
        all_caps = [each.sentence.text.isupper() for each in inputs]
        sentences = [recased(s) if loud else s for (s, _, _), loud in zip(inputs, all_caps, strict=True)]
        sites = [self._sites(sentence, loud) for sentence, loud in zip(sentences, all_caps, strict=True)]
        numbers = [number for number, own in enumerate(sites) if own]
        queries = [SentenceQuery(sentences[n].text, tuple(site.spot for site in sites[n])) for n in numbers]
        suspects = []
        for number, skimmed in zip(numbers, model.skim(queries, self._confidence.probes), strict=True):
            features = screen_features(sites[number], skimmed, self._traits)
            passed = screen(sites[number], features, self._confidence.screen_scores(features))
            suspects += [(number, suspect) for suspect in passed]
        answers = model.score([query_for(suspect, sentences[number]) for number, suspect in suspects])
        found: list[dict[tuple[Word, ...], list[ScoredCandidate]]] = [defaultdict(list) for _ in inputs]
        for (number, suspect), scores in zip(suspects, answers, strict=True):
            for candidate in self._candidates(suspect, sentences[number], scores):
                word = candidate.word.upper() if all_caps[number] else candidate.word
                found[number][suspect.site.words].append(candidate._replace(word=word))
        return [strongest(own) for own in found]

    def _sites(self, sentence: Sentence, was_all_caps: bool) -> list[Site]:
        sites = self._finder.sites(sentence)
        if not was_all_caps:
            return sites
        # Capitals hide which words are names, so there only the sets are tried.
        listed = (site._replace(choices=site.choices.only(list(map(bool, site.choices.listings)))) for site in sites)
        return [site for site in listed if site.choices.words]

    def _candidates(self, suspect: Screened, sentence: Sentence, scores: MaskedScores) -> Iterator[ScoredCandidate]:
        choices, confidence = suspect.site.choices, self._confidence
        by_safe_rule = [index for _, index in passing(scores, 0, safe_mus(scores, self._sensitivity))]
        for index, evidence in evidence_for(suspect, sentence, scores, self._language):
            pick = suspect.picks[index - 1]
            word, entry = choices.words[pick], choices.listings[pick]
            pair, threshold = pair_name(choices.written, word), confidence.thresholds[self._sensitivity]
            log_odds = confidence.log_odds(evidence, pair)
            if evidence["ratio"] <= 0:
                # The probes alone speak for it. With less proof, they might call for the reverse after the fix.
                threshold = max(threshold, confidence.thresholds["normal"])
            margin = log_odds - threshold
            # The fit has never seen a pair like a teacher's money/honey, and would think it too far-fetched.
            if entry and entry.own and pair not in confidence.pairs and index in by_safe_rule:
                log_odds, margin = max(log_odds, 0), max(margin, evidence["ratio"])
            # Whether one or many possess is beyond the model.
            may_be_sure = not evidence["unlisted_possessive"] and log_odds > confidence.thresholds["sure"]
            yield ScoredCandidate(word, entry.note if entry else None, log_odds, margin, may_be_sure)
