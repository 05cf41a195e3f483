"""Keep squiggles steady while the model has yet to see their sentences again."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from eggcorn.lsp.snapshot import Mark, mark_of

if TYPE_CHECKING:
    from eggcorn.pipeline.document_check import DocumentCheck


def marks_so_far(check: "DocumentCheck", shown: Sequence[Mark]) -> list[Mark]:
    """An unfinished check's findings, and in the sentences that wait for the model, those `shown` before."""
    # The model runs meanwhile. In this order a finding that it confirms is seen twice, in the other not at all.
    marks = {mark.start: mark for mark in shown if check.may_yet_find(mark.finding, mark.start)}
    for finding in check.findings():
        stale = marks.get(finding.start)
        if stale and stale.end == finding.end and stale.finding.code == finding.code == "non-word":
            # It has the model's order of suggestions.
            finding = replace(stale.finding, start=finding.start, end=finding.end, fingerprint=finding.fingerprint)
        marks[finding.start] = mark_of(finding)
    return [marks[start] for start in sorted(marks)]
