"""The parts of a source that directives silence."""

import re

from eggcorn.formats.spans import Span
from eggcorn.source.normal_forms import LINE_END

_NEXT_LINE = re.compile(r"\s*[^\r\n]*")


class Silenced:
    """Give it ascending offsets: each search starts from the last line found, so all of them take one pass."""

    def __init__(self, source: str) -> None:
        self._source = source
        self._spans: list[Span] = []
        self._off_since: int | None = None
        self._line: Span = (0, -1)
        self._next_line: Span = (-1, -1)

    def add(self, span: Span) -> None:
        self._spans.append(span)

    def switch_off(self, offset: int) -> None:
        if self._off_since is None:
            self._off_since = offset

    def switch_on(self, offset: int) -> None:
        if self._off_since is not None:
            self.add((self._off_since, offset))
        self._off_since = None

    def line_at(self, offset: int) -> Span:
        if offset > self._line[1]:
            known = max(self._line[1], 0)
            start = max(self._source.rfind(mark, known, offset) for mark in "\r\n") + 1
            line_end = LINE_END.search(self._source, offset)
            self._line = (start, line_end.start() if line_end else len(self._source))
        return self._line

    def line_after(self, offset: int) -> Span:
        """Blank lines do not count: Markdown formatters and reStructuredText put one after a comment."""
        end = self.line_at(offset)[1]
        if self._next_line[0] != end and (line := _NEXT_LINE.match(self._source, end)):
            self._next_line = line.span()
        return self._next_line

    def spans(self) -> list[Span]:
        self.switch_on(len(self._source))
        return self._spans
