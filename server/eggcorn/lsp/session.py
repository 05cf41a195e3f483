"""The state that the server's threads share, and the starting of those threads."""

import threading
import time
from collections.abc import Iterable

from lsprotocol import types
from psutil import Process

from eggcorn.lsp import process, watcher
from eggcorn.lsp.client import Client
from eggcorn.lsp.configurations import Configurations
from eggcorn.lsp.document import OpenDocument
from eggcorn.lsp.model_tier import THREADS, ModelTier
from eggcorn.lsp.quick_tier import QuickTier


class Session:
    def __init__(self, editor: Client) -> None:
        self.editor = editor
        self.documents: dict[str, OpenDocument] = {}
        """By URI. Only the protocol's thread adds and removes them."""
        self.configurations = Configurations(editor)
        self._model = ModelTier(editor)
        self._quick = QuickTier(self.documents, self.configurations, self._model, editor)
        self._work_queue = self._quick.work_queue
        self._has_started = False

    def start(self, editor_process: Process | None) -> None:
        if self._has_started:
            return
        self._has_started = True
        threading.Thread(target=self._quick.run, daemon=True).start()
        for _ in range(THREADS):
            threading.Thread(
                target=self._model.run, args=(self._work_queue.is_clear, self._work_queue.add), daemon=True
            ).start()
        threading.Thread(target=self._watch, args=(editor_process,), daemon=True).start()

    def open(self, item: types.TextDocumentItem, notebook_uri: str | None = None) -> None:
        self.documents[item.uri] = OpenDocument(item, self.editor.capabilities.encoding, notebook_uri)
        self._work_queue.add(item.uri)

    def change(
        self, which: types.VersionedTextDocumentIdentifier, changes: Iterable[types.TextDocumentContentChangeEvent]
    ) -> None:
        if document := self.documents.get(which.uri):
            document.change(changes, which.version)
            self._work_queue.add(which.uri)

    def close(self, uri: str) -> None:
        if self.documents.pop(uri, None):
            self._work_queue.add(uri)

    def reload(self) -> None:
        """Read the settings again, and check again each document for which they have changed."""
        self.configurations.forget()
        for uri in list(self.documents):
            self._work_queue.add(uri)

    def _watch(self, editor_process: Process | None) -> None:
        files = watcher.Watcher()
        while not (editor_process and process.has_ended(editor_process)):
            if files.sees_change(self.configurations.files()):
                time.sleep(watcher.SAVE_TIME)
                self.reload()
            time.sleep(watcher.INTERVAL)
        process.leave(1)
