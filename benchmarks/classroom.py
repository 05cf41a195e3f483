"""Time the whole command on a class: 30 Word files of 500 words.

    python -m benchmarks.classroom DATA [--format html]

DATA is as for benchmarks.accuracy, and should hold learners' essays. If it has too few words, it is used again with two
letters swapped in each labelled error, so that errors are as frequent and the checker has seen none of them.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

import docx

from eggcorn.cli.reports.classroom import FORMATS
from training.data import Row, read_rows

ESSAYS = 30
WORDS = 500


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--format", choices=FORMATS, default="docx", help="the default is the slowest")
    args = parser.parse_args()
    files = sorted(args.data.glob("errors/*.jsonl"))
    if not files:
        parser.error("DATA has no errors/*.jsonl")
    words = endless_words([row for file in files for row in read_rows(file)])
    with tempfile.TemporaryDirectory() as folder:
        essays = Path(folder, "essays")
        essays.mkdir()
        for number in range(ESSAYS):
            document = docx.Document()
            document.add_paragraph(" ".join(islice(words, WORDS)))
            document.save(essays / f"writer{number}.docx")
        wall, cpu = seconds(essays, "--no-cache", "--format", args.format, "--output", Path(folder, "feedback"))
    print(f"{ESSAYS} essays of {WORDS} words: {wall:.1f} s ({cpu:.1f} s of processor time)")


def endless_words(rows: list[Row]) -> Iterator[str]:
    chance = random.Random(0)
    for repeat in count():
        for row in rows:
            letters = list(row.text)
            for error in row.errors if repeat else []:
                if error.end - error.start > 2:
                    at = chance.randrange(error.start + 1, error.end - 1)
                    letters[at : at + 2] = letters[at + 1], letters[at]
            yield from "".join(letters).split()


def seconds(*arguments: object) -> tuple[float, float]:
    began, before = time.monotonic(), os.times()
    run = subprocess.run([sys.executable, "-m", "eggcorn", "check", *map(str, arguments)], capture_output=True)
    if run.returncode != 1:
        raise SystemExit(run.stderr.decode() or "nothing was marked")
    after = os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    return time.monotonic() - began, cpu


if __name__ == "__main__":
    main()
