"""Write the English channel and the weights of the non-word check.

    python -m training.non_word.fit_english DATA

It reads pairs/train.tsv, errors/web.jsonl, errors/docs.jsonl, fit/ and paper/news-sentences.tsv.
"""

import argparse
import random
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from rapidfuzz.distance import OSA

from eggcorn.detectors.non_word.weights import PLAIN
from eggcorn.language.channel import Channel
from eggcorn.language.language import Language, load_language
from training.non_word.channels import apostrophe_slips, fit_channel, write_channel
from training.non_word.examples import (
    Document,
    Example,
    Injector,
    Pair,
    correct_examples,
    lone_examples,
    read_documents,
    read_news,
    read_pairs,
    read_rows,
)
from training.non_word.training import Model, TrainingSet, fit_weights, write_weights

HELD_OUT = 3000
NEWS_SENTENCES = 5000
INJECTION_RATE = 0.02
RUN_ON_RATE = 0.0002
BY_EAR = {
    "ph": "f",
    "[ts]ion": "shun shen",
    "tur": "cher chur",
    "c(?=[eiy])": "s",
    "ck|c(?![eihy])": "k",
    "qu": "kw",
    "x": "ks",
    "igh": "i",
    "d?g(?=[ei])": "j",
    "(?<=[^aeiou])y(?=[^aeiou])": "i",
    "ea|ie|ei": "ee e",
    "ous$": "us is",
    "(?<=[ckpb])al$": "le ul",
    "(?<=...)[aeo](?=[nr][tc]?e?$)": "u i",
    r"([^aeiou])\1": r"\1",
}


def split_pairs(data: Path) -> tuple[list[Pair], list[Pair]]:
    """Pairs for the channel, and others for the ranking. A list has each slip once, so common words count for more."""
    lexicon, chance = load_language("en").lexicon, random.Random(0)
    pairs = read_pairs(data / "pairs/train.tsv")
    pairs.sort(key=lambda pair: chance.expovariate(1) / 10 ** (0.9 * min(5.3, lexicon.zipf(pair[1]))))
    held_out, rest = pairs[: 2 * HELD_OUT : 2], pairs[1 : 2 * HELD_OUT : 2] + pairs[2 * HELD_OUT :]
    common = [pair for pair in rest if lexicon.zipf(pair[1]) > 3.8]
    return rest + 2 * common + 2 * apostrophe_slips(lexicon.common_words()), held_out


def ranking_training_set(data: Path, language: Language, held_out: list[Pair]) -> TrainingSet:
    rows = [row for name in ("web", "docs") for row in read_rows(data / f"errors/{name}.jsonl", "en")]
    listed = lone_examples(held_out + spelled_by_ear(language.lexicon.common_words()[:6000])) + run_ons(data)[::2]
    return TrainingSet(language, real=[example for row in rows for example in row.errors], listed=listed)


def english_training_set(data: Path, channel: Channel, held_out: list[Pair]) -> TrainingSet:
    pairs, documents = read_pairs(data / "pairs/train.tsv"), clean_documents(data)
    injector, slips = Injector(pairs, "en"), {written for written, _ in pairs}
    injected = [example for document in documents for example in injector.inject(document, INJECTION_RATE)]
    correct = (example for document in documents for example in correct_examples(document))
    return replace(
        ranking_training_set(data, replace(load_language("en"), channel=channel), held_out),
        injected=injected + run_ons(data),
        # Text with no marked error still has some.
        correct=[example for example in correct if example.word.text not in slips],
    )


def spelled_by_ear(words: Sequence[str]) -> list[Pair]:
    """Far misspellings such as a child makes, which the listed pairs lack."""
    chance, pairs = random.Random(0), []
    for word in filter(str.islower, words):
        written = word
        for spelling, alike in BY_EAR.items():
            written = re.sub(spelling, chance.choice(alike.split()), written) if chance.random() < 0.7 else written
        if OSA.distance(written, word) >= 3:
            pairs.append((written, word))
    return chance.sample(pairs, 150)


def run_ons(data: Path) -> list[Example]:
    injector = Injector([], "en")
    return [example for document in clean_documents(data) for example in injector.run_together(document, RUN_ON_RATE)]


@cache
def clean_documents(data: Path) -> list[Document]:
    return [*read_documents(data / "fit", "en"), *read_news(data, NEWS_SENTENCES)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    pairs, held_out = split_pairs(data)
    training_set = english_training_set(data, Channel(fit_channel(pairs)), held_out)
    weights = fit_weights([training_set], Model(training_set.language), PLAIN, l2_strength=0.5)
    write_channel("en", fit_channel(pairs + 3 * held_out))
    write_weights("en", weights)


if __name__ == "__main__":
    main()
