"""Pairs of words that nobody writes, but that are one slip from a usual pair: "study aboard", "descendant order".

`training.collocations` writes the table.
"""

import re
from collections.abc import Container, Iterator
from functools import cache
from itertools import pairwise

import marisa_trie

from eggcorn.detectors.hints.hint import Hint
from eggcorn.language.language import Language, data_folder
from eggcorn.language.lexicon import Lexicon
from eggcorn.text.sentence import Sentence, Word

FILE = "collocations.marisa"
_LITTLE_WORD = 6.0
"""The Zipf frequency from which a word is passed over. Two may stand within a pair: "foot of the stairs"."""
_BETWEEN = re.compile(r"[ -]|(?: [^\W\d_]+){1,2} ")


class Collocations:
    def __init__(self, language: Language) -> None:
        self._lexicon = language.lexicon
        self._table = _table(language.code)

    def hints(self, sentence: Sentence, doubted: Container[Word]) -> Iterator[Hint]:
        for left, right, gap in word_pairs(sentence, self._lexicon):
            for key in self._table.keys(pair_key(left.text, right.text, gap)):
                _, side, meant, prior = key.split("\t")
                yield Hint((left, right)[int(side)], meant, int(prior))


@cache
def _table(language: str) -> marisa_trie.Trie:
    return marisa_trie.Trie().frombytes((data_folder(language) / FILE).read_bytes())


def word_pairs(sentence: Sentence, lexicon: Lexicon) -> Iterator[tuple[Word, Word, bool]]:
    """Neighbours, and whether little words stand between them."""
    for left, right in pairwise(word for word in sentence.words if lexicon.zipf(word.text) < _LITTLE_WORD):
        if _BETWEEN.fullmatch(sentence.text, left.end, right.start):
            yield left, right, right.start - left.end > 1


def pair_key(left: str, right: str, gap: bool) -> str:
    """In the table, it is followed by which of the two is wrong, the word meant, and the prior, with tabs between."""
    return f"{left}{'_' if gap else ' '}{right}\t".lower()
