"""What generated lists say of words outside the dictionary: names, software and science terms, and well-known slips.

Being listed is evidence and not a verdict: "sed" is a program in one sentence and a slip in another.
"""

from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

import marisa_trie

TERMS = "terms.marisa"
OFFERED = "offered-terms.txt"
MISSPELLINGS = "misspellings.marisa"
LEAST_PARTS_TO_OFFER = 3
"""A term that stands in lower case in so many parts of the corpus is common enough to be a correction."""


class Term(NamedTuple):
    lower_case: int = 0
    """In how many parts of a large corpus it stands in lower case."""
    capitalised: int = 0
    """In how many it stands with a capital."""
    software: int = 0
    """How many lists of software terms have it."""
    science: int = 0
    name: int = 0


class TermList:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._terms, self._misspellings = marisa_trie.BytesTrie([]), marisa_trie.Trie()
        for trie, name in ((self._terms, TERMS), (self._misspellings, MISSPELLINGS)):
            if (folder / name).exists():
                trie.frombytes((folder / name).read_bytes())

    def term(self, word: str) -> Term:
        records = self._terms.get(word.casefold())
        return Term(*records[0]) if records else Term()

    def is_known_misspelling(self, word: str) -> bool:
        return word.casefold() in self._misspellings

    @cached_property
    def offered(self) -> dict[str, str]:
        """The terms that are common enough to be corrections, commonest first, each by its case-folded form."""
        file = self._folder / OFFERED
        words = file.read_text(encoding="utf-8").split() if file.exists() else []
        return {word.casefold(): word for word in words}


@lru_cache(maxsize=8)
def load_terms(folder: Path) -> TermList:
    return TermList(folder)
