"""The non-word detector, in its two stages.

`suspects` needs no model, and alone among detectors may look at the rest of the document. `at_once` says which of
them to show before the model has answered. `detect` has the last word, and replaces those.
"""

from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

from eggcorn.detectors.detection import Detection
from eggcorn.detectors.detector import SentenceInput
from eggcorn.detectors.non_word.check import NonWordCheck
from eggcorn.detectors.non_word.misspelling import Misspelling
from eggcorn.finding import Code
from eggcorn.language.language import Language
from eggcorn.model.cached_scorer import CachedScorer
from eggcorn.text.sentence import Sentence, Word


class PassageContext(NamedTuple):
    """What a passage's suspects may depend on. Look-ups are noted, and are done again when their answers change."""

    vocabulary: Mapping[str, int]
    """How often the document's prose has each word."""
    code_words: Container[str]
    flag_unknown: bool


class NonWordDetector:
    codes: frozenset[Code] = frozenset({"non-word"})

    def __init__(self, language: Language) -> None:
        self._check = NonWordCheck(language)
        self.unknown_words = self._check.unknown_words
        self.foreign_words = self._check.foreign_words

    def suspects(self, sentence: Sentence, unknown: Sequence[Word], context: PassageContext) -> tuple[Misspelling, ...]:
        """The model's work is cached by these, so equal values must compare and hash as equal."""
        found = (self._check.misspelling(word, sentence, context.vocabulary, context.flag_unknown) for word in unknown)
        return tuple(filter(None, found))

    def at_once(self, suspects: Sequence[Misspelling]) -> list[Detection]:
        return [suspect.detection(None) for suspect in suspects]

    def detect(self, inputs: Sequence[SentenceInput], model: CachedScorer) -> list[list[Detection]]:
        queries = [suspect.gap for each in inputs for suspect in each.suspects if suspect.gap]
        scores = iter(model.score(queries))
        return [
            [suspect.detection(next(scores) if suspect.gap else None) for suspect in each.suspects] for each in inputs
        ]
