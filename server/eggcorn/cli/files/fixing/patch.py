"""A unified diff in a file's own bytes, as `git apply` and `patch -p1` take it.

The edits are known, so nothing is searched for, and a book's patch costs no more than reading the book. As for git,
only LF ends a line, whatever the encoding.
"""

import os
import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from io import BytesIO
from itertools import accumulate
from pathlib import Path

from eggcorn.cli.files.fixing.edits import ByteEdit, apply

_CONTEXT = 3


@dataclass
class _Change:
    """Whole lines, from `first` up to `stop`, and the edits in them."""

    first: int
    stop: int
    edits: list[ByteEdit]


def patch(path: Path, data: bytes, edits: Sequence[ByteEdit]) -> bytes:
    """It has no `diff --git` line: with one, git reads paths from the repository's top, not the working folder."""
    lines = _lines(data)
    starts = [0, *accumulate(map(len, lines))]
    out = [b"--- ", _label("a", path), b"\n+++ ", _label("b", path), b"\n"]
    growth = 0
    for hunk in _hunks(_changes(edits, starts)):
        first = at = max(0, hunk[0].first - _CONTEXT)
        stop = min(len(lines), hunk[-1].stop + _CONTEXT)
        body: list[bytes] = []
        added = 0
        for change in hunk:
            old = lines[change.first : change.stop]
            new = _lines(apply(data, change.edits, starts[change.first], starts[change.stop]))
            body += (*_marked(b" ", lines[at : change.first]), *_marked(b"-", old), *_marked(b"+", new))
            at, added = change.stop, added + len(new) - len(old)
        out.append(b"@@ -%d,%d +%d,%d @@\n" % (first + 1, stop - first, first + 1 + growth, stop - first + added))
        out += (*body, *_marked(b" ", lines[at:stop]))
        growth += added
    return b"".join(out)


def _lines(data: bytes) -> list[bytes]:
    return BytesIO(data).readlines()


def _changes(edits: Sequence[ByteEdit], starts: list[int]) -> list[_Change]:
    changes: list[_Change] = []
    for edit in edits:
        first = bisect_right(starts, edit.start) - 1
        stop = min(bisect_right(starts, edit.end), len(starts) - 1)
        if changes and first <= changes[-1].stop:
            changes[-1].stop = stop
            changes[-1].edits.append(edit)
        else:
            changes.append(_Change(first, stop, [edit]))
    return changes


def _hunks(changes: list[_Change]) -> list[list[_Change]]:
    hunks: list[list[_Change]] = []
    for change in changes:
        if not hunks or change.first - hunks[-1][-1].stop > 2 * _CONTEXT:
            hunks.append([])
        hunks[-1].append(change)
    return hunks


def _marked(mark: bytes, lines: list[bytes]) -> Iterator[bytes]:
    for line in lines:
        yield mark + line if line.endswith(b"\n") else mark + line + b"\n\\ No newline at end of file\n"


def _label(side: str, path: Path) -> bytes:
    """Any name but a plain one is quoted as in C, which is how git writes it."""
    name = os.fsencode(f"{side}/{path.as_posix()}")
    if re.fullmatch(rb"[\w./+@,=-]+", name):
        return name
    return b'"%s"' % re.sub(rb'[^ -~]|["\\]', lambda byte: b"\\%03o" % byte[0][0], name)
