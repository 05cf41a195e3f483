"""One parse of a source: its passages, its comments, and what its markup depends on.

A parse is made after each keystroke. So it joins cached blocks, and works out each answer when it is first asked.
"""

import re
from collections.abc import Iterator
from functools import cached_property
from importlib import import_module
from typing import cast

from eggcorn.errors import BadSetting, UnreadableDocument
from eggcorn.formats.block import Block, ParseOptions, Placed, Region, Role, State
from eggcorn.formats.cache import BlockCache
from eggcorn.formats.dependencies import MarkupDependencies
from eggcorn.formats.scanning import Scanner
from eggcorn.formats.spans import Span, Spans
from eggcorn.formats.table import FORMATS, PROSE_FORMATS, UNKNOWN

MAX_CHARACTERS = 20_000_000

_LONE_CR = re.compile(r"\r(?!\n)")
_cache = BlockCache()


class Parse:
    """All offsets are in `source`."""

    def __init__(self, source: str, options: ParseOptions) -> None:
        self.source = source
        self._options = options

    @cached_property
    def passages(self) -> list[Placed]:
        """In order of offset. An aside, such as a footnote, follows the passage that it interrupts and lies in it."""
        return [(offset + at, passage) for offset, block in self._blocks for at, passage in block.passages]

    @cached_property
    def comments(self) -> list[Span]:
        """In order, with their markers. One that a code example merely shows is not among them."""
        return sorted(self._spans("comment"))

    @property
    def language(self) -> str | None:
        """The language tag that the document declares for itself. It may be wrong, or no valid tag."""
        return self._blocks[-1][1].state.declared if self._blocks else None

    def code(self) -> list[str]:
        """All that is neither prose nor comment: code, link targets, labels, file names and the markup itself.

        An unchanged block gives the very same string.
        """
        found: list[str] = []
        done = 0
        for offset, block in self._blocks:
            found += self.source[done:offset], block.code
            done = offset + len(block.source)
        return [code for code in (*found, self.source[done:]) if code]

    def is_guessed(self, start: int, end: int) -> bool:
        """Whether the span was read as prose but may be code. A fix there is never sure."""
        return self._guessed.overlaps(start, end)

    def is_meant(self, start: int, end: int) -> bool:
        """Whether the author asks that the span is not checked."""
        return self._meant.overlaps(start, end)

    def follows_citation(self, start: int) -> bool:
        """Whether a citation ends at most two characters, such as a line end, before this offset."""
        return self._citations.overlaps(start - 3, start)

    def broken_by(self, start: int, end: int, replacement: str) -> str | None:
        """What must be fixed by hand if `replacement` is put in this span."""
        return self._dependencies.broken_by(start, end, replacement)

    def fitted(self, start: int, end: int, replacement: str) -> tuple[int, str] | None:
        """The end and text of a fix that also pads its cell, where a table needs that. None if there is no room."""
        return self._dependencies.fitted(start, end, replacement)

    @cached_property
    def _blocks(self) -> list[tuple[int, Block]]:
        text = self.source.removeprefix("\ufeff")
        if "\r" in text:
            text = _LONE_CR.sub("\n", text)
        scanner = cast(Scanner, import_module(f"eggcorn.formats.{FORMATS[self._options.format].scanner}"))
        return _cache.read(text, len(self.source) - len(text), scanner, self._options)

    @cached_property
    def _guessed(self) -> Spans:
        return Spans(self._spans("guessed"))

    @cached_property
    def _meant(self) -> Spans:
        return Spans(self._spans("meant"))

    @cached_property
    def _citations(self) -> Spans:
        return Spans(self._spans("citation"))

    @cached_property
    def _dependencies(self) -> MarkupDependencies:
        return MarkupDependencies(self.source, self._regions)

    def _spans(self, role: Role) -> Iterator[Span]:
        return ((region.start, region.end) for region in self._regions(role))

    def _regions(self, role: Role) -> Iterator[Region]:
        for offset, block in self._blocks:
            if role in block.regions:
                for _, start, end, name in block.regions[role]:
                    yield Region(role, offset + start, offset + end, name)


def parse(
    source: str,
    format: str,
    skip_commands: frozenset[str] = frozenset(),
    skip_environments: frozenset[str] = frozenset(),
) -> Parse:
    if len(source) > MAX_CHARACTERS:
        raise UnreadableDocument(f"the text has {len(source):,} characters, and the limit is {MAX_CHARACTERS:,}")
    if format not in FORMATS:
        raise BadSetting(f"unknown format {format!r}: use {', '.join(PROSE_FORMATS)}, or one like code:python")
    state = State(guessed=format == UNKNOWN)
    return Parse(source, ParseOptions(format, frozenset(skip_commands), frozenset(skip_environments), state))


def passages(source: str, format: str) -> list[Placed]:
    return parse(source, format).passages


def forget() -> None:
    """Empty the cache, so that the next parse is a cold one."""
    _cache.clear()
