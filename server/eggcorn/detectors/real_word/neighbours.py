"""The words that a correctly spelled word might be a slip for, with no list to go by (Mays, Damerau and Mercer)."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from eggcorn.detectors.real_word.usage import Usage
from eggcorn.language.language import Language

_COMMON_WORDS = 25_000
_LONGEST_TERM = 5
_SHORTEST_FOR_TWO_EDITS = 5
# Words are seldom slips for much rarer ones. In Zipf units, by the number of edits.
_MOST_RARER = {1: 2.0, 2: 0.5}
# A word and its parts are confused only when all are common, and one part is a little word such as "a" or "out".
_COMMON_ZIPF = 4.0
_JOINING_ZIPF = 5.7


class Neighbours:
    def __init__(self, language: Language, usage: Usage) -> None:
        self._lexicon = language.lexicon
        self._usage = usage
        self._nouns_have_capitals = language.orthography.capitalises_nouns
        common = self._lexicon.candidate_list.words[:_COMMON_WORDS]
        self._common = frozenset(common)
        self._short = frozenset(word for word in self._lexicon.candidate_list.words if len(word) <= _LONGEST_TERM)
        self._by_initial: dict[str, list[str]] = defaultdict(list)
        for word in common:
            self._by_initial[word[0]].append(word)
        self._like = lru_cache(maxsize=1000)(self._of_like_length)

    def of_word(self, word: str) -> list[str]:
        """`word` is in lower case. The neighbours are in their own."""
        if self._is_term(word):
            return []
        found = [
            *self._lexicon.homophones(word),
            *(suggestion for near in self._near(word.casefold()) for suggestion in self._lexicon.suggestions(near)),
            *self._possessives(word),
            *self._usage.meant_by(word),
        ]
        same = {word, *self._usage.forms_of(word), *self._lexicon.variants(word)}
        kept = [other for other in dict.fromkeys(found) if other.lower() not in same and self._is_plain_word(other)]
        return kept + [f"{word[:at]} {word[at:]}" for at in range(1, len(word)) if self.joins(word[:at], word[at:])]

    def joins(self, first: str, second: str) -> bool:
        """Whether the two words, in lower case, might be confused with the one that they spell together."""
        if not (first + second in self._common and first in self._common and second in self._common):
            return False
        zipfs = [self._lexicon.zipf(word) for word in (first, second, first + second)]
        return (
            min(zipfs) >= _COMMON_ZIPF
            and max(zipfs[:2]) >= _JOINING_ZIPF
            and len(second) > 1
            and all(
                len(word) > 2 or zipf >= _JOINING_ZIPF for word, zipf in zip((first, second), zipfs[:2], strict=True)
            )
            and all(word in self._lexicon.suggestions(word) for word in (first, second, first + second))
        )

    def _is_term(self, word: str) -> bool:
        """A short word that is known but never sought, such as iff or sed. The model doubts these wherever they are."""
        return 1 < len(word) <= _LONGEST_TERM and "'" not in word and word.casefold() not in self._short

    def _near(self, word: str) -> Iterator[str]:
        edits = 2 if len(word) >= _SHORTEST_FOR_TWO_EDITS else 1
        alike = process.extract(
            word, self._like(word[0], len(word), edits), scorer=OSA.distance, score_cutoff=edits, limit=None
        )
        other_starts = [word[1:], word[1:2] + word[0] + word[2:]]
        other_starts += [initial + rest for initial in self._by_initial for rest in (word, word[1:])]
        other_starts += [
            other for prefix in self._usage.prefixes for other in (prefix + word, word.removeprefix(prefix))
        ]
        zipf = self._lexicon.zipf(word)
        distances = {other: max(1, int(distance)) for other, distance, _ in alike}
        distances |= {other: 1 for other in other_starts if other in self._common}
        for other, distance in distances.items():
            if self._lexicon.zipf(other) >= zipf - _MOST_RARER[distance]:
                yield other

    def _of_like_length(self, initial: str, length: int, edits: int) -> list[str]:
        return [word for word in self._by_initial.get(initial, ()) if abs(len(word) - length) <= edits]

    def _possessives(self, word: str) -> list[str]:
        stem = self._usage.possessive_stem(word)
        if not stem or len(stem) < 3 or not self._lexicon.knows(stem) or self._lexicon.is_blocklisted(stem):
            return []
        return [stem + ending for ending in self._usage.possessives if self._lexicon.knows(stem + ending.rstrip("'"))]

    def _is_plain_word(self, word: str) -> bool:
        is_name = word != word.lower() and not self._nouns_have_capitals and "'" not in word
        is_letter = len(word) == 1 and word not in self._usage.letter_words
        return not (is_name or is_letter)
