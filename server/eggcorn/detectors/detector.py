"""The one interface of all detectors. `table.py` lists them."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from eggcorn.detectors.detection import Detection
from eggcorn.detectors.non_word.misspelling import Suspect
from eggcorn.finding import Code
from eggcorn.model.cached_scorer import CachedScorer
from eggcorn.text.sentence import Sentence


class SentenceInput(NamedTuple):
    """A sentence, and what is known of it when a detector's turn comes."""

    sentence: Sentence
    suspects: tuple[Suspect, ...] = ()
    """The unknown words that may be misspellings, as the non-word detector saw them without the model."""
    earlier: tuple[Detection, ...] = ()
    """What the detectors before this one found. `second_reading.py` gives the sentence with their fixes made."""


class Detector(Protocol):
    codes: frozenset[Code]
    """Those that it can return. It is not run if all of them are disabled."""

    def detect(self, inputs: Sequence[SentenceInput], model: CachedScorer) -> list[list[Detection]]:
        """Each input's detections. They depend on that input alone, since they are cached by it.

        Several threads call this at once.
        """
