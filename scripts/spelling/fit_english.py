"""Write the English channel and the weights of the non-word check.

    python -m scripts.spelling.fit_english DATA

It reads pairs/train.tsv, errors/web.jsonl, errors/docs.jsonl, fit/ and paper/news-sentences.tsv.
"""

import argparse
import random
from dataclasses import replace
from pathlib import Path

from eggcorn.spelling.channel import Channel
from eggcorn.spelling.language import load_language
from eggcorn.spelling.weights import PLAIN
from scripts.spelling.channels import apostrophe_slips, fit_channel, write_channel
from scripts.spelling.examples import (
    Injector,
    Pair,
    correct_examples,
    lone_examples,
    read_documents,
    read_pairs,
    read_rows,
    sentences_of,
)
from scripts.spelling.training import Lesson, Model, fit_weights, write_weights

HELD_OUT = 5000
NEWS_SENTENCES = 5000
INJECTION_RATE = 0.03


def split_pairs(data: Path) -> tuple[list[Pair], list[Pair]]:
    """Pairs for the channel, and others for the ranking. A list has each word once, so common ones are drawn more."""
    lexicon, chance = load_language("en").lexicon, random.Random(0)
    pairs = read_pairs(data / "pairs/train.tsv")
    pairs.sort(key=lambda pair: chance.expovariate(1) / 10 ** (0.6 * min(5.0, lexicon.zipf(pair[1]))))
    return pairs[HELD_OUT:] + apostrophe_slips(lexicon.common_words()), pairs[:HELD_OUT]


def english_lesson(data: Path, channel: Channel, held_out: list[Pair]) -> Lesson:
    rows = [row for name in ("web", "docs") for row in read_rows(data / f"errors/{name}.jsonl", "en")]
    news = (data / "paper/news-sentences.tsv").read_text(encoding="utf-8").splitlines()[:NEWS_SENTENCES]
    documents = [
        *read_documents(data / "fit", "en"),
        *(sentences_of(line.split("\t")[-1], "text", "en") for line in news),
    ]
    injector = Injector(read_pairs(data / "pairs/train.tsv"), "en")
    return Lesson(
        replace(load_language("en"), channel=channel),
        real=[example for row in rows for example in row.errors],
        listed=lone_examples(held_out),
        injected=[example for document in documents for example in injector.inject(document, INJECTION_RATE)],
        correct=[example for document in documents for example in correct_examples(document)],
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    pairs, held_out = split_pairs(data)
    replacements = fit_channel(pairs)
    lesson = english_lesson(data, Channel(replacements), held_out)
    weights = fit_weights([lesson], Model(lesson.language), PLAIN, pull=0.5)
    write_channel("en", replacements)
    write_weights("en", weights)


if __name__ == "__main__":
    main()
