"""The non-word detector, in its two stages.

`suspects` needs no model, and alone among detectors may look at the rest of the document. `at_once` says which of
them to show before the model has answered. `detect` has the last word, and replaces those.
"""

from collections.abc import Sequence

from eggcorn.detectors.detection import Detection
from eggcorn.detectors.detector import SentenceInput
from eggcorn.detectors.non_word.check import NonWordCheck
from eggcorn.detectors.non_word.context import PassageContext
from eggcorn.detectors.non_word.misspelling import Suspect
from eggcorn.detectors.non_word.revision import revised
from eggcorn.detectors.non_word.tagged import Tagged, ask_tagger
from eggcorn.finding import Code
from eggcorn.language.language import Language
from eggcorn.model.cached_scorer import CachedScorer
from eggcorn.text.sentence import Sentence, Word


class NonWordDetector:
    codes: frozenset[Code] = frozenset({"non-word"})

    def __init__(self, language: Language) -> None:
        self._check = NonWordCheck(language)
        self.unknown_words = self._check.unknown_words
        self.foreign_words = self._check.foreign_words

    def suspects(self, sentence: Sentence, unknown: Sequence[Word], context: PassageContext) -> tuple[Suspect, ...]:
        """The model's work is cached by these, so equal values must compare and hash as equal."""
        found = (self._check.misspelling(word, sentence, context) for word in unknown)
        return tuple(filter(None, found))

    def at_once(self, suspects: Sequence[Suspect]) -> list[Detection]:
        """A doubtful word waits for the model, so that no squiggle comes only to go again."""
        return self.without_model([suspect for suspect in suspects if suspect.is_plain or not suspect.query])

    def without_model(self, suspects: Sequence[Suspect]) -> list[Detection]:
        return [found for suspect in suspects if (found := suspect.detection(None))]

    def detect(self, inputs: Sequence[SentenceInput], model: CachedScorer) -> list[list[Detection]]:
        asked = [(each.sentence, own) for each in inputs for own in each.suspects if own.query is not None]
        scores = model.score([own.query for _, own in asked if own.query])
        tagged: Sequence[Tagged | None] = [None] * len(asked)
        if is_fitted := model.tagger and model.tagger == self._check.weights.tagger:
            tagged = ask_tagger([own.tagger_query(sentence) for sentence, own in asked], model)
        answers = zip(scores, tagged, strict=True)
        detections = [
            [found for own in each.suspects if (found := own.detection(*next(answers) if own.query else (None, None)))]
            for each in inputs
        ]
        return revised([each.sentence for each in inputs], detections, model) if is_fitted else detections
