"""Slips in a document's own names and terms, which no word list holds: Tavorrell, in a text about Tavorell."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache

from eggcorn.detectors.non_word.candidates import LONGEST_WORD, simple_edits
from eggcorn.language.language import Language

_LEAST_USES = 3


class NamesakeSearch:
    def __init__(self, language: Language) -> None:
        self._lexicon = language.lexicon
        self._terms = language.terms
        self._near = lru_cache(maxsize=500)(self._near_strings)

    def namesakes(self, written: str, vocabulary: Mapping[str, int]) -> Iterator[str]:
        """The unknown words that the document uses often, and of which this word, used once, is a likely slip."""
        if vocabulary.get(written, 0) <= 1:
            for word in filter(vocabulary.__contains__, self._near(written)):
                if vocabulary[word] >= _LEAST_USES and not self._lexicon.knows(word):
                    yield word

    def _near_strings(self, written: str) -> tuple[str, ...]:
        is_established = self._lexicon.zipf(written) >= 2 or any(self._terms.term(written))
        if is_established or not 6 <= len(written) <= LONGEST_WORD // 2:
            return ()
        # A change at either end makes a plural or another name, not a slip.
        return tuple(written[0] + middle + written[-1] for middle in simple_edits(written[1:-1], self._common_letters))

    @cached_property
    def _common_letters(self) -> str:
        counts = Counter("".join(self._lexicon.candidate_list.words[:1000]))
        return "".join(letter for letter, _ in counts.most_common(8))
