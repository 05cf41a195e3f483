"""Measure the whole check on labelled errors and clean text. docs/accuracy.md describes the folder DATA.

python -m benchmarks.accuracy DATA [--language de] [--sensitivity high] [--model NAME]
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

from eggcorn import Checker, Finding, Settings, Source
from eggcorn.formats import format_of
from eggcorn.source.normal_forms import normal_word
from training.non_word.examples import read_pairs

KINDS = ("real-word", "non-word")
Trial = tuple[str, bool]
"""The name of a share, and whether one case counts towards it."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--language", default="en")
    parser.add_argument("--sensitivity", default="normal")
    parser.add_argument("--model")
    args = parser.parse_args()
    checker = Checker(Settings(language=args.language, sensitivity=args.sensitivity, model=args.model))
    shares = defaultdict(list)
    for name, counts in (*on_errors(checker, args.data / "errors"), *on_pairs(checker, args.data / "pairs")):
        shares[name].append(counts)
    for name, cases in sorted(shares.items()):
        print(f"{name}: {fmean(cases):.3f} ({sum(cases)} of {len(cases)})")
    report_alarms(checker, args.data / "clean")


def on_errors(checker: Checker, folder: Path) -> Iterator[Trial]:
    for file in sorted(folder.glob("*.jsonl")):
        rows = [json.loads(line) for line in file.read_bytes().splitlines()]
        sources = [Source(row["text"] + "\n", format_of("row." + row["ext"])) for row in rows]
        for row, findings in zip(rows, checker.check_many(sources), strict=True):
            for error in (error for error in row["errors"] if error["kind"] in KINDS):
                fixing = [finding for finding in findings if fixes(finding, error, row["text"])]
                yield f"{error['kind']} fixed", bool(fixing)
                yield f"{error['kind']} fixed, {file.stem}", bool(fixing)
                yield f"{error['kind']} fixed unseen", any(finding.sure for finding in fixing)
            for finding in findings:
                touched = [error for error in row["errors"] if touches(finding, error)]
                if finding.code == "real-word":
                    yield "real-word stray", not touched
                if finding.sure:
                    yield "sure fixes stray", not touched
                if finding.sure and touched:
                    yield "sure fixes right", any(fixes(finding, error, row["text"]) for error in touched)


def on_pairs(checker: Checker, folder: Path) -> Iterator[Trial]:
    pairs = [pair for file in folder.glob("test.tsv") for pair in read_pairs(file)]
    for (_, right), findings in zip(pairs, checker.check_many(wrong for wrong, _ in pairs), strict=True):
        offered = [fold(word) for finding in findings[:1] for word in finding.suggestions]
        yield from ((f"pairs top-{top}", fold(right) in offered[:top]) for top in (1, 3))


def report_alarms(checker: Checker, folder: Path) -> None:
    sources = [Source(file.read_text("utf-8"), format_of(file.name)) for file in sorted(folder.iterdir())]
    words = sum(len(source.text.split()) for source in sources)
    findings = [finding for own in checker.check_many(sources) for finding in own]
    for kind in KINDS:
        count = sum(finding.code == kind for finding in findings)
        print(f"{kind} alarms/1000: {1000 * count / words:.2f} ({count} in {words} words)")
    print("sure fixes in clean text:", *(f"{f.word} > {f.suggestions[0]};" for f in findings if f.sure))


def fixes(finding: Finding, error: dict, text: str) -> bool:
    """Whether the first suggestion gives an accepted sentence."""
    accepted = {fold(text[: error["start"]] + right + text[error["end"] :]) for right in error["right"]}
    return any(fold(text[: finding.start] + word + text[finding.end :]) in accepted for word in finding.suggestions[:1])


def touches(finding: Finding, error: dict) -> bool:
    return error["start"] <= finding.end and finding.start <= error["end"]


def fold(text: str) -> str:
    return normal_word(text).lower()


if __name__ == "__main__":
    main()
