"""Measure what the feedback for a class prints as the single answer, at several thresholds of doubt.

    python -m benchmarks.doubt DATA [--language en-GB] [--thresholds 0.7 0.8]

DATA is as for benchmarks.accuracy. An answer is right if it gives an accepted sentence. The columns are shares:

    single     of all marks, those with a single answer
    wrong      of the single answers on labelled errors, those that are wrong
    strictly   the same of all single answers: a mark on a rewording or on a word with no label is wrong too.
               Changes of case alone are left out, since the labels do not cover them
    choice     of all marks, those with two or three answers
    holds      of the choices on labelled errors, those that hold the right word
"""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from eggcorn import Checker, Finding, Settings, Source
from eggcorn.cli.reports.classroom.marks import CLEAR_PROBABILITY, corrections
from training.data import UNSCORED, read_rows
from training.metrics import fold


class Case(NamedTuple):
    finding: Finding
    right: list[bool]
    """For each suggestion."""
    is_labelled: bool

    @property
    def changes_case_alone(self) -> bool:
        return self.finding.word.lower() == self.finding.suggestions[0].lower()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--language", default="en")
    parser.add_argument("--thresholds", type=float, nargs="+", default=[0.0, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95])
    parser.add_argument("--by-code", action="store_true", help="also give the shipped threshold's figures by code")
    args = parser.parse_args()
    cases = list(checked(args.data / "errors", Checker(Settings(language=args.language))))
    print(f"{len(cases)} marks; the shipped threshold is {CLEAR_PROBABILITY}")
    print(" " * 14 + "".join(f"{name:>10}" for name in ("single", "wrong", "strictly", "choice", "holds")))
    for threshold in sorted({*args.thresholds, CLEAR_PROBABILITY}):
        print(f"{threshold:<14}{figures(cases, threshold)}")
    for code in sorted({case.finding.code for case in cases}) if args.by_code else []:
        print(f"{code:14}{figures([case for case in cases if case.finding.code == code], CLEAR_PROBABILITY)}")


def checked(folder: Path, checker: Checker) -> Iterator[Case]:
    rows = [row for file in sorted(folder.glob("*.jsonl")) for row in read_rows(file)]
    sources = [Source(row.text + "\n", row.format) for row in rows]
    for row, findings in zip(rows, checker.check_many(sources), strict=True):
        text = row.text
        for finding in findings:
            errors = [each for each in row.errors if each.start <= finding.end and finding.start <= each.end]
            accepted = {edited(text, each.start, each.end, right) for each in errors for right in each.right}
            right = [edited(text, finding.start, finding.end, word) in accepted for word in finding.suggestions]
            labelled = (each for each in errors if each.kind != UNSCORED)
            overlaps = any(each.start < finding.end and finding.start < each.end for each in labelled)
            yield Case(finding, right, overlaps)


def edited(text: str, start: int, end: int, replacement: str) -> str:
    return " ".join(fold(text[:start] + replacement + text[end:]).split())


def figures(cases: Sequence[Case], threshold: float) -> str:
    offers = [(case, len(corrections(case.finding.alternatives, threshold))) for case in cases]
    singles = [case for case, size in offers if size == 1]
    columns = (
        [size == 1 for _, size in offers],
        [not case.right[0] for case in singles if case.is_labelled],
        [not case.right[0] for case in singles if not case.changes_case_alone],
        [size > 1 for _, size in offers],
        [any(case.right[:size]) for case, size in offers if size > 1 and case.is_labelled],
    )
    return "".join(f"{share(column):>10}" for column in columns)


def share(cases: Sequence[bool]) -> str:
    return f"{sum(cases) / len(cases):.3f}" if cases else "-"


if __name__ == "__main__":
    main()
