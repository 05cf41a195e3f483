"""Cuts a source into blocks and reads the ones that it has not seen lately.

A block's passages depend on its text alone, so the result never depends on what was read before.
"""

import re
from importlib import import_module
from threading import Lock
from typing import cast

from eggcorn.errors import BadSetting, UnreadableDocument
from eggcorn.formats.builder import Placed
from eggcorn.formats.names import PROSE_FORMATS, is_code
from eggcorn.formats.scanning import ParseOptions, Scanner

MAX_CHARACTERS = 20_000_000

_LONE_CR = re.compile(r"\r(?!\n)")
_NOT_TEXT = re.compile("[\0\ud800-\udfff]")

_Blocks = dict[ParseOptions, dict[str, list[Placed]]]


class _RecentBlocks:
    """A cache in two generations. They turn over between documents, so even the longest never evicts itself."""

    _CHARACTERS = 2_000_000
    _ENTRY_COST = 200

    def __init__(self) -> None:
        self._young: _Blocks = {}
        self._old: _Blocks = {}
        self._size = 0
        self._lock = Lock()

    def read(self, source: str, offset: int, scanner: Scanner, options: ParseOptions) -> list[Placed]:
        with self._lock:
            if self._size > self._CHARACTERS:
                self._young, self._old, self._size = {}, self._young, 0
            young, old = self._young.setdefault(options, {}), self._old.get(options, {})
        result = []
        added = 0
        for start, end in scanner.blocks(source, options):
            block = source[start:end]
            if (found := young.get(block)) is None:
                if (found := old.get(block)) is None:
                    found = scanner.read(_NOT_TEXT.sub("\ufffd", block), options)
                young[block] = found
                added += len(block) + self._ENTRY_COST
            for at, passage in found:
                result.append((offset + start + at, passage))
        with self._lock:
            self._size += added
        return result


_recent = _RecentBlocks()


def passages(
    source: str,
    format: str,
    skip_commands: frozenset[str] = frozenset(),
    skip_environments: frozenset[str] = frozenset(),
) -> list[Placed]:
    """The passages of a source, each with its offset, in order of offset.

    An aside, such as a LaTeX footnote, comes after the passage that it interrupts and lies inside its span.
    """
    if len(source) > MAX_CHARACTERS:
        raise UnreadableDocument(f"the text has {len(source):,} characters, and the limit is {MAX_CHARACTERS:,}")
    text = with_line_feeds(source.removeprefix("\ufeff"))
    options = ParseOptions(format, frozenset(skip_commands), frozenset(skip_environments))
    return _recent.read(text, len(source) - len(text), _scanner(format), options)


def with_line_feeds(source: str) -> str:
    """The source at the same length, with each line ending in LF or CRLF."""
    return _LONE_CR.sub("\n", source) if "\r" in source else source


def forget() -> None:
    """Empty the cache, so that the next reading is a cold one."""
    global _recent
    _recent = _RecentBlocks()


def _scanner(format: str) -> Scanner:
    if format not in PROSE_FORMATS and not is_code(format):
        raise BadSetting(f"unknown format {format!r}: use {', '.join(PROSE_FORMATS)}, or one like code:python")
    module = "code.comments" if is_code(format) else "markup." + format.replace("-", "_")
    return cast(Scanner, import_module(f"eggcorn.formats.{module}"))
