"""The commands behind the code actions that write to a file. The server runs them, so no editor needs a plug-in."""

from collections.abc import Callable
from pathlib import Path
from typing import Literal

from pygls.lsp.server import LanguageServer

from eggcorn.config import Configuration
from eggcorn.errors import EggcornError
from eggcorn.lsp.document import OpenDocument
from eggcorn.lsp.session import Session

ADD_WORD = "eggcorn.addWord"
DISMISS = "eggcorn.dismiss"
IGNORE_PAIR = "eggcorn.ignorePair"


def register(server: LanguageServer, session: Session) -> None:
    def write(uri: str, writer: Callable[[OpenDocument, Configuration], Path]) -> None:
        try:
            document = session.documents.get(uri)
            if document is None or document.configuration is None:
                raise EggcornError("Nothing was saved, because the document is no longer open.")
            writer(document, document.configuration)
        except EggcornError as error:
            session.editor.show_error(str(error))
        else:
            session.reload()

    @server.command(ADD_WORD)
    def add_word(uri: str, word: str, scope: Literal["project", "user"]) -> None:
        write(uri, lambda _, configuration: configuration.add_word(word, scope))

    @server.command(DISMISS)
    def dismiss(uri: str, fingerprint: str) -> None:
        write(uri, lambda document, configuration: _dismiss(document, configuration, fingerprint))

    @server.command(IGNORE_PAIR)
    def ignore_pair(uri: str, written: str, meant: str) -> None:
        write(uri, lambda _, configuration: configuration.ignore_pair(written, meant))


def _dismiss(document: OpenDocument, configuration: Configuration, fingerprint: str) -> Path:
    for squiggle in document.snapshot.squiggles:
        if squiggle.finding.fingerprint == fingerprint:
            return configuration.dismiss(squiggle.finding)
    raise EggcornError("Nothing was dismissed, because the text round that finding has changed.")
