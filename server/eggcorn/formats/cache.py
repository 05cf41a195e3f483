"""Reads only the blocks that were not seen lately.

A block depends on its text and options alone, so the result never depends on what was read before.
"""

import re
from threading import Lock

from eggcorn.formats.block import Block, ParseOptions
from eggcorn.formats.scanning import Scanner

_NOT_TEXT = re.compile("[\0\ud800-\udfff]")

_Generation = dict[ParseOptions, dict[str, Block]]


class BlockCache:
    """It has two generations. They turn over between documents, so even the longest never evicts itself."""

    _CHARACTERS = 2_000_000
    _ENTRY_COST = 200

    def __init__(self) -> None:
        self._lock = Lock()
        self.clear()

    def clear(self) -> None:
        self._young: _Generation = {}
        self._old: _Generation = {}
        self._size = 0

    def read(self, source: str, offset: int, scanner: Scanner, options: ParseOptions) -> list[tuple[int, Block]]:
        with self._lock:
            if self._size > self._CHARACTERS:
                self._young, self._old, self._size = {}, self._young, 0
            youngest, oldest = self._young, self._old
        young = youngest.setdefault(options, {})
        result = []
        added = 0
        for start, end in scanner.blocks(source, options):
            text = source[start:end]
            if (block := young.get(text)) is None:
                block = oldest.get(options, {}).get(text) or scanner.read(_NOT_TEXT.sub("\ufffd", text), options)
                young[text] = block
                added += len(text) + self._ENTRY_COST
            result.append((offset + start, block))
            if block.state != options.state:
                options = options._replace(state=block.state)
                young = youngest.setdefault(options, {})
        with self._lock:
            self._size += added
        return result
