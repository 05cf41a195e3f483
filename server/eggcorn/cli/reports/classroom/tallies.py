"""What essays have in common: the errors that come again, and how they change from one assignment to the next.

Each figure keeps the marks that it counts, so that a page can count again when the teacher strikes one.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from eggcorn.cli.reports.classroom.essays import Essay
from eggcorn.cli.reports.classroom.marks import Mark

FADING_SHARE = 0.5
"""An error is fading when its later rate is at most this share of its earlier one."""
_ROWS = 10
_FORMS = 3


@dataclass(frozen=True)
class ErrorRate:
    marks: list[Mark]
    words: int

    @property
    def in_100_words(self) -> float:
        return 100 * len(self.marks) / max(1, self.words)


@dataclass(frozen=True)
class Tally:
    """One error, with each time that it was made."""

    meant: str
    cases: list[tuple[Essay, Mark]]

    @property
    def marks(self) -> list[Mark]:
        return [mark for _, mark in self.cases]

    @property
    def is_repeated(self) -> bool:
        return len(self.cases) > 1

    @property
    def essays(self) -> int:
        return len({essay for essay, _ in self.cases})

    @property
    def forms(self) -> list[tuple[str, list[Mark]]]:
        """The commonest ways that it was written."""
        forms = defaultdict(list)
        for mark in self.marks:
            forms[_pair(mark)[0]].append(mark)
        return sorted(forms.items(), key=lambda form: -len(form[1]))[:_FORMS]

    def rate(self, essays: Sequence[Essay]) -> ErrorRate:
        among = set(essays)
        return ErrorRate([mark for essay, mark in self.cases if essay in among], rate(essays).words)


@dataclass(frozen=True)
class Trend:
    earlier: ErrorRate
    later: ErrorRate

    @property
    def name(self) -> str:
        """`recount` in page.js has the same rule."""
        if not self.earlier.marks:
            return "new"
        return "fading" if self.later.in_100_words <= FADING_SHARE * self.earlier.in_100_words else "stays"


def rate(essays: Sequence[Essay]) -> ErrorRate:
    return ErrorRate([mark for essay in essays for mark in essay.marks], sum(essay.words for essay in essays))


def by_assignment(essays: Iterable[Essay]) -> dict[str, list[Essay]]:
    groups = defaultdict(list)
    for essay in essays:
        groups[essay.assignment].append(essay)
    return dict(groups)


def trend(tally: Tally, essays: Sequence[Essay]) -> Trend:
    """Compares the first half of the assignments with the second. A middle one counts as earlier."""
    groups = list(by_assignment(essays).values())
    half = (len(groups) + 1) // 2
    halves = ([essay for group in part for essay in group] for part in (groups[:half], groups[half:]))
    return Trend(*map(tally.rate, halves))


def confusions(essays: Sequence[Essay]) -> list[Tally]:
    return _commonest(essays, ["real-word"], _pair)


def misspellings(essays: Sequence[Essay]) -> list[Tally]:
    return _commonest(essays, ["non-word"], _meant)


def words_to_practise(essays: Sequence[Essay]) -> list[Tally]:
    """Among equals, the latest first."""
    return _commonest(essays[::-1], ["real-word", "non-word"], _meant)


def _commonest(essays: Sequence[Essay], codes: Sequence[str], key: Callable[[Mark], object]) -> list[Tally]:
    """A mark in doubt is left out: it is not known which error it is."""
    tallies: dict[object, Tally] = {}
    for essay in essays:
        for mark in essay.marks:
            if mark.finding.code in codes and len(mark.corrections) == 1:
                tallies.setdefault(key(mark), Tally(_meant(mark), [])).cases.append((essay, mark))
    return sorted(tallies.values(), key=lambda tally: (-len(tally.cases), -tally.essays))[:_ROWS]


def _pair(mark: Mark) -> tuple[str, str]:
    """So that "Then" at the start of a sentence counts with "then". A capital that the writer lacked stays."""
    word, meant = mark.finding.reading, mark.corrections[0].replace("’", "'")
    return (word.lower(), meant.lower()) if word[:1].isupper() and meant[:1].isupper() else (word, meant)


def _meant(mark: Mark) -> str:
    return _pair(mark)[1]
