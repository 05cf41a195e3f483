"""A scorer with a memory. Raw scores are kept by their exact question, so no setting can make one stale."""

import threading
from collections.abc import Callable, Collection, Hashable, Sequence
from typing import Any, TypeVar

from cachetools import LRUCache

from eggcorn.model.queries import MaskedQuery, MaskedScores, ReplacementQuery
from eggcorn.model.scorer import Scorer
from eggcorn.model.tagging import Tagging

Question = TypeVar("Question", bound=Hashable)
Answer = TypeVar("Answer")

_REMEMBERED = 1_500
"""Enough for the batches under way, whose detectors each ask for the same sentences' tags."""


class CachedScorer:
    def __init__(self, scorer: Scorer) -> None:
        self.scorer = scorer
        self._memory: LRUCache[Hashable, Any] = LRUCache(_REMEMBERED)
        self._lock = threading.Lock()

    @property
    def tagger(self) -> str | None:
        """Names the adapter, so that figures fitted to one are not used with another. None if the model has none."""
        return self.scorer.heads.stamp if self.scorer.heads else None

    @property
    def little_words(self) -> Collection[str]:
        return self.scorer.heads.little_words if self.scorer.heads else ()

    def score(self, queries: Sequence[MaskedQuery]) -> list[MaskedScores]:
        return self._recall(queries, self.scorer.score)

    def tag(self, sentences: Sequence[str]) -> list[Tagging]:
        return self._recall(sentences, self.scorer.tag)

    def replacements(self, queries: Sequence[ReplacementQuery]) -> list[tuple[float, ...] | None]:
        """The log probability of each query's each word. None where the tagger had no doubt of the written word."""
        taggings = zip(queries, self.tag([query.text for query in queries]), strict=True)
        asked = {query: suspect for query, tagging in taggings if (suspect := tagging.suspects.get(query.start))}
        answers = dict(zip(asked, self.scorer.replacements(list(asked.items())), strict=True))
        return list(map(answers.get, queries))

    def _recall(self, questions: Sequence[Question], ask: Callable[[list[Question]], list[Answer]]) -> list[Answer]:
        with self._lock:
            known: dict[Question, Any] = {question: self._memory.get(question) for question in questions}
        missing = [question for question, answer in known.items() if answer is None]
        fresh = dict(zip(missing, ask(missing), strict=True))
        with self._lock:
            self._memory.update(fresh)  # type: ignore[arg-type]
        known |= fresh
        return [known[question] for question in questions]
