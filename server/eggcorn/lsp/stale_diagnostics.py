"""Keep squiggles steady while the model has yet to see their sentences again."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from eggcorn.finding import Finding
from eggcorn.lsp.snapshot import Mark, mark_of
from eggcorn.settings import Settings

if TYPE_CHECKING:
    from eggcorn.pipeline.document_check import DocumentCheck


def marks_so_far(review: "DocumentCheck", shown: Sequence[Mark], settings: Settings) -> list[Mark]:
    """An unfinished review's findings, and in its unsettled sentences those that were `shown` before."""
    from eggcorn.pipeline.accepted import AcceptedWords  # It brings the lexicons, which `initialize` must not wait for.

    accepted = AcceptedWords(settings.words, frozenset(), review.engine.language)
    # The model runs meanwhile. In this order a finding that it settles is seen twice, in the other not at all.
    marks = {
        mark.start: mark
        for mark in shown
        if mark.finding.code == "real-word"
        and not review.is_settled(mark.start)
        and not accepted.covers_real_word(mark.finding.reading)
        and not _is_ruled_out(mark.finding, settings)
    }
    earlier = {mark[:2]: mark.finding for mark in shown if mark.finding.code == "non-word"}
    for finding in review.findings():
        before = earlier.get((finding.start, finding.end))
        if before and _lacks_the_model_s_order(finding, before) and not review.is_settled(finding.start):
            finding = replace(before, start=finding.start, end=finding.end, fingerprint=finding.fingerprint)
        marks[finding.start] = mark_of(finding)
    return [marks[start] for start in sorted(marks)]


def _lacks_the_model_s_order(finding: Finding, before: Finding) -> bool:
    return finding.code == "non-word" and finding.suggestions != before.suggestions


def _is_ruled_out(finding: Finding, settings: Settings) -> bool:
    """What the user has just dismissed goes at once."""
    pair = frozenset((finding.reading.lower(), finding.alternatives[0].word.lower()))
    return finding.fingerprint in settings.dismissed or pair in settings.ignored_pairs
