"""The words that the user has accepted. They outrank every rule."""

import re
from dataclasses import dataclass
from functools import lru_cache

from eggcorn.language.language import Language
from eggcorn.source.normal_forms import normal_word
from eggcorn.text.sentence import Sentence, Word

_COMPOUND_BEFORE = re.compile(r"(?:[\w']+-)*$")
_COMPOUND_AFTER = re.compile(r"(?:-[\w']+)*")
_LONGEST_COMPOUND = 60


@dataclass(frozen=True)
class AcceptedWords:
    """Letter case does not matter, and a word covers its possessive."""

    listed: frozenset[str]
    in_document: frozenset[str]
    language: Language

    def __contains__(self, text: str) -> bool:
        return self._has(text, acronyms=True)

    def covers_real_word(self, text: str) -> bool:
        """Accepting IT or WHO says nothing about "it's" and "who's"."""
        return self._has(text, acronyms=text.isupper())

    def _has(self, text: str, acronyms: bool) -> bool:
        forms = _fold(text), _fold(self.language.orthography.split_clitic(text)[0])
        return any(not _folded(words, acronyms).isdisjoint(forms) for words in (self.listed, self.in_document))

    def covers(self, word: Word, sentence: Sentence) -> bool:
        """Whether the word is accepted by itself, or as part of a hyphenated one."""
        if not (self.listed or self.in_document):
            return False
        before = _COMPOUND_BEFORE.search(sentence.text, max(0, word.start - _LONGEST_COMPOUND), word.start)
        after = _COMPOUND_AFTER.match(sentence.text, word.end, word.end + _LONGEST_COMPOUND)
        assert before and after
        left, right = before[0].split("-")[:-1], after[0].split("-")[1:]
        return any(
            "-".join([*left[first:], word.text, *right[:last]]) in self
            for first in range(len(left) + 1)
            for last in range(len(right) + 1)
        )


@lru_cache(maxsize=16)
def _folded(words: frozenset[str], acronyms: bool) -> frozenset[str]:
    return frozenset(_fold(word) for word in words if acronyms or not word.isupper())


def _fold(word: str) -> str:
    return normal_word(word).lower()
