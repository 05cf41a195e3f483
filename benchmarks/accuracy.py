"""Measure the whole check on labelled errors and clean text. docs/accuracy.md describes the folder DATA.

python -m benchmarks.accuracy DATA [--language de] [--sensitivity high] [--model NAME]
"""

import argparse
from collections.abc import Sequence
from itertools import chain
from pathlib import Path

from eggcorn import Checker, Finding, Settings, Source
from training.data import Row, read_clean, read_pairs, read_rows
from training.metrics import Share, alarm_shares, error_shares, is_in_top


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--language", default="en")
    parser.add_argument("--sensitivity", default="normal")
    parser.add_argument("--model")
    args = parser.parse_args()
    checker = Checker(Settings(language=args.language, sensitivity=args.sensitivity, model=args.model))
    report_errors(checker, args.data / "errors")
    if (pairs := args.data / "pairs/test.tsv").exists():
        report_pairs(checker, pairs)
    if (clean := args.data / "clean").exists():
        report_alarms(checker, clean)


def checked(checker: Checker, rows: Sequence[Row]) -> list[tuple[Row, list[Finding]]]:
    return list(zip(rows, checker.check_many(Source(row.text + "\n", row.format) for row in rows), strict=True))


def report_errors(checker: Checker, folder: Path) -> None:
    by_file = {file.stem: checked(checker, list(read_rows(file))) for file in sorted(folder.glob("*.jsonl"))}
    for stem, own in by_file.items():
        for name, share in error_shares(own).items():
            if name.endswith(" fixed"):
                print(f"{name}, {stem}: {share}")
    for name, share in error_shares(chain(*by_file.values())).items():
        print(f"{name}: {share}")


def report_pairs(checker: Checker, file: Path) -> None:
    pairs = read_pairs(file)
    offered = [findings[0].suggestions if findings else () for findings in checker.check_many(w for w, _ in pairs)]
    for top in (1, 3):
        hits = sum(is_in_top(own, [right], top) for own, (_, right) in zip(offered, pairs, strict=True))
        print(f"pairs top-{top}: {Share(hits, len(pairs))}")


def report_alarms(checker: Checker, folder: Path) -> None:
    results = checked(checker, read_clean(folder))
    for group, share in alarm_shares(results).items():
        print(f"{group} alarms/1000: {1000 * share.value:.2f} ({share.cases} in {share.total} words)")
    sure = (finding for _, findings in results for finding in findings if finding.sure)
    print("sure fixes in clean text:", *(f"{finding.word} > {finding.suggestions[0]};" for finding in sure))


if __name__ == "__main__":
    main()
