"""The report for a program: one JSON list, a finding a line."""

import json
from collections.abc import Iterable
from typing import TextIO

from eggcorn.cli.files.batch import CheckedFile
from eggcorn.cli.files.places import Place, places


def write(files: Iterable[CheckedFile], out: TextIO) -> None:
    # Gathered first, so that a run that fails prints no half of a list.
    rows = [json.dumps(_row(place)) for file in files for place in places(file)]
    print("[" + ",\n ".join(rows) + "]", file=out)


def _row(place: Place) -> dict[str, object]:
    finding = place.finding
    row: dict[str, object] = {
        "path": place.file.name,
        "start": finding.start,
        "end": finding.end,
        "line": place.line,
        "column": place.column,
        "word": finding.word,
        "code": finding.code,
        "message": finding.message,
        "suggestions": finding.suggestions,
    }
    if place.label:
        unit, number = place.label.split()
        row[unit] = int(number)
    return row
