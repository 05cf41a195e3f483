"""GitHub Actions' workflow commands, which put each finding beside its line in a pull request."""

from collections.abc import Iterable
from typing import TextIO

from eggcorn.cli.files.batch import CheckedFile
from eggcorn.cli.files.places import Place, places
from eggcorn.cli.files.repository import path_in_project
from eggcorn.cli.terminal import printable

_LEVELS = {"error": "error", "warning": "warning", "information": "notice", "hint": "notice"}
_IN_PROPERTY = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A", ":": "%3A", ",": "%2C"})


def write(files: Iterable[CheckedFile], out: TextIO) -> None:
    for file in files:
        if file.count:
            path = path_in_project(file.name).as_posix()
            out.writelines(_command(place, path) + "\n" for place in places(file))


def _command(place: Place, path: str) -> str:
    finding = place.finding
    properties: dict[str, object] = {"file": path}
    if not place.label:
        properties |= {"line": place.line, "endLine": place.end_line}
        if place.line == place.end_line:  # GitHub refuses columns on a range of several lines.
            properties |= {"col": place.column, "endColumn": place.end_column}
    properties["title"] = f"Eggcorn ({finding.code})"
    listed = ",".join(f"{key}={printable(str(value).translate(_IN_PROPERTY))}" for key, value in properties.items())
    # The job's log shows the message alone, so it repeats the place.
    message = printable(f"{place.heading} {finding.message}").replace("%", "%25")
    return f"::{_LEVELS[place.severity]} {listed}::{message}"
