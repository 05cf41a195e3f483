"""Gather the editor's settings for each workspace folder.

From the bottom: the flags of `serve`, `initializationOptions`, what the client pushes, and what it answers when asked.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path

from pygls.lsp.server import LanguageServer

from eggcorn.lsp.client import SECTION
from eggcorn.lsp.configurations import Overrides
from eggcorn.lsp.document import path_of
from eggcorn.lsp.session import Session

# These tell the server about the client, and are no settings.
STATUS_OPTION = "statusNotifications"
TRUST_OPTION = "trusted"


def as_table(value: object) -> Overrides:
    """Clients send null for "nothing", and Lua ones an empty list."""
    return value if isinstance(value, Mapping) else {}


class EditorSettings:
    def __init__(self, server: LanguageServer, session: Session, flags: Overrides) -> None:
        self._server = server
        self._session = session
        self._flags = flags
        self._initial: Overrides = {}
        self._pushed: Overrides = {}

    def initialize(self, options: Overrides) -> None:
        self._initial = options
        self._apply({})

    def push(self, settings: object) -> None:
        self._pushed = as_table(as_table(settings).get(SECTION))
        self.refresh()

    def refresh(self) -> None:
        scopes = [*self._folders(), None]

        def answered(sections: Sequence[object]) -> None:
            self._apply({scope: as_table(section) for scope, section in zip(scopes, sections, strict=False)})
            self._session.configurations.are_complete.set()

        self._session.editor.ask_for_settings(scopes, answered)

    def _folders(self) -> list[str]:
        workspace = self._server.workspace
        uris = [folder.uri for folder in workspace.folders.values()] or [workspace.root_uri]
        return [uri for uri in uris if uri and path_of(uri)]

    def _apply(self, answers: Mapping[str | None, Overrides]) -> None:
        by_folder: dict[Path | None, Overrides] = {}
        for scope in (*self._folders(), None):
            layered = {**self._initial, **self._pushed, **answers.get(scope, {})}
            chosen = {k: v for k, v in layered.items() if v is not None and k not in (STATUS_OPTION, TRUST_OPTION)}
            by_folder[path_of(scope) if scope else None] = {**self._flags, **chosen}
        self._session.configurations.set_folders(by_folder)
        self._session.reload()
