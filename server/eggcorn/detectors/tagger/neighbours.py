"""The words that a correctly spelled word might be a slip for, with no list to go by (Mays, Damerau and Mercer)."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from eggcorn.detectors.real_word.usage import Usage
from eggcorn.language.inflection import Inflection
from eggcorn.language.language import Language, data_folder

_COMMON_WORDS = 30_000
_MOST_RARER = {1: 3.0, 2: 1.8, 3: 1.0}
"""Words are seldom slips for much rarer ones. In Zipf units, by the number of edits."""
_PART_ZIPF = 3.5
_SHORT_PART_ZIPF = 5.5


class Neighbours:
    def __init__(self, language: Language, usage: Usage) -> None:
        self._lexicon = language.lexicon
        self._usage = usage
        self._nouns_have_capitals = language.orthography.capitalises_nouns
        self.forms = lru_cache(maxsize=2000)(Inflection(data_folder(language.code), self._lexicon.knows).forms)

    def of(self, written: str) -> list[str]:
        """For a word, or for two that may be one. The neighbours are in their own case."""
        word = written.lower()
        if " " in word:
            return [
                each for each in self._lexicon.suggestions(word.replace(" ", "").casefold()) if self._is_plain(each)
            ]
        # What is a word only with its capital is a name or an abbreviation, even at the start of a sentence.
        known_as = written if self._nouns_have_capitals or "'" in written else word
        if not self._lexicon.knows(known_as):
            return []
        found = [
            *self._lexicon.homophones(word),
            *(suggestion for near in self._near(word.casefold()) for suggestion in self._lexicon.suggestions(near)),
            *filter(self._lexicon.is_offerable, self.forms(known_as)),
            *self._possessives(word),
            *self._usage.meant_by(word),
            *self._splits(word),
        ]
        if self._nouns_have_capitals and written.istitle():
            # The lexicon gives zeit and grüßen in lower case, but this writer may mean the nouns.
            found += [other.capitalize() for other in found if other.isalpha()]
        same = {word, *self._lexicon.variants(word)}
        found = [other for other in found if other.isascii() or not self._usage.optional_accents]
        return [other for other in dict.fromkeys(found) if other.lower() not in same and self._is_plain(other)]

    def _near(self, word: str) -> Iterator[str]:
        edits = 1 if len(word) < 3 else 2 if len(word) < 7 else 3
        alike = process.extract(
            word, self._by_initial.get(word[0], ()), scorer=OSA.distance, score_cutoff=edits, limit=None
        )
        others = [word[1:], word[1:2] + word[0] + word[2:]]
        others += [initial + rest for initial in self._by_initial for rest in (word, word[1:])]
        others += [other for prefix in self._usage.prefixes for other in (prefix + word, word.removeprefix(prefix))]
        distances = {other: max(1, int(distance)) for other, distance, _ in alike}
        distances |= dict.fromkeys(self._common.intersection(others), 1)
        zipf = min(self._lexicon.zipf(word), 6)
        return (
            other for other in sorted(distances) if self._lexicon.zipf(other) >= zipf - _MOST_RARER[distances[other]]
        )

    def _possessives(self, word: str) -> list[str]:
        stem = self._usage.possessive_stem(word)
        if not stem or len(stem) < 3 or not self._lexicon.knows(stem) or self._lexicon.is_blocklisted(stem):
            return []
        return [stem + ending for ending in self._usage.possessives if self._lexicon.knows(stem + ending.rstrip("'"))]

    def _splits(self, word: str) -> Iterator[str]:
        for parts in ((word[:cut], word[cut:]) for cut in range(1, len(word) - 1)):
            if all(map(self._is_part, parts)):
                yield " ".join(parts)

    def _is_part(self, part: str) -> bool:
        is_common = self._lexicon.zipf(part) >= (_PART_ZIPF if len(part) > 2 else _SHORT_PART_ZIPF)
        return is_common and part in self._lexicon.suggestions(part) and self._is_plain(part)

    def _is_plain(self, word: str) -> bool:
        is_name = word != word.lower() and not self._nouns_have_capitals and "'" not in word
        return word in self._usage.letter_words if len(word) == 1 else not is_name

    @cached_property
    def _common(self) -> frozenset[str]:
        return frozenset(self._lexicon.candidate_list.words[:_COMMON_WORDS])

    @cached_property
    def _by_initial(self) -> dict[str, list[str]]:
        words = defaultdict(list)
        for word in self._common:
            words[word[0]].append(word)
        return dict(words)
