"""A less common word that sounds like a commoner one: "crossing boarders"."""

from collections.abc import Container, Iterator

from eggcorn.detectors.hints.hint import Hint
from eggcorn.detectors.real_word.sites import SiteFinder
from eggcorn.detectors.real_word.usage import read_usage
from eggcorn.language.language import Language, data_folder
from eggcorn.settings import Settings
from eggcorn.text.sentence import Sentence, Word

_COMMONEST = 4.7
"""In Zipf units. The tagger has met enough slips that make a commoner word."""
_PRIOR = 3.0
"""High, since a writer seldom means such a word where the other one fits well."""


class RareHomophones:
    def __init__(self, language: Language, settings: Settings) -> None:
        self._lexicon = language.lexicon
        self._note = read_usage(data_folder(language.code)).notes.get("homophone")
        # A pair that has a μ is left to that rule.
        self._finder = SiteFinder(language, settings, lambda entry: not (settings.mu or entry.mu), self._commoner)

    def hints(self, sentence: Sentence, doubted: Container[Word]) -> Iterator[Hint]:
        for index, word in enumerate(sentence.words):
            commoner = self._commoner(word.text) if word in doubted else ()
            if commoner and (site := self._finder.site(sentence, index, 1)):
                for other, entry in zip(site.candidates.words, site.candidates.entries, strict=True):
                    if other.lower() in map(str.lower, commoner):
                        yield Hint(word, other, _PRIOR, (entry and entry.note) or self._note)

    def _commoner(self, written: str) -> list[str]:
        """Neither names, nor possessives, nor other spellings of the same word."""
        lexicon, zipf = self._lexicon, self._lexicon.zipf(written)
        if zipf >= _COMMONEST or not written.isalpha() or not lexicon.knows(written.lower()):
            return []
        others = (other for other in lexicon.homophones(written) if other.isalpha() and other.islower())
        return [other for other in others if lexicon.zipf(other) > zipf and other not in lexicon.variants(written)]
