"""From the weighed candidates of a sentence to its verdicts."""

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
    threshold: float
    """The log odds above which it raises an alarm. Minus infinity if a rule has decided already."""
    sure_threshold: float = math.inf


class _Alarm(NamedTuple):
    words: tuple[Word, ...]
    rivals: tuple[ScoredCandidate, ...]


def verdicts_on(sites: Mapping[tuple[Word, ...], Sequence[ScoredCandidate]]) -> list[Detection]:
    """One error makes the words beside it look wrong too, so of touching alarms the strongest stands."""
    alarms = []
    for words, unsorted in sites.items():
        rivals = sorted(unsorted, key=lambda rival: (rival.log_odds > rival.threshold, rival.log_odds), reverse=True)
        if rivals[0].log_odds > rivals[0].threshold:
            alarms.append(_Alarm(words, tuple(rivals)))
    kept: list[_Alarm] = []
    for alarm in sorted(alarms, key=lambda alarm: (alarm.rivals[0].threshold, -alarm.rivals[0].log_odds)):
        if not any(_displaces(other, alarm) for other in kept):
            kept.append(alarm)
    return [_verdict(alarm) for alarm in kept]


def _displaces(stronger: _Alarm, weaker: _Alarm) -> bool:
    reach = 0 if weaker.rivals[0].threshold == -math.inf else 1
    return (
        stronger.words[0].start <= weaker.words[-1].end + reach
        and weaker.words[0].start <= stronger.words[-1].end + reach
    )


def _verdict(alarm: _Alarm) -> Detection:
    best, odds = alarm.rivals[0], [math.exp(min(rival.log_odds, 50)) for rival in alarm.rivals]
    alternatives = [
        Alternative(rival.word, own / (1 + sum(odds)))
        for rival, own in zip(alarm.rivals, odds, strict=True)
        if rival is best or own > _LEAST_SHARE * sum(odds)
    ]
    sure = best.log_odds > best.sure_threshold and odds[0] > _SURE_SHARE * sum(odds)
    return Detection("real-word", alarm.words, tuple(alternatives[:_MOST_ALTERNATIVES]), sure, best.note)
