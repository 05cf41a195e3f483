"""Words that Hunspell's rules allow but nobody writes, and that are one slip from a usual word: Dienstleitungen."""

import math
from collections.abc import Container, Iterator
from functools import cached_property, lru_cache

from eggcorn.detectors.hints.hint import Hint
from eggcorn.language.inflection import Inflection
from eggcorn.language.language import Language, data_folder
from eggcorn.language.word_index import WordIndex
from eggcorn.text.sentence import Sentence, Word

_SHORTEST = 6
_USUAL_WORDS = 50_000


class UnattestedWords:
    def __init__(self, language: Language) -> None:
        self._lexicon = language.lexicon
        self._channel = language.channel
        self._forms = Inflection(data_folder(language.code), self._lexicon.knows).forms
        self._likeliest = lru_cache(maxsize=1000)(self._find_likeliest)

    def hints(self, sentence: Sentence, doubted: Container[Word]) -> Iterator[Hint]:
        for word in sentence.words:
            is_unattested = len(word.text) >= _SHORTEST and not self._lexicon.zipf(word.text)
            if is_unattested and self._lexicon.knows(word.text) and (found := self._likeliest(word.text)):
                yield Hint(word, found[1], found[0])

    def _find_likeliest(self, written: str) -> tuple[float, str] | None:
        """The prior of a usual word, and that word. Endings and capitals are for other detectors."""
        lexicon = self._lexicon
        near = (place for place, edits in self._index.within(written.casefold(), 1).items() if edits)
        words = (word for place in near for word in lexicon.suggestions(lexicon.candidate_list.words[place]))
        return max(
            (
                (math.log(10) * lexicon.zipf(word) + self._channel.log_probability(written, word), word)
                for word in words
                if (written[0].isupper() or word.islower()) and word.lower() not in map(str.lower, self._forms(written))
            ),
            default=None,
        )

    @cached_property
    def _index(self) -> WordIndex:
        return WordIndex(self._lexicon.candidate_list.words[:_USUAL_WORDS])
