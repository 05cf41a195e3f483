"""Checked files as a class's work: each essay with its writer, its assignment and its marks."""

import hashlib
import os
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath

from eggcorn.cli.files.batch import CheckedFile
from eggcorn.cli.files.walk import natural_order
from eggcorn.cli.reports.classroom.layout import LayoutBlock, marked_blocks
from eggcorn.cli.reports.classroom.marks import Mark
from eggcorn.cli.reports.classroom.names import Assignments, Origin, writer_names
from eggcorn.finding import Finding


@dataclass(frozen=True, eq=False)
class Essay:
    id: str
    """Changes with the file's place or text, and shows neither."""
    file: CheckedFile
    writer: str
    assignment: str
    path: PurePosixPath
    """From the assignment's folder."""
    words: int
    blocks: list[LayoutBlock]
    marks: list[Mark]

    @property
    def is_word_file(self) -> bool:
        return self.file.document.unit == "paragraph"

    def marks_of(self, code: str) -> list[Mark]:
        return [mark for mark in self.marks if mark.finding.code == code]


@dataclass(frozen=True)
class ClassWork:
    essays: list[Essay]
    """The oldest assignment first."""
    unchecked: dict[str, str]
    """The cause for each file that could not be read."""

    @cached_property
    def is_term(self) -> bool:
        return len({essay.assignment for essay in self.essays}) > 1

    @cached_property
    def writers(self) -> dict[str, list[Essay]]:
        essays = defaultdict(list)
        for essay in self.essays:
            essays[essay.writer].append(essay)
        return {writer: essays[writer] for writer in sorted(essays, key=natural_order)}


def class_work(named: Sequence[Path], files: Sequence[CheckedFile], unchecked: Mapping[str, str]) -> ClassWork:
    """`named` are the paths on the command line."""
    assignments = Assignments(named, [*(file.name for file in files), *unchecked])
    files = sorted(files, key=lambda file: assignments.in_order.index(assignments.origin(file.name).assignment))
    origins = [assignments.origin(file.name) for file in files]
    essays = list(map(_essay, files, origins, writer_names(origins)))
    return ClassWork(essays, {assignments.label(name): why for name, why in unchecked.items()})


def _essay(file: CheckedFile, origin: Origin, writer: str) -> Essay:
    identity = [os.path.realpath(file.name), *(part.text for part in file.document.parts)]
    id = "e" + hashlib.sha256(ascii(identity).encode()).hexdigest()[:10]
    blocks: list[LayoutBlock] = []
    marks: list[Mark] = []
    for number, (part, findings) in enumerate(file.parts()):
        own = [Mark(f"{id}-{number}-{finding.start}", finding) for finding in _apart(findings)]
        blocks += marked_blocks(part.text, part.format, own)
        marks += own
    words = sum(any(map(str.isalnum, word)) for block in blocks for word in block.text.split())
    return Essay(id, file, writer, origin.assignment, origin.path, words, blocks, marks)


def _apart(findings: Sequence[Finding]) -> Iterator[Finding]:
    done = 0
    for finding in findings:
        if finding.start >= done:
            yield finding
            done = finding.end
