"""The two checks and their model, set up for one choice of settings, and the work that they do on a passage."""

import logging
import threading
import traceback
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from cachetools import LRUCache, cached

from eggcorn.detectors.detection import Detection
from eggcorn.detectors.non_word.check import NonWordCheck
from eggcorn.detectors.real_word.check import Place, RealWordCheck
from eggcorn.language.language import load_language
from eggcorn.model.cached_scorer import CachedScorer
from eggcorn.model.queries import MaskedQuery, MaskedScores
from eggcorn.settings import Settings
from eggcorn.text.segmenter import Segmenter
from eggcorn.text.sentence import Sentence, Word

log = logging.getLogger(__name__)

_REMEMBERED_CHARACTERS = 150_000


@dataclass(eq=False, slots=True)
class Analysis:
    """What is known about one passage's text, wherever it stands. The model's part fills in over time."""

    sentences: tuple[Sentence, ...]
    unknown: tuple[tuple[int, Word], ...]
    """The words outside the lexicon, each with its sentence's index."""
    counts: Counter[str]
    unsettled: set[int]
    """The sentences that the real-word check has yet to see."""
    real_words: dict[int, list[Detection]] = field(default_factory=dict)
    scores: dict[MaskedQuery, MaskedScores | None] = field(default_factory=dict)
    """The model's answers about misspellings. None where it failed."""
    revision: int = 0
    """Rises after each change to the two above."""
    has_failed: bool = False
    """Whether the model failed on a sentence, so that findings may be missing."""


class Task(NamedTuple):
    """The model's work on one sentence."""

    analysis: Analysis
    sentence: int
    gaps: tuple[MaskedQuery, ...]

    @property
    def text(self) -> str:
        return self.analysis.sentences[self.sentence].text


class Engine:
    def __init__(self, settings: Settings, load_model: Callable[[Settings], CachedScorer]) -> None:
        self._settings = settings
        self._load_model = load_model
        self.language = load_language(settings.language, settings.dictionary)
        self.non_word = NonWordCheck(self.language)
        self._segmenter = Segmenter(self.language.code)
        remembered: LRUCache[object, Analysis] = LRUCache(_REMEMBERED_CHARACTERS, getsizeof=_size)
        self.analyse = cached(remembered, lock=threading.Lock())(self._analyse)

    @cached_property
    def real_word(self) -> RealWordCheck:
        return RealWordCheck(self.language, self._settings, self._settings.model_name())

    def load(self) -> CachedScorer:
        """The model, loaded if need be."""
        return self._load_model(self._settings)

    def run_batch(self, tasks: Sequence[Task]) -> None:
        """Do the tasks in one batch. A sentence that fails costs only itself."""
        answers, real_word = self.load(), self.real_word
        try:
            unsettled = list(
                dict.fromkeys((t.analysis, t.sentence) for t in tasks if t.sentence in t.analysis.unsettled)
            )
            detections = real_word.detections(
                [Place(analysis.sentences, index) for analysis, index in unsettled], answers
            )
            scores = iter(answers.score([gap for task in tasks for gap in task.gaps]))
        except Exception as error:
            if len(tasks) > 1:
                for task in tasks:
                    self.run_batch([task])
                return
            # The error's own message might quote the document.
            log.error(
                "A sentence failed with %s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__))
            )
            tasks[0].analysis.has_failed = True
            detections, scores = [[]] * len(unsettled), iter(())
        for task in tasks:
            task.analysis.scores.update((gap, next(scores, None)) for gap in task.gaps)
            task.analysis.revision += 1
        for (analysis, index), found in zip(unsettled, detections, strict=True):
            if found:
                analysis.real_words[index] = found
                analysis.revision += 1
            analysis.unsettled.discard(index)

    def _analyse(self, passage: str) -> Analysis:
        found = ((sentence, self.non_word.unknown_words(sentence)) for sentence in self._segmenter.sentences(passage))
        kept = [(sentence, words) for sentence, words in found if not self.non_word.is_foreign(sentence, words)]
        sentences = tuple(sentence for sentence, _ in kept)
        unknown = tuple((index, word) for index, (_, words) in enumerate(kept) for word in words)
        counts = Counter(word.text for sentence in sentences for word in sentence.words)
        return Analysis(sentences, unknown, counts, set(range(len(sentences))))


def _size(analysis: Analysis) -> int:
    """In characters, with an allowance for what even the shortest has."""
    return 50 + sum(len(sentence.text) for sentence in analysis.sentences)
