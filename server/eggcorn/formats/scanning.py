"""What the scanners share.

A scanner is a module with two functions. `blocks` cuts a source, cheaply, into spans that can be read alone, and
`read` turns one of them into a `Block`. Blocks end at blank lines wherever the format allows it, which is also why a
broken construct costs no more than its paragraph. In a scanner's input every line ends in LF or CRLF.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Protocol

from eggcorn.formats.block import Block, ParseOptions
from eggcorn.formats.spans import Span

BLANK_LINE = r"\n[^\S\n]*+\n"
TABLE_CELL = re.compile(r"[^\s|]++(?: [^\s|]++)*+")
"""One line of a cell, in a table whose columns are set by their places in the line."""


def balanced(opener: str, closer: str, depth: int, atom: str = "(?!)") -> str:
    """A pattern for brackets that nest up to a depth. `atom` matches what may hide a bracket, from its quote on."""
    brackets = re.escape(opener + closer)
    pattern = "(?!)"
    for _ in range(depth):
        pattern = rf"""\{opener}(?:[^{brackets}"'`]++|{atom}|["'`]|{pattern})*+\{closer}"""
    return pattern


class Scanner(Protocol):
    def blocks(self, source: str, options: ParseOptions) -> Iterable[Span]: ...

    def read(self, block: str, options: ParseOptions) -> Block: ...


class Lookahead:
    """Finds closing marks. It remembers each search, so many openers without a closer cost one pass, not one each."""

    def __init__(self, source: str) -> None:
        self._source = source
        self._last: dict[str, tuple[int, re.Match[str] | None]] = {}

    def find(self, pattern: str, start: int) -> re.Match[str] | None:
        if last := self._last.get(pattern):
            searched_from, match = last
            if searched_from <= start and (match is None or start <= match.start()):
                return match
        match = re.compile(pattern).search(self._source, start)
        self._last[pattern] = start, match
        return match

    def end_of(self, pattern: str, start: int, otherwise: int) -> int:
        match = self.find(pattern, start)
        return match.end() if match else otherwise

    def paragraph_end(self, start: int) -> int:
        """Where a construct that nothing closes is taken to end."""
        blank = self.find(BLANK_LINE, start)
        return blank.start() if blank else len(self._source)


def cut(source: str, marks: re.Pattern[str], skip: Callable[[re.Match[str]], int], start: int = 0) -> Iterator[Span]:
    """Cut after each match of `marks`. A match with a named group opens a region instead, and `skip` gives its end."""
    at = start
    while mark := marks.search(source, at):
        if mark.lastgroup:
            at = skip(mark)
        else:
            at = mark.end()
            yield start, at
            start = at
    yield start, len(source)


def cut_further(source: str, start: int, end: int, marks: re.Pattern[str]) -> Iterator[Span]:
    for mark in marks.finditer(source, start, end):
        yield start, mark.end()
        start = mark.end()
    yield start, end


def past(pattern: re.Pattern[str], source: str, at: int) -> int:
    """Step over the pattern, if it is there."""
    match = pattern.match(source, at)
    return match.end() if match else at


def names_its_target(title: str, address: str) -> bool:
    """A link whose text is the end of its address names a package or a user, so the text is not prose."""
    return address.rstrip("/").rpartition("/")[2] == title
