"""The fast tier: one thread that checks each changed document without the model, and publishes.

No other thread publishes, so results leave in order. Edits that arrive during a check are taken together in the next.
"""

import gc
import logging
import os
import time
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from eggcorn.config import Configuration
from eggcorn.errors import EggcornError
from eggcorn.lsp import diagnostics
from eggcorn.lsp.client import Client
from eggcorn.lsp.configurations import Configurations
from eggcorn.lsp.diagnostics import Json
from eggcorn.lsp.document import OpenDocument
from eggcorn.lsp.model_tier import ModelTier
from eggcorn.lsp.positions import Text
from eggcorn.lsp.snapshot import Snapshot, squiggle_of
from eggcorn.lsp.stale_diagnostics import squiggles_so_far
from eggcorn.lsp.work_queue import WorkQueue
from eggcorn.settings import Settings

if TYPE_CHECKING:
    from eggcorn.checker import Checker
    from eggcorn.pipeline.document_check import DocumentCheck

logger = logging.getLogger(__name__)


@dataclass
class _Progress:
    """What was last done for a document, so that it is not done again."""

    document: OpenDocument
    checked: tuple[Text, Settings | None] | None = None
    check: "DocumentCheck | None" = None
    refusal: str | None = None
    published: tuple[int, list[Json]] | None = None


class QuickTier:
    def __init__(
        self, documents: Mapping[str, OpenDocument], configurations: Configurations, model: ModelTier, editor: Client
    ) -> None:
        self.work_queue = WorkQueue()
        self._documents = documents
        self._configurations = configurations
        self._model = model
        self._editor = editor
        self._progress: dict[str, _Progress] = {}
        self._notices: set[str] = set()

    def run(self) -> None:
        self._editor.set_status("loading", "Starting")
        try:
            checker = _load_checker(self._editor)
        except Exception as error:
            message = f"Nothing can be checked, because the installation is broken: {error}"
            self._editor.set_status("failed", message)
            self._editor.show_error(message)
            return
        # The editor's settings may name another language or model, and then ours must not be fetched.
        self._configurations.are_complete.wait(timeout=2)
        while True:
            uri = self.work_queue.take()
            try:
                self._refresh(checker, uri)
            except Exception:
                logger.exception("A document could not be refreshed")

    def _refresh(self, checker: "Checker", uri: str) -> None:
        document = self._documents.get(uri)
        if document is None:
            self._model.abandon(uri)
            self._progress.pop(uri, None)
            self._editor.publish(uri, None, [])
            return
        progress = self._progress.get(uri)
        if progress is None or progress.document is not document:
            progress = self._progress[uri] = _Progress(document)
        snapshot, configuration = document.snapshot, self._configurations.at(document.path, document.configuration)
        self._check(checker, progress, snapshot, configuration)
        document.configuration = configuration
        if document.snapshot is snapshot:
            self._publish(progress, snapshot, configuration)

    def _check(self, checker: "Checker", progress: _Progress, snapshot: Snapshot, configuration: Configuration) -> None:
        document = progress.document
        is_excluded = document.path is not None and configuration.excludes(document.path)
        settings = None if is_excluded else configuration.settings
        if progress.checked == (snapshot.text, settings):
            return
        previous, progress.check, progress.checked = progress.check, None, (snapshot.text, settings)
        self._model.abandon(document.uri)
        if settings is None:
            return
        try:
            progress.check = checker.begin(snapshot.text.source, document.format, settings, previous)
        except EggcornError as error:
            # A bad setting is the same for many documents, and is told once.
            if all(other.refusal != str(error) for other in self._progress.values()):
                self._editor.show_error(f"{document.path or document.uri} is not checked. {error}")
            progress.refusal = str(error)
        except Exception:
            logger.exception("The check of a document failed")
        else:
            progress.refusal = None
            self._model.submit(document.uri, progress.check, snapshot.edited_from)

    def _publish(self, progress: _Progress, snapshot: Snapshot, configuration: Configuration) -> None:
        document, check, now = progress.document, progress.check, time.monotonic()
        if check and self._model.is_working_on(document.uri):
            squiggles = squiggles_so_far(check, snapshot.squiggles)
        else:
            squiggles = [squiggle_of(finding) for finding in check.findings()] if check else []
        shown = snapshot.showing(squiggles, now)
        listed = diagnostics.of_squiggles(shown.text, shown.squiggles, configuration.severities)
        listed += diagnostics.of_problems(shown.text, check.problems if check else ())
        # Once, however many documents are in that language.
        if check and (notice := check.coverage.notice) and notice not in self._notices:
            self._notices.add(notice)
            self._editor.show_notice(f"{document.path or document.uri}: {notice}")
        if not document.show(shown) or self._documents.get(document.uri) is not document:
            return
        if progress.published != (shown.version, listed):
            progress.published = shown.version, listed
            self._editor.publish(document.uri, shown.version, listed)
        if now < shown.typing_until:
            self.work_queue.add_at(document.uri, shown.typing_until)


def _load_checker(editor: Client) -> "Checker":
    from eggcorn.model.torchless import import_spacy_without_torch

    import_spacy_without_torch()
    from eggcorn.checker import Checker

    gc.freeze()  # Collections, which stop every thread, need not go through the libraries again.
    # Half the cores, so that the editor stays smooth. A sentence gains little from more than four.
    cores = os.cpu_count() or 1
    return Checker(on_progress=editor.report_fetch, threads=min(max(cores // 2, 2), 4, cores))
