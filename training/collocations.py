"""Write the pairs of words that clean text never has, but that are one likely slip from a pair that it often has.

    python -m training.collocations WORK

WORK is the folder of `training.tagger`, after its stage `corpus`.
"""

import argparse
import math
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

import marisa_trie
from tqdm import tqdm

from eggcorn.detectors.hints.collocations import FILE, pair_key, word_pairs
from eggcorn.language.inflection import Inflection
from eggcorn.language.language import Language, data_folder, load_language
from eggcorn.language.word_index import WordIndex
from eggcorn.model.tags import UNIT
from eggcorn.text.sentence import PLACEHOLDER_READING, Sentence, Word
from training.data import read_lines

Pair = tuple[str, str, bool]
"""Two words, and whether little words stand between them."""

_LEAST_COUNT = 3
_LEAST_ATTRACTION = 10
"""How many times as often as by chance the two words must meet."""
_COMMONEST = 5.0
"""In Zipf units. The tagger has met enough slips of commoner words."""
_SHORTEST = 4
_CHANNEL_WEIGHT = 0.7
_LEAST_PRIOR = -2.0
"""Each pair that is kept costs a masked pass wherever it is met."""


class Slips:
    """The dictionary words that may be written for another."""

    def __init__(self, language: Language) -> None:
        self._language, lexicon = language, language.lexicon
        words = (word for word in lexicon.candidate_list.words if word.isalpha() and len(word) >= _SHORTEST)
        self._words = [word for word in words if lexicon.zipf(word) <= _COMMONEST and lexicon.knows(word)]
        self._index = WordIndex(self._words)
        self._forms = Inflection(data_folder(language.code), lexicon.knows).forms
        self.of = cache(self._of)

    def _of(self, meant: str) -> list[tuple[str, float]]:
        """Each with its log likelihood. Endings and dialects are for other detectors."""
        lexicon = self._language.lexicon
        if not lexicon.suggestions(meant) or not lexicon.knows(meant):
            return []
        near = self._index.within(meant, 1 if len(meant) < 5 else 2 if len(meant) < 9 else 3)
        words = {self._words[at] for at, edits in near.items() if edits == 1 or self._words[at][0] == meant[0]}
        words -= {meant, *self._forms(meant), *lexicon.variants(meant)}
        return [(word, self._language.channel.log_probability(word, meant)) for word in words]


def count_pairs(lines: Iterable[str], language: Language) -> Counter[Pair]:
    pairs: Counter[Pair] = Counter()
    for line in map(str.lower, lines):
        sentence = Sentence(line, tuple(Word(unit[0], unit.start(), 0) for unit in UNIT.finditer(line)))
        pairs.update((left.text, right.text, gap) for left, right, gap in word_pairs(sentence, language.lexicon))
    return pairs


def table_keys(pairs: Counter[Pair], language: Language) -> Iterator[str]:
    slips, total, lefts, rights = Slips(language), pairs.total(), Counter[str](), Counter[str]()
    for (left, right, _), count in pairs.items():
        lefts[left] += count
        rights[right] += count
    for (left, right, gap), count in pairs.items():
        is_usual = count >= _LEAST_COUNT and total * count >= _LEAST_ATTRACTION * lefts[left] * rights[right]
        if not is_usual or PLACEHOLDER_READING.lower() in (left, right) or not (left + right).isalpha():
            continue
        for side, meant in enumerate((left, right)):
            for written, likelihood in slips.of(meant):
                pair = (left, written, gap) if side else (written, right, gap)
                if (prior := _CHANNEL_WEIGHT * likelihood + math.log(count)) > _LEAST_PRIOR and pair not in pairs:
                    yield f"{pair_key(*pair)}{side}\t{meant}\t{round(prior)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("work", type=Path)
    files, language = sorted((parser.parse_args().work / "train").iterdir()), load_language("en")
    pairs = count_pairs((line for file in tqdm(files, unit="file") for line in read_lines(file)), language)
    marisa_trie.Trie(table_keys(pairs, language)).save(str(data_folder("en") / FILE))


if __name__ == "__main__":
    main()
