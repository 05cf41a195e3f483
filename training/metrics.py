"""The one set of metrics. docs/accuracy.md defines each."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

from eggcorn.source.normal_forms import normal_word
from training.data import UNSCORED, LabelledError, Row


class Flag(Protocol):
    """What the metrics read of a finding."""

    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...
    @property
    def code(self) -> str: ...
    @property
    def suggestions(self) -> Sequence[str]: ...
    @property
    def sure(self) -> bool: ...


class Share(NamedTuple):
    cases: int
    total: int

    @property
    def value(self) -> float:
        return self.cases / max(1, self.total)

    def __str__(self) -> str:
        return f"{self.value:.3f} ({self.cases} of {self.total})"


def fixes(flag: Flag, error: LabelledError, text: str) -> bool:
    """Whether the first suggestion gives an accepted sentence, whatever range it replaces."""
    accepted = {fold(text[: error.start] + right + text[error.end :]) for right in error.right}
    return any(fold(text[: flag.start] + word + text[flag.end :]) in accepted for word in flag.suggestions[:1])


def is_stray(flag: Flag, row: Row) -> bool:
    """Whether it touches no labelled edit."""
    return not any(error.start <= flag.end and flag.start <= error.end for error in row.errors)


def group_of(code: str) -> str:
    return code if code in ("non-word", "real-word") else "slip"


def error_shares(checked: Iterable[tuple[Row, Sequence[Flag]]]) -> dict[str, Share]:
    """By name: each kind of error fixed, wrong fixes, each group's strays, and how the sure fixes fare."""
    cases: dict[str, list[bool]] = defaultdict(list)
    for row, flags in checked:
        for error in (error for error in row.errors if error.kind != UNSCORED):
            fixing = [flag for flag in flags if fixes(flag, error, row.text)]
            cases[f"{error.kind} fixed"].append(bool(fixing))
            cases[f"{error.kind} fixed unseen"].append(any(flag.sure for flag in fixing))
            if fixing or any(flag.suggestions and flag.start < error.end and error.start < flag.end for flag in flags):
                cases["wrong fixes"].append(not fixing)
        for flag in flags:
            cases[f"{group_of(flag.code)} stray"].append(stray := is_stray(flag, row))
            if flag.sure:
                cases["sure fixes stray"].append(stray)
            if flag.sure and not stray:
                cases["sure fixes right"].append(any(fixes(flag, error, row.text) for error in row.errors))
    return {name: Share(sum(own), len(own)) for name, own in sorted(cases.items())}


def alarm_shares(checked: Iterable[tuple[Row, Sequence[Flag]]]) -> dict[str, Share]:
    """For each group, its findings in clean text and the number of words between spaces."""
    alarms, words = Counter[str](), 0
    for row, flags in checked:
        alarms.update(group_of(flag.code) for flag in flags)
        words += len(row.text.split())
    return {group: Share(alarms[group], words) for group in ("real-word", "non-word", "slip")}


def is_in_top(suggestions: Sequence[str], right: Iterable[str], top: int = 1) -> bool:
    return not set(map(fold, right)).isdisjoint(map(fold, suggestions[:top]))


def fold(text: str) -> str:
    return normal_word(text).lower()
