"""Makes suggestions follow the document's own dialect, where the settings name none."""

from collections import defaultdict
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
        """The first dialect that the fewest of the document's spellings speak against. None if all tie."""
        found = [(sum(map(vocabulary.__contains__, words)), allowed) for allowed, words in self._telltales.items()]
        against = {letter: sum(count for count, allowed in found if letter not in allowed) for letter in self._letters}
        return min(against, key=against.__getitem__) if len(set(against.values())) > 1 else None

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
    def _telltales(self) -> dict[frozenset[str], list[str]]:
        """Common spellings that some dialect does not allow, by the dialects that do."""
        telltales = defaultdict(list)
        for word in filter(self._lexicon.variants, self._lexicon.candidate_list.words[:_SEARCHED]):
            if allowed := frozenset(self._lexicon.dictionary.dialects(word).upper()):
                telltales[allowed].append(word)
        return {allowed: words for allowed, words in telltales.items() if len(allowed) < len(self._letters)}
