"""The log, on stderr. It says what failed and where in the code, and never quotes a document."""

import logging
import traceback
from typing import Any


class _Discreet(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        # pygls and other libraries pass whole messages, text and all, as a record's arguments.
        message = record.getMessage() if record.name.startswith("eggcorn") else str(record.msg)
        line = f"{record.levelname.lower()}: {record.name}: {message}"
        return f"{line}\n{self.formatException(record.exc_info)}" if record.exc_info else line

    def formatException(self, ei: Any) -> str:
        """Leave out the exception's own message: that of a KeyError, for one, is the word."""
        kind, _, trace = ei
        return "".join(traceback.format_tb(trace)) + getattr(kind, "__name__", "")


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Discreet())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
