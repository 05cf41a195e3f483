"""The client as the rest of the server sees it: what it can do, and what the server tells it unasked."""

import uuid
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any, Literal, Self

from lsprotocol import types
from pygls.capabilities import get_capability  # type: ignore[attr-defined]
from pygls.lsp.server import LanguageServer

from eggcorn.lsp.protocol import Protocol

SECTION = "eggcorn"
STATUS = "eggcorn/status"

State = Literal["loading", "checking", "ready", "failed"]


@dataclass(frozen=True)
class ClientCapabilities:
    encoding: str = "utf-16"
    configuration: bool = False
    markdown_hover: bool = False
    progress: bool = False
    status: bool = False
    versioned_edits: bool = False

    @classmethod
    def of(cls, server: LanguageServer, status: bool) -> Self:
        client = server.client_capabilities
        hover_formats = get_capability(client, "text_document.hover.content_format") or ()
        return cls(
            encoding=types.PositionEncodingKind(server.workspace.position_encoding).value,
            configuration=bool(get_capability(client, "workspace.configuration")),
            markdown_hover=types.MarkupKind.Markdown in hover_formats[:1],
            progress=bool(get_capability(client, "window.work_done_progress")),
            status=status,
            versioned_edits=bool(get_capability(client, "workspace.workspace_edit.document_changes")),
        )


class Client:
    def __init__(self, protocol: Protocol) -> None:
        self.capabilities = ClientCapabilities()
        self._protocol = protocol
        self._status: tuple[State, str] | None = None
        self._fetch: _Progress | None = None

    def publish(self, uri: str, version: int | None, diagnostics: list[dict[str, Any]]) -> None:
        versioned = {} if version is None else {"version": version}
        params = {"uri": uri, **versioned, "diagnostics": diagnostics}
        self._protocol.notify_json(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS, params)

    def show_error(self, message: str) -> None:
        self._show(types.MessageType.Error, message)

    def show_notice(self, message: str) -> None:
        self._show(types.MessageType.Info, message)

    def set_status(self, state: State, message: str = "") -> None:
        if self.capabilities.status and (state, message) != self._status:
            self._status = state, message
            self._protocol.notify_json(STATUS, {"state": state, "message": message})

    def report_fetch(self, message: str, fraction: float | None) -> None:
        """Show how a model's download or conversion is going, until `end_fetch`."""
        message = _without_links(message)
        self.set_status("loading", message)
        if self._fetch is None:
            self._fetch = _Progress(self._protocol)
            if self.capabilities.progress:
                self._fetch.begin()
            else:
                self.show_notice(f"{message}. Real words will be checked once that is done.")
        self._fetch.report(message, fraction)

    def end_fetch(self) -> None:
        fetch, self._fetch = self._fetch, None
        if fetch is not None:
            fetch.end()

    def ask_for_settings(self, scopes: Sequence[str | None], then: Callable[[Sequence[object]], None]) -> None:
        """`then` gets the `eggcorn` section for each scope, on the protocol's thread; none from a client with none."""
        if not self.capabilities.configuration:
            then(())
            return

        def answered(answer: Future[Any]) -> None:
            then(() if answer.cancelled() or answer.exception() else answer.result() or ())

        items = [types.ConfigurationItem(scope_uri=scope, section=SECTION) for scope in scopes]
        request = self._protocol.send_request(types.WORKSPACE_CONFIGURATION, types.ConfigurationParams(items))
        request.add_done_callback(answered)

    def _show(self, kind: types.MessageType, message: str) -> None:
        params = types.ShowMessageParams(kind, f"Eggcorn: {_without_links(message)}")
        self._protocol.notify(types.WINDOW_SHOW_MESSAGE, params)


def _without_links(message: str) -> str:
    """Messages quote a project's files, and VS Code would make `[text](command:...)` in one a live link."""
    return message.replace("](", "] (")


class _Progress:
    """One progress bar. It stays silent unless the client agrees to show it."""

    def __init__(self, protocol: Protocol) -> None:
        self._progress = protocol.progress
        self._token = str(uuid.uuid4())
        self._shown = False
        self._last: tuple[str, int | None] | None = None

    def begin(self) -> None:
        try:
            self._progress.create(self._token).result(timeout=5)
        except Exception:  # Refused or unanswered: the fetch goes on without a bar.
            return
        self._shown = True
        self._progress.begin(self._token, types.WorkDoneProgressBegin(title="Eggcorn", percentage=0))

    def report(self, message: str, fraction: float | None) -> None:
        percentage = None if fraction is None else round(100 * fraction)
        if self._shown and (message, percentage) != self._last:
            self._last = message, percentage
            self._progress.report(self._token, types.WorkDoneProgressReport(message=message, percentage=percentage))

    def end(self) -> None:
        if self._shown:
            self._progress.end(self._token, types.WorkDoneProgressEnd())
