"""Makes suggestions follow the document's own dialect, where the settings name none."""

from collections.abc import Mapping
from functools import cached_property, lru_cache

from eggcorn.language.language import Language

_SEARCHED = 15_000


class DialectMatcher:
    def __init__(self, language: Language) -> None:
        self._lexicon = language.lexicon
        self._letters = list(language.orthography.dialects.values())
        self._spellings = lru_cache(maxsize=10_000)(self._spellings_by_dialect)

    def has_dialects(self, word: str) -> bool:
        return bool(self._spellings(word))

    def dialect_of(self, vocabulary: Mapping[str, int]) -> str | None:
        """None if the document gives no evidence, or as much each way."""
        votes = {letter: sum(map(vocabulary.__contains__, words)) for letter, words in self._telltales.items()}
        leaders = [letter for letter in votes if votes[letter] == max(votes.values())]
        return leaders[0] if len(leaders) == 1 else None

    def respell(self, word: str, dialect: str | None) -> str:
        return self._spellings(word).get(dialect, word) if dialect else word

    def _spellings_by_dialect(self, word: str) -> dict[str, str]:
        dialects = self._lexicon.dictionary.dialects
        if not dialects(word):
            return {}
        variants = [variant for variant in self._lexicon.variants(word) if self._lexicon.suggestions(variant)]
        return {
            letter: variant
            for variant in variants
            for letter in self._letters
            if letter not in dialects(word) and letter in (dialects(variant) or letter)
        }

    @cached_property
    def _telltales(self) -> dict[str, list[str]]:
        """Common spellings that only one dialect allows."""
        telltales: dict[str, list[str]] = {letter: [] for letter in self._letters}
        for word in filter(self._lexicon.variants, self._lexicon.candidate_list.words[:_SEARCHED]):
            allowed = set(self._lexicon.dictionary.dialects(word).upper()) & set(self._letters)
            if len(allowed) == 1:
                telltales[allowed.pop()].append(word)
        return telltales
