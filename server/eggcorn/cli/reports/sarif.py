"""SARIF 2.1.0, for code scanning services and viewers. Columns count UTF-16 units, as those do."""

import json
import os
import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from typing import TextIO
from urllib.parse import quote

from eggcorn import __version__
from eggcorn.cli.files.batch import CheckedFile
from eggcorn.cli.files.places import Place, places
from eggcorn.cli.files.repository import path_in_project
from eggcorn.finding import CODES

_Json = dict[str, object]

_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
_LEVELS = {"error": "error", "warning": "warning", "information": "note", "hint": "note"}
# In a message, brackets make a link and braces a placeholder.
_IN_MESSAGE = str.maketrans({"\\": "\\\\", "[": "\\[", "]": "\\]", "{": "{{", "}": "}}"})
_TWO_UNITS = re.compile("[\U00010000-\U0010ffff]")


def write(files: Iterable[CheckedFile], out: TextIO) -> None:
    rules = [_rule(code, summary) for code, summary in CODES.items()]
    run = {
        "tool": {"driver": {"name": "Eggcorn", "version": __version__, "rules": rules}},
        "columnKind": "utf16CodeUnits",
        "newlineSequences": ["\r\n", "\n", "\r"],
        "results": [result for file in files if file.count for result in _results(file)],
    }
    print(json.dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}, indent=1), file=out)


def _rule(code: str, summary: str) -> _Json:
    """GitHub requires all three texts."""
    keep = "add it to .eggcorn/words.txt" if code == "non-word" else "dismiss the finding in your editor"
    advice = (
        f"Use the suggestion in the message. If the text is right as it is, {keep}. "
        f"To turn off all findings of this kind, list {code} in the disable setting of eggcorn.toml."
    )
    return {
        "id": code,
        "shortDescription": {"text": summary},
        "fullDescription": {"text": f"{summary}."},
        "help": {"text": advice},
    }


def _results(file: CheckedFile) -> Iterator[_Json]:
    path = path_in_project(file.name)
    artifact = {"uri": path.as_uri() if path.is_absolute() else quote(os.fsencode(path.as_posix()))}
    wide = [match.start() for match in _TWO_UNITS.finditer(file.document.parts[0].text)]
    for place in places(file):
        finding = place.finding
        # The lines of a cell or a Word file are not the file's. GitHub requires a line, so they get the first.
        region = {"startLine": 1} if place.label else _region(place, wide)
        message = f"{place.label}: {finding.message}" if place.label else finding.message
        result: _Json = {
            "ruleId": finding.code,
            "level": _LEVELS[place.severity],
            "message": {"text": message.translate(_IN_MESSAGE)},
            "locations": [{"physicalLocation": {"artifactLocation": artifact, "region": region}}],
            "partialFingerprints": {"nearbyWords/v1": finding.fingerprint},
        }
        if finding.suggestions and not place.label:
            result["fixes"] = [_fix(artifact, region, text) for text in dict.fromkeys(finding.suggestions)]
        yield result


def _region(place: Place, wide: list[int]) -> dict[str, int]:
    def in_units(column: int, offset: int) -> int:
        return column + bisect_left(wide, offset) - bisect_left(wide, offset - column + 1)

    return {
        "startLine": place.line,
        "startColumn": in_units(place.column, place.finding.start),
        "endLine": place.end_line,
        "endColumn": in_units(place.end_column, place.finding.end),
    }


def _fix(artifact: dict[str, str], region: dict[str, int], text: str) -> _Json:
    replacement = {"deletedRegion": region, "insertedContent": {"text": text}}
    return {"artifactChanges": [{"artifactLocation": artifact, "replacements": [replacement]}]}
