"""The one reader of a data folder: labelled rows, misspelling pairs and clean text. docs/accuracy.md has its layout."""

import json
import lzma
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from eggcorn.formats import format_of

UNSCORED = "other"


class LabelledError(NamedTuple):
    start: int
    end: int
    """In code points. A missing word's range may be empty."""
    wrong: str
    right: tuple[str, ...]
    """The accepted fixes."""
    kind: str
    """Such as `non-word` or `real-word`. `UNSCORED` marks an edit that is no slip."""


class Row(NamedTuple):
    """A text with its labelled errors, or a clean one with none."""

    text: str
    format: str
    errors: tuple[LabelledError, ...] = ()
    source: str = ""
    """The repository that it came from, if that is known."""

    @property
    def corrected(self) -> str:
        """The text with each error's first fix made."""
        text = self.text
        for error in sorted(self.errors, reverse=True):
            text = text[: error.start] + error.right[0] + text[error.end :]
        return text


def read_rows(path: Path) -> Iterator[Row]:
    """From JSON lines with `text`, a file extension `ext`, and `errors`."""
    for row in map(json.loads, read_lines(path)):
        errors = (LabelledError(e["start"], e["end"], e["wrong"], tuple(e["right"]), e["kind"]) for e in row["errors"])
        source = row.get("source", "").split("@")[0]
        yield Row(row["text"], format_of("row." + row["ext"]) or "text", tuple(errors), source)


def read_pairs(path: Path) -> list[tuple[str, str]]:
    """What was written and what was meant, with a tab between them."""
    return [(written, intended) for written, intended in (line.split("\t") for line in read_lines(path))]


def read_clean(folder: Path) -> list[Row]:
    """Each file of the folder as one row."""
    return [Row(file.read_text("utf-8"), format_of(file.name) or "text") for file in sorted(folder.iterdir())]


def read_lines(path: Path) -> Iterator[str]:
    """The lines that are not blank. A file whose name ends in `.xz` is unpacked."""
    with (lzma.open if path.suffix == ".xz" else open)(path, "rt", encoding="utf-8") as file:
        yield from (line.rstrip("\n") for line in file if line.strip())
