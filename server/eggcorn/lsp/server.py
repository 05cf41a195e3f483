"""The protocol's handlers. Each is short, and none waits for a check."""

import logging
import threading
from typing import Any, NoReturn

from lsprotocol import types
from pygls.io_ import StdoutWriter, run
from pygls.lsp.server import LanguageServer

from eggcorn import __version__
from eggcorn.lsp import actions, commands, process
from eggcorn.lsp.client import Client, ClientCapabilities
from eggcorn.lsp.configurations import Overrides
from eggcorn.lsp.diagnostics import Json
from eggcorn.lsp.document import path_of
from eggcorn.lsp.editor_settings import STATUS_OPTION, TRUST_OPTION, EditorSettings, as_table
from eggcorn.lsp.hover import hover
from eggcorn.lsp.logs import start_logging
from eggcorn.lsp.protocol import Protocol, Reader
from eggcorn.lsp.session import Session
from eggcorn.source.streams import take_stdin

logger = logging.getLogger(__name__)

SETS_FILES = "eggcorn/setsFiles"
_PROSE_CELLS = types.NotebookDocumentSyncOptions(
    notebook_selector=[types.NotebookDocumentFilterWithCells(cells=[types.NotebookCellLanguage(language="markdown")])]
)


class Server(LanguageServer):
    protocol: Protocol

    def report_server_error(self, error: Exception, source: Any) -> None:
        """pygls would show the error's message, which may quote the document, in a pop-up."""
        logger.error("A message could not be handled", exc_info=error.__context__ or error)


def serve(flags: Overrides) -> NoReturn:
    """Speak the protocol on stdin and stdout until the editor leaves."""
    process.share_one_heap()
    start_logging()
    server = Server("eggcorn", __version__, notebook_document_sync=_PROSE_CELLS, protocol_cls=Protocol)
    session = Session(Client(server.protocol))
    _handle_life(server, session, EditorSettings(server, session, flags))
    _handle_documents(server, session)
    _handle_requests(server, session)
    commands.register(server, session)
    server.protocol.set_writer(StdoutWriter(process.take_stdout()))
    try:
        run(threading.Event(), Reader(take_stdin()), server.protocol)
    finally:
        process.leave(0 if server.protocol.was_shut_down else 1)


def _handle_life(server: Server, session: Session, settings: EditorSettings) -> None:
    @server.feature(types.INITIALIZE)
    def initialize(params: types.InitializeParams) -> None:
        options = as_table(params.initialization_options)
        session.editor.capabilities = ClientCapabilities.of(server, status=options.get(STATUS_OPTION) is True)
        session.configurations.trusted = options.get(TRUST_OPTION) is not False
        settings.initialize(options)

    @server.feature(types.INITIALIZED)
    def initialized(_: types.InitializedParams) -> None:
        settings.refresh()
        session.start(process.find_editor(server.process_id))

    @server.feature(types.WORKSPACE_DID_CHANGE_CONFIGURATION)
    def change_settings(params: types.DidChangeConfigurationParams) -> None:
        settings.push(params.settings)

    @server.feature(types.WORKSPACE_DID_CHANGE_WORKSPACE_FOLDERS)
    def change_folders(_: types.DidChangeWorkspaceFoldersParams) -> None:
        settings.refresh()

    @server.feature(types.EXIT)
    def exit_now(_: None) -> None:
        process.leave(0 if server.protocol.was_shut_down else 1)


def _handle_documents(server: Server, session: Session) -> None:
    @server.feature(types.TEXT_DOCUMENT_DID_OPEN)
    def open_document(params: types.DidOpenTextDocumentParams) -> None:
        session.open(params.text_document)

    @server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
    def change_document(params: types.DidChangeTextDocumentParams) -> None:
        session.change(params.text_document, params.content_changes)

    @server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
    def close_document(params: types.DidCloseTextDocumentParams) -> None:
        session.close(params.text_document.uri)

    @server.feature(types.NOTEBOOK_DOCUMENT_DID_OPEN)
    def open_notebook(params: types.DidOpenNotebookDocumentParams) -> None:
        for cell in reversed(params.cell_text_documents):  # The last to be opened is checked first.
            session.open(cell, params.notebook_document.uri)

    @server.feature(types.NOTEBOOK_DOCUMENT_DID_CHANGE)
    def change_notebook(params: types.DidChangeNotebookDocumentParams) -> None:
        if (cells := params.change.cells) is None:
            return
        if cells.structure:
            for closed in cells.structure.did_close or ():
                session.close(closed.uri)
            for opened in cells.structure.did_open or ():
                session.open(opened, params.notebook_document.uri)
        for content in cells.text_content or ():
            session.change(content.document, content.changes)

    @server.feature(types.NOTEBOOK_DOCUMENT_DID_CLOSE)
    def close_notebook(params: types.DidCloseNotebookDocumentParams) -> None:
        for cell in params.cell_text_documents:
            session.close(cell.uri)


def _handle_requests(server: Server, session: Session) -> None:
    @server.feature(types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions(code_action_kinds=[actions.KIND]))
    def code_actions(params: types.CodeActionParams) -> list[Json]:
        document = session.documents.get(params.text_document.uri)
        return actions.code_actions(document, params, session.editor.capabilities) if document else []

    @server.feature(types.TEXT_DOCUMENT_HOVER)
    def hover_over(params: types.HoverParams) -> Json | None:
        document = session.documents.get(params.text_document.uri)
        return hover(document.snapshot, params.position, session.editor.capabilities) if document else None

    @server.feature(SETS_FILES)
    def sets_files(params: Any) -> list[str]:
        uri = getattr(params, "uri", None)
        return [str(file) for file in session.configurations.at(path_of(uri) if uri else None).sets_files]
