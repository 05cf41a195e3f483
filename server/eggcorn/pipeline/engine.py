"""The detectors and their model, set up for one language and one choice of settings."""

import logging
import threading
import traceback
from collections import Counter, deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple
from weakref import WeakValueDictionary

from cachetools import LRUCache, cached

from eggcorn.detectors.detection import Detection
from eggcorn.detectors.detector import Detector, SentenceInput
from eggcorn.detectors.non_word.detector import NonWordDetector
from eggcorn.detectors.table import detectors_for
from eggcorn.errors import ModelUnavailable
from eggcorn.language.foreign import in_other_script
from eggcorn.language.language import load_language
from eggcorn.model.cached_scorer import CachedScorer
from eggcorn.settings import Settings
from eggcorn.text.segmenter import Segmenter
from eggcorn.text.sentence import Sentence, Word

log = logging.getLogger(__name__)

ModelUse = Literal["required", "optional", "none"]
"""Without its model, an engine finds the plain misspellings."""

_REMEMBERED_CHARACTERS = 150_000
_REMEMBERED_TASKS = 1500


@dataclass(frozen=True, eq=False, slots=True)
class Analysis:
    """What follows from a passage's text alone, wherever it stands."""

    sentences: tuple[Sentence, ...]
    unknown: tuple[tuple[Word, ...], ...]
    """For each sentence, its words outside the lexicon."""
    counts: Counter[str]
    foreign: frozenset[Word]
    """The words in another language. A sentence that has no others is not among `sentences`."""
    letters: int
    """Of the words that are checked."""
    foreign_letters: int
    is_surely_own: bool
    """Whether a sentence has several words of our language, as a foreign heading has not."""


class SentenceResult(NamedTuple):
    detections: Sequence[Detection]
    """In the order of their detectors."""
    has_failed: bool = False
    """Whether a detector failed, so that only the plain misspellings are here."""


@dataclass(eq=False, slots=True, weakref_slot=True)
class Task:
    """The model's work on one sentence, as a future. Every passage that has the sentence shares it."""

    engine: "Engine"
    input: SentenceInput
    result: SentenceResult | None = None
    """Set by `scheduling.py`, and never changed."""

    @property
    def text(self) -> str:
        return self.input.sentence.text


class Engine:
    def __init__(self, settings: Settings, load_model: Callable[[Settings], CachedScorer], use: ModelUse) -> None:
        self.lacks_model = use == "none"
        self._needs_model = use == "required"
        self._settings = settings
        self._load_model = load_model
        self.language = load_language(settings.language, settings.dictionary)
        self.non_word = NonWordDetector(self.language)
        self._segmenter = Segmenter(self.language.code)
        self._lock = threading.Lock()
        remembered: LRUCache[object, Analysis] = LRUCache(_REMEMBERED_CHARACTERS, getsizeof=_size)
        self.analyse = cached(remembered, lock=self._lock)(self._analyse)
        self._tasks: WeakValueDictionary[SentenceInput, Task] = WeakValueDictionary()
        self._recent_tasks: deque[Task] = deque(maxlen=_REMEMBERED_TASKS)
        """A task lives as long as a document has its sentence. These outlive that, for an undo or the next file."""
        self._finds_only_non_words = settings.codes <= self.non_word.codes

    def task(self, input: SentenceInput) -> Task:
        with self._lock:
            if not (task := self._tasks.get(input)):
                has_work = not self.lacks_model and (input.suspects or not self._finds_only_non_words)
                task = self._tasks[input] = Task(self, input, None if has_work else self._without_model(input))
                self._recent_tasks.append(task)
            return task

    def load(self) -> CachedScorer:
        """The model, loaded if need be."""
        return self._load_model(self._settings)

    def prepare(self) -> None:
        """Load the model. If it is optional and cannot be had, do without it from now on."""
        try:
            if not self.lacks_model:
                self.load()
        except ModelUnavailable:
            if self._needs_model:
                raise
            self.lacks_model = True

    def detect(self, inputs: Sequence[SentenceInput]) -> list[SentenceResult]:
        """Run each detector in turn over all the sentences. A sentence that fails costs only itself."""
        self.prepare()
        if self.lacks_model:
            return [self._without_model(each) for each in inputs]
        model, detectors, current = self.load(), self._detectors, inputs
        try:
            for detector in detectors:
                found = zip(current, detector.detect(current, model), strict=True)
                current = [each._replace(earlier=(*each.earlier, *new)) if new else each for each, new in found]
        except Exception as error:
            if len(inputs) > 1:
                return [self.detect([each])[0] for each in inputs]
            # The error's own message might quote the document.
            where = "".join(traceback.format_tb(error.__traceback__))
            log.error("A sentence failed with %s\n%s", type(error).__name__, where)
            return [self._without_model(inputs[0])._replace(has_failed=True)]
        return [SentenceResult(each.earlier) for each in current]

    def _without_model(self, input: SentenceInput) -> SentenceResult:
        return SentenceResult(self.non_word.without_model(input.suspects))

    @cached_property
    def _detectors(self) -> list[Detector]:
        return [self.non_word, *detectors_for(self.language, self._settings, self.load().tagger)]

    def _analyse(self, passage: str) -> Analysis:
        sentences, unknown, foreign = [], [], set[Word]()
        for sentence in self._segmenter.sentences(passage):
            words = self.non_word.unknown_words(sentence)
            foreign.update(quoted := self.non_word.foreign_words(sentence, words))
            if len(quoted) < len(sentence.words):
                sentences.append(sentence)
                unknown.append(tuple(word for word in words if word not in foreign))
        counts = Counter(word.text for sentence in sentences for word in sentence.words if word not in foreign)
        unread = sum(len(word.text) for words in unknown for word in words if in_other_script(word.text, self.language))
        return Analysis(
            tuple(sentences),
            tuple(unknown),
            counts,
            frozenset(foreign),
            letters=sum(len(word) * count for word, count in counts.items()) - unread,
            foreign_letters=sum(len(word.text) for word in foreign) + unread,
            is_surely_own=any(
                len(sentence.words) > 2 * len(words) + 1 for sentence, words in zip(sentences, unknown, strict=True)
            ),
        )


def _size(analysis: Analysis) -> int:
    """In characters, with an allowance for what even the shortest has."""
    return 50 + 6 * len(analysis.foreign) + sum(len(sentence.text) for sentence in analysis.sentences)
