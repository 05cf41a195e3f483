"""What may be written to a terminal or a log. Text and file names come from anyone, so neither may drive it."""

import os
import re
import sys
from typing import TextIO

# Control characters, line separators, the overrides of writing direction, and the undecodable bytes of a file name.
# Also the bracket of "##[", which CI runners obey anywhere in a line of their log.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]|(?<=##)\[")


def printable(text: str) -> str:
    """The text as one harmless line of the same length."""
    return _UNPRINTABLE.sub(lambda match: " " if match[0] in "\t\r\n" else "\ufffd", text)


def is_terminal(stream: TextIO) -> bool:
    return stream.isatty() and os.environ.get("TERM") != "dumb"


def wants_colour(stream: TextIO) -> bool:
    return is_terminal(stream) and not os.environ.get("NO_COLOR")


def tell(message: str) -> None:
    """Say something that is no part of the report."""
    print(f"eggcorn: {printable(message)}", file=sys.stderr)


def count_of(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"
