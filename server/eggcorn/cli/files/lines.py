"""Offsets as people count them: lines and columns from 1, columns in code points."""

import re
from bisect import bisect_right

from eggcorn.formats.files import PARAGRAPH_SEPARATOR, Document, Part
from eggcorn.source.normal_forms import LINE_END


class Lines:
    """The lines of one part of a document. In a Word file they are its paragraphs."""

    def __init__(self, document: Document, part: Part) -> None:
        self._part = part
        self._are_paragraphs = document.unit == "paragraph"
        self._line_end = re.compile(PARAGRAPH_SEPARATOR) if self._are_paragraphs else LINE_END
        self._starts = [0, *(match.end() for match in self._line_end.finditer(part.text))]

    def texts(self) -> list[str]:
        return self._line_end.split(self._part.text)

    def position(self, offset: int) -> tuple[int, int]:
        line = bisect_right(self._starts, offset)
        return line, offset - self._starts[line - 1] + 1

    def label(self, offset: int) -> str | None:
        """Where to look in a file whose lines are not those of its text: "cell 3" or "paragraph 2"."""
        return f"paragraph {self.position(offset)[0]}" if self._are_paragraphs else self._part.label

    def heading(self, name: str, offset: int) -> str:
        """`path:line:column:`, which terminals and editors can jump to."""
        line, column = self.position(offset)
        cell = f"{self._part.label}:" if self._part.label else ""
        paragraph = f" {self.label(offset)}:" if self._are_paragraphs else ""
        return f"{name}:{cell}{line}:{column}:{paragraph}"
