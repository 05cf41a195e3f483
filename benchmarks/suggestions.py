"""Time a list of suggestions without the model, for misspellings that no cache has seen.

python -m benchmarks.suggestions DATA
"""

import argparse
import statistics
import time
from pathlib import Path

from eggcorn.detectors.non_word.check import NonWordCheck
from eggcorn.detectors.non_word.context import PassageContext
from eggcorn.language.language import load_language
from eggcorn.text.sentence import Sentence, Word
from training.data import read_pairs


def milliseconds_to_suggest(check: NonWordCheck, written: str) -> float:
    word = Word(written, 0, 0)
    began = time.process_time()
    misspelling = check.misspelling(word, Sentence(written, (word,)), PassageContext({written: 1}, flag_unknown=True))
    if misspelling:
        misspelling.detection(None)
    return 1000 * (time.process_time() - began)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    words = dict(read_pairs(parser.parse_args().data / "pairs/test.tsv"))
    began = time.process_time()
    check = NonWordCheck(load_language("en"))
    print(f"opening the language: {1000 * (time.process_time() - began):.0f} ms")
    first, *rest = [milliseconds_to_suggest(check, word) for word in words]
    print(f"the first list, which builds the indexes: {first:.0f} ms")
    median, slow = statistics.median(rest), statistics.quantiles(rest, n=20)[-1]
    print(f"later lists: median {median:.2f} ms, 95% under {slow:.2f} ms")


if __name__ == "__main__":
    main()
