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
        queries = [suspect.query for each in inputs for suspect in each.suspects if suspect.query]
        scores = iter(model.score(queries))
        return [
            [found for own in each.suspects if (found := own.detection(next(scores) if own.query else None))]
            for each in inputs
        ]
