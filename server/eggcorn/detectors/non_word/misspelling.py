"""A suspect word and its corrections. The model may reorder them, and it decides whether a doubtful word is flagged."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from eggcorn.detectors.detection import Detection
from eggcorn.detectors.non_word.ranking import Candidate
from eggcorn.detectors.non_word.tagged import Tagged
from eggcorn.detectors.non_word.term_classifier import PLAIN_SLIP, Suspicion
from eggcorn.detectors.non_word.weights import Features, Weights, log_softmax, sigmoid
from eggcorn.finding import Alternative
from eggcorn.model.queries import MaskedQuery, MaskedScores, ReplacementQuery
from eggcorn.text.casing import recased
from eggcorn.text.sentence import Sentence, Word

SURE_SLIP, SURE_FIX = 4.0, 0.95
"""The log odds of a slip, and the probability of its correction, from which a fix may be applied unseen."""
LEAST_ODDS = -1.0
"""The most that a document full of misspellings can make up for."""
SUGGESTIONS = 6
_USED_IN_DOCUMENT = 1.2
"""What each doubling of a correction's uses adds to its score, until the model answers."""
_NOTHING_TO_POSSESS = -5.0
"""Too rare in the training text to be fitted."""
_UNSPELLABLE = -30.0
_LIKE_NO_WORD = 0.1
_NEGLIGIBLE = 1e-5
_SPELLING_FEATURES = (
    *("zipf", "edits", "by ear", "unpronounced", "same sound", "two words", "possessive", "apostrophe only"),
    *("ending only", "term"),
)


class Correction(NamedTuple):
    word: str
    """As it would stand in the sentence."""
    candidate: Candidate
    uses: float
    """The log2 of one more than its uses in the document."""
    possesses_nothing: bool
    """At a sentence's end, countrys is a plural."""


@dataclass(frozen=True, slots=True)
class Misspelling:
    word: Word
    corrections: tuple[Correction, ...]
    """In the order of the query's words, if there is a query. A doubtful word is itself the last of those."""
    query: MaskedQuery | None
    suspicion: Suspicion
    weights: Weights
    always_flagged: bool
    may_be_sure: bool

    @property
    def is_plain(self) -> bool:
        """Whether it is flagged whatever the model says."""
        return self.always_flagged or self.suspicion.odds >= PLAIN_SLIP

    def tagger_query(self, sentence: Sentence) -> ReplacementQuery:
        """With the text that the tagger's own detector asks about, so that one pass serves both."""
        words = self.query.words[: len(self.corrections)] if self.query else ()
        return ReplacementQuery(recased(sentence).text, self.word.start, words)

    def detection(self, scores: MaskedScores | None, tagged: Tagged | None = None) -> Detection | None:
        """None if it is far likelier a name or a term. Without scores, that is judged without the model."""
        chances, odds = self.chances(scores, tagged), self.suspicion.odds
        if scores and odds < PLAIN_SLIP:
            odds = self._odds(scores, tagged) + self.suspicion.shift
        is_name = self.word.text.istitle() and max(chances, default=0.0) < _LIKE_NO_WORD
        if not self.is_plain and (odds <= LEAST_ODDS or is_name):
            return None
        merged: dict[str, float] = {}
        for correction, chance in zip(self.corrections, chances, strict=True):
            merged[correction.word] = merged.get(correction.word, 0.0) + chance
        order = sorted(merged.items(), key=lambda item: -item[1])[:SUGGESTIONS]
        slip = sigmoid(odds)
        alternatives = tuple(Alternative(word, slip * chance) for word, chance in order if chance > _NEGLIGIBLE)
        is_sure = bool(scores) and self.may_be_sure and self.suspicion.odds >= SURE_SLIP and order[0][1] >= SURE_FIX
        return Detection("non-word", (self.word,), alternatives, is_sure, margin=None if self.is_plain else odds)

    def chances(self, scores: MaskedScores | None, tagged: Tagged | None = None) -> list[float]:
        """For each correction, if the word is a slip. What they leave of 1 is the chance that none is right."""
        if scores and tagged and self.weights.tagged_ranking:
            logits = self.weights.tagged_ranking.scores(self.tagged_ranking_features(scores, tagged))
        elif scores:
            logits = self.weights.masked_ranking.scores(self.ranking_features(scores))
        else:
            logits = [found.candidate.score + _USED_IN_DOCUMENT * found.uses for found in self.corrections]
            logits.append(self._none())
        for at, found in enumerate(self.corrections):
            logits[at] += _NOTHING_TO_POSSESS * found.possesses_nothing
        return [math.exp(score) for score in log_softmax(logits)[:-1]]

    def ranking_features(self, scores: MaskedScores) -> list[Features]:
        """Of each correction, and lastly of the chance that none is meant."""
        shared = {"bias": 1.0, "errors nearby": self.suspicion.features["errors nearby"]}
        rows: list[Features] = [
            {
                **shared,
                **{name: found.candidate.features[name] for name in _SPELLING_FEATURES},
                "spelling": max(-15.0, found.candidate.score),
                "channel": max(-25.0, found.candidate.channel),
                "uses": found.uses,
                "possesses nothing": found.possesses_nothing,
                "model": max(score, _UNSPELLABLE),
                "model's best": scores.best,
                "tokens": tokens,
            }
            for found, score, tokens in zip(self.corrections, scores.words, scores.tokens, strict=False)
        ]
        return [*rows, {**shared, "none": 1.0, "spelling": self._none(), "model's best": scores.best}]

    def decision_features(self, scores: MaskedScores) -> Features:
        chances = self.chances(scores)
        first = max(range(len(chances)), key=chances.__getitem__)
        candidate, fit = self.corrections[first].candidate, max(scores.comparable[first], _UNSPELLABLE)
        own = max(scores.comparable[-1], 2 * _UNSPELLABLE)
        return {
            **self.suspicion.features,
            "odds": self.suspicion.odds - self.suspicion.shift,
            "none fits": math.log(max(1e-4, 1 - sum(chances))),
            "first: chance": chances[first],
            "first: fit": fit,
            "first: fit against the best": fit - scores.best,
            "first: fit against its frequency": fit - (candidate.zipf - 9) * math.log(10),
            "first: fit and channel": fit + max(-25.0, candidate.channel),
            "own fit": own,
            "own fit against the first's": max(-20.0, own - fit),
            "own tokens": scores.tokens[-1],
            "first: tokens": scores.tokens[first],
            "first: edits": candidate.edits,
            "first: ending only": candidate.features["ending only"],
        }

    def tagged_ranking_features(self, scores: MaskedScores, tagged: Tagged) -> list[Features]:
        rows = self.ranking_features(scores)
        return tagged.ranking_features(rows, log_softmax(self.weights.masked_ranking.scores(rows)))

    def tagged_decision_features(self, scores: MaskedScores, tagged: Tagged) -> Features:
        masked, chances = self.decision_features(scores), self.chances(scores, tagged)
        return tagged.decision_features(masked, self.weights.masked_decision.score(masked), chances)

    def _odds(self, scores: MaskedScores, tagged: Tagged | None) -> float:
        if tagged and self.weights.tagged_decision:
            return self.weights.tagged_decision.score(self.tagged_decision_features(scores, tagged))
        return self.weights.masked_decision.score(self.decision_features(scores))

    def _none(self) -> float:
        return math.log(max(1e-6, 1 - sum(math.exp(found.candidate.score) for found in self.corrections)))


@dataclass(frozen=True, slots=True)
class Settled:
    """A finding that has no question for the model, and is never fixed unseen."""

    found: Detection
    query: None = None
    is_plain: bool = True

    @property
    def word(self) -> Word:
        return self.found.words[0]

    def detection(self, scores: MaskedScores | None, tagged: Tagged | None = None) -> Detection:
        return self.found


Suspect = Misspelling | Settled
