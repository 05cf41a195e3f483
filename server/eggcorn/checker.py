"""The facade: text, format and settings in, findings out. The server and the command line both use it."""

import threading
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from eggcorn.directives import read_directives
from eggcorn.errors import EggcornError
from eggcorn.finding import Finding
from eggcorn.formats.spans import Spans
from eggcorn.model.cached_scorer import CachedScorer
from eggcorn.model.scorer import Scorer
from eggcorn.model.store import Progress
from eggcorn.pipeline.document_check import DocumentCheck
from eggcorn.pipeline.engines import Engines
from eggcorn.pipeline.languages import DocumentLanguages
from eggcorn.pipeline.scheduling import finished
from eggcorn.settings import Runtime, Settings
from eggcorn.source.patterns import ignored_spans

_LOADED_MODELS = 3


class Source(NamedTuple):
    """A document for `Checker.check_many`."""

    text: str
    format: str = "text"
    settings: Settings | None = None


class Checker:
    """Keep one and reuse it: it holds the loaded models and the caches, for any number of settings."""

    def __init__(
        self, settings: Settings | None = None, on_progress: Progress | None = None, threads: int | None = None
    ) -> None:
        self.settings = settings or Settings()
        self._on_progress = on_progress
        self._threads = threads
        self._engines = Engines(self._scorer)
        self._model = lru_cache(maxsize=_LOADED_MODELS)(self._load)
        self._loading = threading.Lock()

    def check(self, text: str, format: str = "text", settings: Settings | None = None) -> list[Finding]:
        """The findings in `text`, in order. `settings` replaces the checker's own for this call."""
        return next(self.check_many([Source(text, format, settings)]))

    def check_many(self, documents: Iterable[str | Source]) -> Iterator[list[Finding]]:
        """Yield each document's findings: the same as `check` gives, but sooner for many short documents."""
        if isinstance(documents, str):
            raise TypeError("check_many takes a collection of documents; give one text to check")
        refusals: list[EggcornError] = []

        def checks() -> Iterator[DocumentCheck]:
            try:
                for document in documents:
                    yield self.begin(*(Source(document) if isinstance(document, str) else document))
            except EggcornError as error:
                # It is raised in its turn, after the findings of the documents before it.
                refusals.append(error)

        yield from (check.findings() for check in self.finish(checks()))
        if refusals:
            raise refusals[0]

    def begin(
        self,
        text: str,
        format: str = "text",
        settings: Settings | None = None,
        previous: DocumentCheck | None = None,
        declared: str | None = None,
    ) -> DocumentCheck:
        """Begin a check without touching the model. `previous`, an earlier version's check, makes it quicker.

        `declared` is the language that a container, such as a Word file, gives for the text.
        """
        settings = settings or self.settings
        parsed = settings.parse(text, format)
        directives = read_directives(parsed)
        if settings.ignore_patterns:
            silent = Spans([*directives.silent, *ignored_spans(text, settings.ignore_patterns)])
            directives = replace(directives, silent=silent)
        languages = DocumentLanguages(parsed, settings, directives.language, declared or parsed.language, self._engines)
        return DocumentCheck(parsed, settings, directives, languages, previous)

    def finish(
        self, checks: Iterable[DocumentCheck], on_checked: Callable[[int], None] = lambda characters: None
    ) -> Iterator[DocumentCheck]:
        """Do the model's work, and yield each check in turn once it has none left."""
        return finished(checks, on_checked)

    def load_model(self, settings: Settings | None = None) -> Scorer:
        """Load the model now, not at the first check."""
        return self._scorer(settings or self.settings).scorer

    def _scorer(self, settings: Settings) -> CachedScorer:
        with self._loading:
            return self._model(settings.model_name(), settings.runtime, settings.device)

    def _load(self, name: str, runtime: Runtime, device: str) -> CachedScorer:
        from eggcorn.model.loading import load_scorer

        return CachedScorer(load_scorer(name, runtime, device, self._on_progress, self._threads))
