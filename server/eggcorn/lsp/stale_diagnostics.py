"""Keep squiggles steady while the model has yet to see their sentences again."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from eggcorn.lsp.snapshot import Squiggle, squiggle_of

if TYPE_CHECKING:
    from eggcorn.pipeline.document_check import DocumentCheck


def squiggles_so_far(check: "DocumentCheck", shown: Sequence[Squiggle]) -> list[Squiggle]:
    """An unfinished check's findings, and in the sentences that wait for the model, those `shown` before."""
    # The model runs meanwhile. In this order a finding that it confirms is seen twice, in the other not at all.
    squiggles = {squiggle.start: squiggle for squiggle in shown if check.may_yet_find(squiggle.finding, squiggle.start)}
    for finding in check.findings():
        stale = squiggles.get(finding.start)
        if stale and stale.end == finding.end and stale.finding.code == finding.code == "non-word":
            # It has the model's order of suggestions.
            finding = replace(stale.finding, start=finding.start, end=finding.end, fingerprint=finding.fingerprint)
        squiggles[finding.start] = squiggle_of(finding)
    return [squiggles[start] for start in sorted(squiggles)]
