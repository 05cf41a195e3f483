"""Findings and bad directives as diagnostics.

They are built as plain JSON, because a long document sends hundreds on every keystroke.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from lsprotocol.types import DiagnosticSeverity

from eggcorn.directives import Problem
from eggcorn.finding import Code
from eggcorn.lsp.positions import JsonRange, Text
from eggcorn.lsp.snapshot import Squiggle

SOURCE = "eggcorn"
_SEVERITIES = {severity.name.lower(): severity.value for severity in DiagnosticSeverity}

Json = dict[str, Any]


def of_squiggles(text: Text, squiggles: Sequence[Squiggle], severities: Mapping[Code, str]) -> list[Json]:
    return [
        _diagnostic(where, finding.code, finding.message, severities[finding.code])
        for where, (_, _, finding) in zip(text.ranges(squiggle[:2] for squiggle in squiggles), squiggles, strict=True)
    ]


def of_problems(text: Text, problems: Sequence[Problem]) -> list[Json]:
    ranges = text.ranges((problem.start, problem.end) for problem in problems)
    return [
        _diagnostic(where, "directive", problem.message, "warning")
        for where, problem in zip(ranges, problems, strict=True)
    ]


def _diagnostic(where: JsonRange, code: str, message: str, severity: str) -> Json:
    return {"range": where, "severity": _SEVERITIES[severity], "code": code, "source": SOURCE, "message": message}
