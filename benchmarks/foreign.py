"""How much foreign text is skipped, and how much badly spelled English is taken for it.

    python -m benchmarks.foreign DATA

DATA holds `train/clean`, `train/clean-de`, `pairs/train.tsv`, and labelled errors in `errors` and `essays/errors`.
"""

import random
import sys
from collections import defaultdict
from collections.abc import Iterable
from itertools import islice
from pathlib import Path

from eggcorn.detectors.non_word.detector import NonWordDetector
from eggcorn.language.language import load_language
from eggcorn.text.segmenter import Segmenter
from training.data import read_lines, read_pairs, read_rows

SAMPLE = 500
detector, segmenter = NonWordDetector(load_language("en")), Segmenter("en")


def report(name: str, texts: Iterable[str], most: int = SAMPLE) -> None:
    sentences = list(islice((each for text in texts for each in segmenter.sentences(text)), most))
    skipped = [each for each in sentences if detector.foreign_words(each, detector.unknown_words(each))]
    print(f"{name}: words are skipped in {len(skipped)} of {len(sentences)}")


def main(data: Path) -> None:
    chance = random.Random(0)
    german = list(islice(read_lines(data / "train/clean-de/klexikon.txt.xz"), SAMPLE))
    report("German sentences", german)
    for size in (2, 4):
        phrases = [" ".join(words[2 : 2 + size]) for line in german if len(words := line.split()) > 8]
        report(f"German quotations of {size} words", (f'She called it "{phrase}" and left.' for phrase in phrases))
    misspellings = defaultdict(list)
    for written, meant in read_pairs(data / "pairs/train.tsv"):
        misspellings[meant].append(written)
    english = islice(read_lines(data / "train/clean/fiction-children.txt.xz"), 2 * SAMPLE)
    report(
        "English with every word misspelled that can be",
        (" ".join(chance.choice(misspellings.get(word, [word])) for word in line.split()) for line in english),
    )
    for file in (*data.glob("errors/*.jsonl"), *data.glob("essays/errors/*.jsonl")):
        report(f"English of {file.name}", (row.text for row in read_rows(file)), most=3 * SAMPLE)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
