"""How common a word is in each of 27 languages, and which of them a text is in. No dictionary or model is needed."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

import marisa_trie

from eggcorn.language.language import DATA

FILE = DATA / "foreign-words.marisa"
NAMES = {
    "ca": "Catalan", "cs": "Czech", "da": "Danish", "de": "German", "en": "English", "es": "Spanish", "fi": "Finnish",
    "fil": "Filipino", "fr": "French", "hu": "Hungarian", "id": "Indonesian", "is": "Icelandic", "it": "Italian",
    "la": "Latin", "lt": "Lithuanian", "lv": "Latvian", "nb": "Norwegian", "nl": "Dutch", "pl": "Polish",
    "pt": "Portuguese", "ro": "Romanian", "sh": "Serbo-Croatian", "sk": "Slovak", "sl": "Slovenian", "sv": "Swedish",
    "tr": "Turkish", "vi": "Vietnamese",
}  # fmt: skip
UNLISTED = 2.0
"""The Zipf frequency that stands for a word too rare for its language's list."""
_STEP = 0.25
_SAMPLED_CHARACTERS = 400
_LEAST_SCORE = 6
_SCORE_PER_LETTER = 0.25
"""Ordinary prose scores two or three times this in its own language."""
_LEAD = 1.5
_WORD = re.compile(r"[^\W\d_]{2,}")


def entry(word: str, code: str, zipf: float) -> str:
    return f"{word} {code}{chr(ord('A') + round(zipf / _STEP))}"


@lru_cache(maxsize=20_000)
def frequencies(word: str) -> Mapping[str, float]:
    """Its Zipf frequency in each language that lists it. An elided word, as in l'homme, counts as its longest part."""
    prefix = max(word.casefold().split("'"), key=len) + " "
    return {key[len(prefix) : -1]: _STEP * (ord(key[-1]) - ord("A")) for key in _trie().keys(prefix)}


class Identification(NamedTuple):
    scores: Counter[str]
    """For each language, the log10 of how much likelier it makes the text than one that lists none of its words."""
    letters: int

    def is_plainly(self, code: str, rather_than: str) -> bool:
        score = self.scores[code]
        return score >= max(_LEAST_SCORE, _SCORE_PER_LETTER * self.letters, _LEAD * self.scores[rather_than])

    def supports(self, code: str, instead_of: str) -> bool:
        """Whether a claim that the text is in this language is to be believed."""
        if code in NAMES and self.scores[code] < self.scores[instead_of]:
            return False
        return not any(self.is_plainly(other, code) for other in (NAMES if code in NAMES else [instead_of]))

    def best(self, other_than: str) -> str | None:
        code = max((code for code in NAMES if code != other_than), key=self.scores.__getitem__)
        return code if self.scores[code] >= max(_LEAST_SCORE, _SCORE_PER_LETTER * self.letters) else None


def identify(texts: Iterable[str]) -> Identification:
    """By the start of each text."""
    parts = [_identify(text[:_SAMPLED_CHARACTERS]) for text in texts]
    if len(parts) == 1:
        return parts[0]
    return Identification(sum((part.scores for part in parts), Counter()), sum(part.letters for part in parts))


@lru_cache(maxsize=5000)
def _identify(text: str) -> Identification:
    scores: Counter[str] = Counter()
    for word in (words := _WORD.findall(text)):
        for code, zipf in frequencies(word).items():
            scores[code] += round(zipf - UNLISTED)
    return Identification(scores, sum(map(len, words)))


@cache
def _trie() -> marisa_trie.Trie:
    return marisa_trie.Trie().frombytes(FILE.read_bytes())
