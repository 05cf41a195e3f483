"""Time the command line and the Python API on short files, many files and German.

    python -m benchmarks.commands SENTENCES GERMAN

SENTENCES has an English sentence on each line, and GERMAN is a German document.
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

FILES = 2000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("sentences", type=Path)
    parser.add_argument("german", type=Path)
    args = parser.parse_args()
    texts = [line for line in args.sentences.read_text("utf-8").splitlines() if line.strip()]
    files, others = texts[:FILES], texts[FILES:]
    with tempfile.TemporaryDirectory() as name:
        for number, text in enumerate(files):
            Path(name, f"{number}.md").write_text(text, "utf-8")
        first = Path(name, "0.md")
        print(f"one short file: {statistics.median(check(first, '--no-cache') for _ in range(5)):.2f} s")
        print(f"{FILES} files, {words(*files)} words: {check(name, '--no-cache'):.1f} s")
        check(name)
        print(f"the same, cached: {check(name):.2f} s")
    rate = words(args.german.read_text("utf-8")) / check(args.german, "--language=de", "--no-cache")
    print(f"German: {rate:.0f} words/s")
    time_the_api(others[:200], others[200 : 200 + FILES])


def time_the_api(singles: list[str], many: list[str]) -> None:
    began = time.monotonic()
    from eggcorn import Checker

    checker = Checker()
    checker.check("We recieved a box larger then ours.")
    print(f"API, import and first check: {time.monotonic() - began:.1f} s")
    median = statistics.median(seconds(checker.check, text) for text in singles)
    print(f"API, a sentence: {1000 * median:.0f} ms")
    print(f"API, check_many: {words(*many) / seconds(list, checker.check_many(many)):.0f} words/s")


def check(*arguments: object) -> float:
    began = time.monotonic()
    run = subprocess.run([sys.executable, "-m", "eggcorn", "check", *map(str, arguments)], stdout=subprocess.DEVNULL)
    if run.returncode > 1:
        raise SystemExit(run.returncode)
    return time.monotonic() - began


def seconds(function: Callable, argument: object) -> float:
    began = time.monotonic()
    function(argument)
    return time.monotonic() - began


def words(*texts: str) -> int:
    return sum(len(text.split()) for text in texts)


if __name__ == "__main__":
    main()
