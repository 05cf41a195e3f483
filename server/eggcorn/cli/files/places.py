"""Each finding of a file with its place, as the reports need it."""

from collections.abc import Iterator
from dataclasses import dataclass

from eggcorn.cli.files.batch import CheckedFile
from eggcorn.cli.files.lines import Lines
from eggcorn.finding import Finding
from eggcorn.formats.files import Part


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
    label: str | None
    heading: str

    @property
    def severity(self) -> str:
        return self.file.configuration.severities[self.finding.code]


def places(file: CheckedFile) -> Iterator[Place]:
    for part, findings in file.parts():
        if not findings:
            continue
        lines = Lines(file.document, part)
        for finding in findings:
            start, end = lines.position(finding.start), lines.position(finding.end)
            label, heading = lines.label(finding.start), lines.heading(file.name, finding.start)
            yield Place(file, part, finding, *start, *end, label, heading)
