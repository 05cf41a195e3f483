"""pygls, with the few changes that Eggcorn needs."""

from typing import Any, BinaryIO

from pygls.exceptions import JsonRpcException, JsonRpcInvalidParams
from pygls.protocol import LanguageServerProtocol

_LENGTH = b"Content-Length:"


class Protocol(LanguageServerProtocol):
    # pygls would keep its own copy of each document, whose lines also end at a form feed or U+2028.
    lsp_text_document__did_open = None  # type: ignore[assignment]
    lsp_text_document__did_change = None  # type: ignore[assignment]
    lsp_text_document__did_close = None  # type: ignore[assignment]
    lsp_notebook_document__did_open = None  # type: ignore[assignment]
    lsp_notebook_document__did_change = None  # type: ignore[assignment]
    lsp_notebook_document__did_close = None  # type: ignore[assignment]

    @property
    def was_shut_down(self) -> bool:
        return self._shutdown

    def notify_json(self, method: str, params: dict[str, Any]) -> None:
        """Send parameters that are JSON already."""
        self._send_data({"jsonrpc": self.VERSION, "method": method, "params": params})

    def structure_message(self, data: dict[str, Any]) -> Any:
        """Answer a malformed request, for which the client would otherwise wait for ever."""
        try:
            return super().structure_message(data)
        except JsonRpcException:
            if "method" in data and isinstance(data.get("id"), int | str):
                self._send_response(data["id"], error=JsonRpcInvalidParams().to_response_error())
            raise


class Reader:
    """A message stream in which a bad frame or a bad byte costs no later message."""

    def __init__(self, stream: BinaryIO) -> None:
        self._stream = stream

    def readline(self) -> bytes:
        """After a frame of the wrong length, the next header stands at the end of a line of leftovers."""
        line = self._stream.readline()
        return line[max(line.rfind(_LENGTH), 0) :]

    def read(self, n: int) -> bytes:
        """Neovim passes on a buffer's invalid bytes. Each becomes one "?", so that positions still agree."""
        return self._stream.read(n).decode("utf-8", "surrogateescape").encode("utf-8", "replace")
