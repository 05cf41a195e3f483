"""Where a finding is, as people count: lines and columns from 1, columns in code points."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass

from eggcorn.cli.batch import CheckedFile
from eggcorn.finding import Finding
from eggcorn.formats.files import PARAGRAPH_SEPARATOR, Document, Part


@dataclass(frozen=True)
class Place:
    file: CheckedFile
    part: Part
    finding: Finding
    line: int
    """In a Word file, the paragraph. In a notebook, the line of the cell."""
    column: int
    end_line: int
    end_column: int
    """Just past the word."""

    @property
    def label(self) -> str | None:
        """Where to look in a file whose lines are not those of its text: "cell 3" or "paragraph 2"."""
        return f"paragraph {self.line}" if self.file.document.unit == "paragraph" else self.part.label

    @property
    def heading(self) -> str:
        """`path:line:column:`, which terminals and editors can jump to."""
        cell = f"{self.part.label}:" if self.part.label else ""
        paragraph = f" {self.label}:" if self.label and not cell else ""
        return f"{self.file.name}:{cell}{self.line}:{self.column}:{paragraph}"

    @property
    def severity(self) -> str:
        return self.file.configuration.severities[self.finding.code]


def line_end(document: Document) -> re.Pattern[str]:
    return re.compile(PARAGRAPH_SEPARATOR if document.unit == "paragraph" else r"\r\n?|\n")


def places(file: CheckedFile) -> Iterator[Place]:
    for part, findings in file.parts():
        if not findings:
            continue
        starts = [0, *(match.end() for match in line_end(file.document).finditer(part.text))]
        for finding in findings:
            yield Place(file, part, finding, *_position(starts, finding.start), *_position(starts, finding.end))


def _position(starts: list[int], offset: int) -> tuple[int, int]:
    line = bisect_right(starts, offset)
    return line, offset - starts[line - 1] + 1
