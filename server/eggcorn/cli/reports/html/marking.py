"""What a teacher sees: essays cut into text and numbered marks, and the errors that the class shares."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count, takewhile
from pathlib import Path

from eggcorn.cli.files.batch import CheckedFile
from eggcorn.cli.terminal import printable
from eggcorn.finding import Code, Finding
from eggcorn.formats.files import PARAGRAPH_SEPARATOR

_CHART_ROWS = 10
_FAIR_CHANCE = 0.1


@dataclass(frozen=True)
class Mark:
    number: int
    finding: Finding

    @property
    def corrections(self) -> list[str]:
        """The best one, and any other with a fair chance. Unlikely ones would only mislead a learner."""
        best, others = self.finding.alternatives[:1], self.finding.alternatives[1:]
        return [each.word for each in best] + [each.word for each in others if each.probability >= _FAIR_CHANCE]


@dataclass(frozen=True)
class Essay:
    title: str
    language: str
    words: int
    blocks: list[list[str | Mark]]
    """The paragraphs of a Word file, the cells of a notebook, or the whole of any other file."""
    marks: list[Mark]

    def count(self, code: Code) -> int:
        return sum(mark.finding.code == code for mark in self.marks)


@dataclass(frozen=True)
class Bar:
    written: list[str]
    meant: str
    times: int
    essays: int


def mark_essays(files: Sequence[CheckedFile]) -> list[Essay]:
    return [_essay(file, title) for file, title in zip(files, _titles(files), strict=True)]


def commonest(essays: Sequence[Essay], code: Code) -> list[Bar]:
    """A confusion is a pair of words. Misspellings are gathered under the word that was meant."""
    written: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    writers: dict[tuple[str, str], set[int]] = defaultdict(set)
    for writer, essay in enumerate(essays):
        for mark in essay.marks:
            if mark.finding.code == code and mark.corrections:
                word, meant = _without_capital(mark.finding.reading, mark.corrections[0])
                error = (meant, word if code == "real-word" else "")
                written[error][word] += 1
                writers[error].add(writer)
    bars = [
        Bar([word for word, _ in words.most_common(3)], error[0], words.total(), len(writers[error]))
        for error, words in written.items()
    ]
    return sorted(bars, key=lambda bar: (-bar.times, -bar.essays, bar.meant))[:_CHART_ROWS]


def _without_capital(word: str, meant: str) -> tuple[str, str]:
    """So that "Then" at the start of a sentence counts with "then". A capital that the writer lacked stays."""
    meant = meant.replace("’", "'")
    return (word.lower(), meant.lower()) if word[:1].isupper() and meant[:1].isupper() else (word, meant)


def _titles(files: Sequence[CheckedFile]) -> list[str]:
    """Paths from the folder that all the essays share, so that a page does not show where the teacher keeps them."""
    paths = [Path(os.path.normpath(Path.cwd() / file.name)) for file in files]
    levels = zip(*(path.parent.parts for path in paths), strict=False)
    shared = len(list(takewhile(lambda names: len(set(names)) == 1, levels)))
    return [printable("/".join(path.parts[shared:])) for path in paths]


def _essay(file: CheckedFile, title: str) -> Essay:
    numbers = count(1)
    blocks: list[list[str | Mark]] = []
    for part, findings in file.parts():
        blocks.append([])
        for piece in _pieces(part.text, findings, numbers):
            if isinstance(piece, str) and file.document.unit == "paragraph":
                first, *others = piece.split(PARAGRAPH_SEPARATOR)
                blocks[-1].append(first)
                blocks += ([other] for other in others)
            else:
                blocks[-1].append(piece)
    return Essay(
        title=title,
        language=file.configuration.settings.language,
        words=sum(len(part.text.split()) for part in file.document.parts),
        blocks=[block for block in blocks if any(block)],
        marks=[piece for block in blocks for piece in block if isinstance(piece, Mark)],
    )


def _pieces(text: str, findings: Sequence[Finding], numbers: Iterator[int]) -> Iterator[str | Mark]:
    done = 0
    for finding in findings:
        if finding.start >= done:
            yield text[done : finding.start]
            yield Mark(next(numbers), finding)
            done = finding.end
    yield text[done:].rstrip()
