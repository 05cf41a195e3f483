"""An open document. Its URI is an opaque key; the path inside it only chooses the format and the settings."""

import re
import threading
import time
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

from lsprotocol import types
from pygls.uris import to_fs_path

from eggcorn.config import Configuration
from eggcorn.formats import format_of
from eggcorn.lsp.positions import Text
from eggcorn.lsp.snapshot import Snapshot

# Schemes whose path is that of a file on this machine.
_LOCAL_SCHEMES = ("file", "vscode-notebook-cell")


def path_of(uri: str) -> Path | None:
    scheme, _, rest = uri.partition(":")
    try:
        path = to_fs_path(f"file:{rest}") if scheme.lower() in _LOCAL_SCHEMES else None
    except ValueError:
        return None
    return Path(path) if path and "\0" not in path else None


class OpenDocument:
    def __init__(self, item: types.TextDocumentItem, encoding: str, notebook_uri: str | None = None) -> None:
        self.uri = item.uri
        self.path = path_of(notebook_uri or item.uri)
        # The user attached the server to this buffer, so a kind that Eggcorn does not know is read as plain text.
        self.format = format_of(unquote(re.split("[?#]", item.uri)[0]), item.language_id) or "text"
        self.snapshot = Snapshot(item.version, Text.of(item.text, encoding))
        self.configuration: Configuration | None = None
        """That of the last check."""
        self._lock = threading.Lock()

    def change(self, changes: Iterable[types.TextDocumentContentChangeEvent], version: int) -> None:
        with self._lock:
            snapshot = replace(self.snapshot, version=version)
            for change in changes:
                snapshot = snapshot.changed(change, time.monotonic())
            self.snapshot = snapshot

    def show(self, checked: Snapshot) -> bool:
        """Keep the result of a check, unless an edit has overtaken it."""
        with self._lock:
            if is_current := (checked.text, checked.version) == (self.snapshot.text, self.snapshot.version):
                self.snapshot = checked
            return is_current
