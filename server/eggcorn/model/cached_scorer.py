"""A scorer with a memory. Raw scores are kept by their exact question, so no setting can make one stale."""

import threading
from collections.abc import Callable, Hashable, Sequence
from typing import Any, TypeVar

from cachetools import LRUCache

from eggcorn.model.queries import MaskedQuery, MaskedScores, SentenceQuery
from eggcorn.model.scorer import Reader, Scorer, SentenceScores

Question = TypeVar("Question", bound=Hashable)
Answer = TypeVar("Answer")

_REMEMBERED = 3_000


class CachedScorer:
    def __init__(self, scorer: Scorer) -> None:
        self.scorer = scorer
        self._memory: LRUCache[Hashable, Any] = LRUCache(_REMEMBERED)
        self._lock = threading.Lock()

    def score(self, gaps: Sequence[MaskedQuery]) -> list[MaskedScores]:
        return self._recall(gaps, self.scorer.score)

    def skim(self, skims: Sequence[SentenceQuery], read: Reader) -> list[SentenceScores]:
        questions = [(read, skim) for skim in skims]
        return self._recall(questions, lambda missing: self.scorer.skim([skim for _, skim in missing], read))

    def _recall(self, questions: Sequence[Question], ask: Callable[[list[Question]], list[Answer]]) -> list[Answer]:
        with self._lock:
            known: dict[Question, Any] = {question: self._memory.get(question) for question in questions}
        missing = [question for question, answer in known.items() if answer is None]
        fresh = dict(zip(missing, ask(missing), strict=True))
        with self._lock:
            self._memory.update(fresh)  # type: ignore[arg-type]
        known |= fresh
        return [known[question] for question in questions]
