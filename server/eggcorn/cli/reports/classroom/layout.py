"""An essay as it reads: blocks of styled text that know their place in the source, with the marks set into them."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Literal

from eggcorn.cli.reports.classroom.marks import Mark
from eggcorn.cli.terminal import printable
from eggcorn.formats import PLACEHOLDER, is_code, passages

Style = Literal["bold", "italic", "code", "strike"]
BlockKind = Literal["paragraph", "heading", "item", "quote", "code"]

_PARAGRAPH = re.compile(r"(?<![^\r\n])[^\S\r\n]*+\S[^\r\n]*+(?:(?:\r\n?|\n)[^\S\r\n]*+\S[^\r\n]*+)*+")


@dataclass(frozen=True)
class Run:
    """Text that maps letter by letter if it is as long as its source, and otherwise as a whole."""

    text: str
    start: int
    end: int
    styles: frozenset[Style] = frozenset()
    mark: Mark | None = None

    def cut(self, start: int, end: int) -> "Run":
        if len(self.text) != self.end - self.start:
            return self if start <= self.start and self.end <= end else replace(self, text="")
        return replace(self, text=self.text[start - self.start : max(start, end) - self.start], start=start, end=end)


@dataclass(frozen=True)
class LayoutBlock:
    kind: BlockKind = "paragraph"
    depth: int = 0
    """How many lists it is inside."""
    runs: list[Run] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)


def marked_blocks(source: str, format: str, marks: Sequence[Mark]) -> list[LayoutBlock]:
    """`marks` are in order, and do not overlap."""
    placed: set[str] = set()
    blocks = (
        replace(block, runs=[run for run in _marked(block.runs, marks, placed) if run.text])
        for block in _blocks(source, format)
    )
    return [block for block in blocks if block.text.strip()]


def printable_lines(text: str) -> str:
    """Printable text that keeps its line breaks and indents."""
    lines = (text + ".").splitlines()  # The full stop saves a last line break, which `splitlines` would drop.
    text = "\n".join(printable(line.replace("\t", "    ")) for line in lines)[:-1]
    return re.sub("[\ufffe\uffff]", "\ufffd", text)  # XML cannot hold these two.


def _blocks(source: str, format: str) -> Iterable[LayoutBlock]:
    if format == "markdown":
        from eggcorn.cli.reports.classroom.markdown import markdown_blocks

        return markdown_blocks(source)
    if format in ("text", "unknown") or is_code(format):
        return (LayoutBlock(runs=[Run(match[0], *match.span())]) for match in _PARAGRAPH.finditer(source))
    return _passage_blocks(source, format)


def _passage_blocks(source: str, format: str) -> Iterator[LayoutBlock]:
    for offset, passage in passages(source, format):
        block = LayoutBlock()
        for (first, last), start, end in zip(pairwise(passage.marks), passage.starts, passage.ends, strict=True):
            text, start, end = passage.text[first:last], offset + start, offset + end
            if text == PLACEHOLDER:
                block.runs.append(Run(source[start:end], start, end, frozenset({"code"})))
            else:
                block.runs.append(Run(re.sub(r"\s", " ", text), start, end))
        yield block


def _marked(runs: Iterable[Run], marks: Sequence[Mark], placed: set[str]) -> Iterator[Run]:
    """A mark that covers several runs stands in the first, and takes its text out of the others."""
    for run in runs:
        done = run.start
        at = bisect_right(marks, run.start, key=lambda mark: mark.finding.end)
        while at < len(marks) and (finding := marks[at].finding).start < run.end:
            yield run.cut(done, finding.start)
            if marks[at].id not in placed:
                placed.add(marks[at].id)
                yield Run(marks[at].written, finding.start, finding.end, run.styles, marks[at])
            done, at = finding.end, at + 1
        yield run.cut(done, run.end)
