"""A block: a part of a source that a scanner can read alone, and all that it found there."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from eggcorn.formats.passage import PLACEHOLDER, Passage
from eggcorn.formats.spans import Spans

Placed = tuple[int, Passage]
"""A passage and its offset."""

Role = Literal["comment", "guessed", "meant", "citation", "columns", "grid", "underline", "target", "link"]
"""What a region of the source is.

comment: one that may hold a directive, with its markers.
guessed: read as prose, but it may be code.
meant: the author asks that it is not checked.
citation: prints the names of one author or of several.
columns: part of a table whose columns are lined up, for the eye.
grid: part of a table whose columns are set by their places in the line.
underline: a title that must not outgrow its underline.
target: a heading, term or definition that links may lead to by its name.
link: leads to a target by its name. One with no name may lead out of the document.
"""


class Region(NamedTuple):
    role: Role
    start: int
    end: int
    name: str = ""


class Scope(NamedTuple):
    """An element or environment, and what it does to the text inside it."""

    name: str = ""
    role: Literal["guessed", "meant", "cell"] | None = None
    language: str | None = None


class State(NamedTuple):
    """What one block tells the next. A change makes all later blocks be read again, so it should be rare."""

    guessed: bool = False
    """Whether the scanner can no longer tell prose from code, as after a fence that nothing closes."""
    declared: str | None = None
    """The language that the document declares for itself."""
    language: str | None = None
    """The language that the text has switched to."""
    scopes: tuple[Scope, ...] = ()
    """Those that are still open."""
    definitions: frozenset[tuple[str, str]] = frozenset()
    """The markup that the document has defined for itself: what each is, and its name."""


class ParseOptions(NamedTuple):
    """Everything but its own text that decides how a block is read."""

    format: str
    skip_commands: frozenset[str] = frozenset()
    skip_environments: frozenset[str] = frozenset()
    state: State = State()


@dataclass(frozen=True)
class Block:
    """Offsets are relative to the block."""

    source: str
    passages: list[Placed]
    regions: Mapping[Role, list[Region]]
    state: State
    """At its end."""

    @cached_property
    def code(self) -> str:
        """The source without its prose and comments."""
        prose = Spans(
            [(region.start, region.end) for region in self.regions.get("comment", ())]
            + [
                (offset + start, offset + end)
                for offset, passage in self.passages
                for mark, start, end in zip(passage.marks, passage.starts, passage.ends, strict=False)
                if passage.text[mark] != PLACEHOLDER
            ]
        )
        edges = [0, *(edge for span in prose for edge in span), len(self.source)]
        return " ".join(self.source[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)).strip()
