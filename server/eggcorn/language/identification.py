"""How common a word is in each of 27 languages, and which of them a text is in. No dictionary or model is needed."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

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
_WORD = re.compile(r"[^\W\d_]{2,}")


def entry(word: str, code: str, zipf: float) -> str:
    return f"{word} {code}{chr(ord('A') + round(zipf / _STEP))}"


@lru_cache(maxsize=20_000)
def frequencies(word: str) -> Mapping[str, float]:
    """Its Zipf frequency in each language that lists it. An elided word, as in l'homme, counts as its longest part."""
    prefix = max(word.casefold().split("'"), key=len) + " "
    return {key[len(prefix) : -1]: _STEP * (ord(key[-1]) - ord("A")) for key in _trie().keys(prefix)}


def likelihoods(words: Iterable[str]) -> Counter[str]:
    """For each language, the log10 of how much likelier it makes these words than one that lists none of them."""
    totals: Counter[str] = Counter()
    for word in words:
        for code, zipf in frequencies(word).items():
            totals[code] += round(zipf - UNLISTED)
    return totals


def words_of(text: str) -> list[str]:
    return _WORD.findall(text)


@cache
def _trie() -> marisa_trie.Trie:
    return marisa_trie.Trie().frombytes(FILE.read_bytes())
