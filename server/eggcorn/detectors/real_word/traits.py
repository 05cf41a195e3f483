"""What can be said of a written word and a candidate without any context. Cheap enough for every word of a text."""

from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import OSA

from eggcorn.detectors.real_word.sites import Candidates
from eggcorn.detectors.real_word.usage import read_usage
from eggcorn.language.language import Language, data_folder
from eggcorn.model.network import Floats

_LITTLE_WORD_ZIPF = 6.0
_CONTENT_ZIPF = 5.5
_RARE_ZIPF = 4.0
_POSSESSIVE_ZIPF_DROP = 1.5


class ErrorType(IntEnum):
    """What must have gone wrong, if the candidate was meant."""

    LETTERS = 0
    MISSING_APOSTROPHE = 1
    EXTRA_APOSTROPHE = 2
    SPACE = 3


def slip_between(written: str, candidate: str) -> ErrorType:
    written, candidate = written.lower(), candidate.lower()
    if written.replace("'", "") == candidate.replace("'", ""):
        return ErrorType.MISSING_APOSTROPHE if len(candidate) > len(written) else ErrorType.EXTRA_APOSTROPHE
    return ErrorType.SPACE if written.replace(" ", "") == candidate.replace(" ", "") else ErrorType.LETTERS


class Traits(NamedTuple):
    slip: ErrorType
    listed: bool
    listed_content_word: bool
    listed_phrase: bool
    homophone: bool
    missing_apostrophe: bool
    extra_apostrophe: bool
    unlisted_possessive: bool
    plural_possessive: bool
    wrongly_joined: bool
    wrongly_split: bool
    two_edits: bool
    other_initial: bool
    letters_dropped: bool
    letters_added: bool
    letters_swapped: bool
    capital: bool
    length: int
    written_zipf: float
    candidate_zipf: float
    written_rarity: float
    written_littleness: float
    candidate_littleness: float


class TraitTable:
    def __init__(self, language: Language) -> None:
        self._lexicon = language.lexicon
        self._usage = read_usage(data_folder(language.code))
        self._zipf = lru_cache(maxsize=20_000)(self._phrase_zipf)
        self.matrix = lru_cache(maxsize=20_000)(self._matrix)

    def traits(self, choices: Candidates) -> list[Traits]:
        written = choices.written.lower()
        homophones = {word.lower() for word in (*self._lexicon.homophones(written), *self._usage.meant_by(written))}
        return [
            self._traits(choices.written, word.lower(), listing is not None, word.lower() in homophones)
            for word, listing in zip(choices.words, choices.listings, strict=True)
        ]

    def _matrix(self, choices: Candidates) -> Floats:
        return np.array(self.traits(choices), np.float32)

    def _traits(self, cased: str, candidate: str, listed: bool, homophone: bool) -> Traits:
        written = cased.lower()
        slip = slip_between(written, candidate)
        letters = slip is ErrorType.LETTERS
        written_zipf, candidate_zipf = self._zipf(written), self._zipf(candidate)
        return Traits(
            slip=slip,
            listed=listed,
            listed_content_word=listed and letters and written_zipf < _CONTENT_ZIPF,
            listed_phrase=listed and slip is ErrorType.SPACE,
            homophone=homophone,
            missing_apostrophe=slip is ErrorType.MISSING_APOSTROPHE,
            extra_apostrophe=slip is ErrorType.EXTRA_APOSTROPHE,
            unlisted_possessive=slip is ErrorType.MISSING_APOSTROPHE and not listed,
            plural_possessive=candidate.endswith("'"),
            wrongly_joined=slip is ErrorType.SPACE and " " in candidate,
            wrongly_split=slip is ErrorType.SPACE and " " in written,
            two_edits=letters and not (listed or homophone) and OSA.distance(written, candidate) > 1,
            other_initial=written[0] != candidate[0],
            letters_dropped=letters and len(written) < len(candidate),
            letters_added=letters and len(written) > len(candidate),
            letters_swapped=letters and sorted(written) == sorted(candidate),
            capital=cased[0].isupper(),
            length=min(len(written), 8),
            written_zipf=written_zipf,
            candidate_zipf=candidate_zipf,
            written_rarity=max(0, _RARE_ZIPF - written_zipf),
            written_littleness=max(0, written_zipf - _LITTLE_WORD_ZIPF),
            candidate_littleness=max(0, candidate_zipf - _LITTLE_WORD_ZIPF),
        )

    def _phrase_zipf(self, phrase: str) -> float:
        zipf = self._lexicon.zipf
        return min(
            zipf(word.rstrip("'")) or max(0, zipf(word.partition("'")[0]) - _POSSESSIVE_ZIPF_DROP)
            for word in phrase.split()
        )
