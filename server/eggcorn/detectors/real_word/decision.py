"""From the scored candidates of a sentence to its detections."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from eggcorn.detectors.detection import Detection
from eggcorn.finding import Alternative
from eggcorn.text.sentence import Word

_MOST_ALTERNATIVES = 4
_LEAST_SHARE = 0.02
_SURE_SHARE = 0.99


class ScoredCandidate(NamedTuple):
    """A candidate that has been weighed against the written word."""

    word: str
    note: str | None
    log_odds: float
    margin: float = 0.0
    """How far its log odds are above its threshold."""
    may_be_sure: bool = False


def alternatives_of(ranked: Sequence[ScoredCandidate]) -> tuple[Alternative, ...]:
    """The first candidate, and those others that have a chance."""
    odds = _odds(ranked)
    alternatives = [
        Alternative(candidate.word, own / (1 + sum(odds)))
        for candidate, own in zip(ranked, odds, strict=True)
        if candidate is ranked[0] or own > _LEAST_SHARE * sum(odds)
    ]
    return tuple(alternatives[:_MOST_ALTERNATIVES])


def strongest(sites: Mapping[tuple[Word, ...], Sequence[ScoredCandidate]]) -> list[Detection]:
    """One error makes the words beside it look wrong too, so of touching detections the strongest stands."""
    detections = []
    for words, candidates in sites.items():
        ranked = sorted(candidates, key=lambda candidate: (candidate.margin > 0, candidate.log_odds), reverse=True)
        best, odds = ranked[0], _odds(ranked)
        if best.margin > 0:
            sure = best.may_be_sure and odds[0] > _SURE_SHARE * sum(odds)
            detections.append(Detection("real-word", words, alternatives_of(ranked), sure, best.note, best.margin))
    kept: list[Detection] = []
    for detection in sorted(detections, key=lambda detection: detection.margin or 0, reverse=True):
        if not any(detection.touches(other, reach=1) for other in kept):
            kept.append(detection)
    return kept


def _odds(candidates: Sequence[ScoredCandidate]) -> list[float]:
    return [math.exp(min(candidate.log_odds, 50)) for candidate in candidates]
