"""A language's words: which are correct, how common they are, and which may be suggested.

Only the dictionary is required. Each other file of the language's folder adds knowledge, and is read on first use.
"""

import gzip
import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

import marisa_trie

from eggcorn.language.dictionary import Dictionary
from eggcorn.language.orthography import Orthography

FREQUENCIES = "frequencies.marisa"
CANDIDATES = "candidates.txt.gz"
HOMOPHONES = "homophones.txt"
ZIPF_STEP = 0.04
"""A frequency is stored in one byte."""
COMMON_WORDS = 50_000
_SHORTEST_PLURAL = 5
_EVERYDAY = 3.8


class CandidateList(NamedTuple):
    """The case-folded words worth searching for a correction, commonest first. The dictionary has the last word."""

    words: list[str]
    sounds: list[str]


class Lexicon:
    def __init__(self, dictionary: Dictionary, folder: Path, orthography: Orthography) -> None:
        self.dictionary = dictionary
        self._folder = folder
        self._orthography = orthography
        self._frequencies = marisa_trie.BytesTrie([])
        if (folder / FREQUENCIES).exists():
            self._frequencies.frombytes((folder / FREQUENCIES).read_bytes())
        # The first of Peterson's levels: the words in use answer from a small table, the rest from the dictionary.
        self.knows = lru_cache(maxsize=30_000)(self._knows)
        self.zipf = lru_cache(maxsize=30_000)(self._zipf)
        self.suggestions = lru_cache(maxsize=20_000)(self._suggestions)

    def _knows(self, word: str) -> bool:
        if self.dictionary.knows(word):
            return True
        stem, clitic = self._orthography.split_clitic(word)
        if not clitic or word.lower() in self._orthography.never_known:
            return False
        return self.dictionary.knows(stem) and not self._plural_possessives(word)

    def _plural_possessives(self, word: str) -> Sequence[str]:
        """What is meant by a plural with 's: parents's. A name may have it, and so may a word like news or physics."""
        stem = word.removesuffix("'s")
        if stem == word or not stem.islower() or len(stem) < _SHORTEST_PLURAL or not re.search("[^s]s$", stem):
            return ()
        singulars = [stem.removesuffix(end) + tail for end, tail in self._orthography.suffixes if stem.endswith(end)]
        usual = [each for each in singulars if self.zipf(each) >= _EVERYDAY and self.dictionary.knows(each)]
        return [stem + "'", usual[0] + "'s"] if usual else ()

    def _suggestions(self, folded: str) -> Sequence[str]:
        """The words that may be suggested for a case-folded one, in their own case."""
        return () if self.is_blocklisted(folded) else self.dictionary.spellings(folded)

    def _zipf(self, word: str) -> float:
        """The log10 of its uses in a billion words, or 0. Names, terms and common misspellings have one too."""
        records = self._frequencies.get(word.casefold())
        return ZIPF_STEP * int(records[0][0]) if records else 0.0

    def is_blocklisted(self, word: str) -> bool:
        """Whether it is an obscenity, a slur or a substandard form."""
        folded = word.casefold()
        return any(map(self._blocklist.fullmatch, {folded, self._orthography.split_clitic(folded)[0]}))

    def is_offerable(self, word: str) -> bool:
        """False for a blocklisted word, and for a spelling of another dialect than the chosen one."""
        if self.is_blocklisted(word):
            return False
        return not self._variants.get(word.lower()) or bool(self.dictionary.spellings(word.casefold()))

    def common_words(self) -> Sequence[str]:
        """The head of the candidate list, as it may be suggested. None are known without a frequency list."""
        return [word for folded in self.candidate_list.words[:COMMON_WORDS] for word in self._suggestions(folded)]

    def homophones(self, word: str) -> Sequence[str]:
        folded = word.casefold()
        if self._homophones:
            alike = self._homophones.get(folded, [])
        else:
            alike = self._words_by_sound.get(self._orthography.sound(folded), [])
        return [other for key in alike for other in self.suggestions(key) if other.lower() != word.lower()]

    def meant_by(self, word: str) -> Sequence[str]:
        """What is meant by a common misspelling, such as alot or thinked."""
        return self.common_misspellings.get(word.lower()) or self._plural_possessives(word)

    def variants(self, word: str) -> Sequence[str]:
        """Its other standard spellings, in lower case."""
        return [other for other in self._variants.get(word.lower(), ()) if other != word.lower()]

    @cached_property
    def candidate_list(self) -> CandidateList:
        if not (self._folder / CANDIDATES).exists():
            return CandidateList([], [])
        cells = gzip.decompress((self._folder / CANDIDATES).read_bytes()).decode().split()
        return CandidateList(cells[::2], cells[1::2])

    @cached_property
    def _words_by_sound(self) -> dict[str, list[str]]:
        words = defaultdict(list)
        for word, sound in zip(self.candidate_list.words[:COMMON_WORDS], self.candidate_list.sounds, strict=False):
            words[sound].append(word)
        return dict(words)

    @cached_property
    def _homophones(self) -> dict[str, list[str]]:
        return self._groups(HOMOPHONES)

    @cached_property
    def _variants(self) -> dict[str, list[str]]:
        return self._groups("variants.txt")

    @cached_property
    def common_misspellings(self) -> dict[str, list[str]]:
        rows = (line.split(": ") for line in self._lines("common-misspellings.txt"))
        return {written: meant.split(", ") for written, meant in rows}

    @cached_property
    def _blocklist(self) -> re.Pattern[str]:
        return re.compile("|".join(self._lines("unoffered.txt")))

    def _groups(self, name: str) -> dict[str, list[str]]:
        """Each word of a file with a group on each line, and the members of all its groups."""
        groups: dict[str, list[str]] = {}
        for line in self._lines(name):
            members = line.split()
            for word in members:
                groups[word] = list(dict.fromkeys(groups[word] + members)) if word in groups else members
        return groups

    def _lines(self, name: str) -> list[str]:
        file = self._folder / name
        lines = file.read_text(encoding="utf-8").splitlines() if file.exists() else []
        return [line for line in lines if line and not line.startswith("#")]
