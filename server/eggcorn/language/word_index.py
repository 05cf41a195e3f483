"""Finds the strings of a long list that are within a few edits of a given one.

Each string has a 64-bit summary of the letters that it holds once and twice. An edit sets at most one bit and clears
at most one, so a vector pass over the summaries of the strings of about the right length leaves only a few
hundred whose distance must be measured.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import OSA

_CHUNK = 8192


class WordIndex:
    def __init__(self, words: Sequence[str]) -> None:
        lengths = np.fromiter(map(len, words), np.int16, len(words))
        chunks = [_summaries(words[first : first + _CHUNK]) for first in range(0, len(words), _CHUNK)]
        self._places = np.argsort(lengths, kind="stable").astype(np.int32)
        self._words = np.array(words, dtype=object)[self._places]
        self._summaries = np.concatenate([np.empty(0, np.uint64), *chunks])[self._places]
        self._lengths = lengths[self._places]

    def within(self, word: str, edits: int) -> dict[int, int]:
        """The places of the strings at most that many Damerau edits away, with their distances."""
        summary = np.uint64(_summary(word))
        first, last = self._lengths.searchsorted(np.array([len(word) - edits, len(word) + edits + 1], np.int16))
        near = first + np.flatnonzero(np.bitwise_count(self._summaries[first:last] & ~summary) <= edits)
        near = near[np.bitwise_count(~self._summaries[near] & summary) <= edits]
        found = process.extract(word, self._words[near].tolist(), scorer=OSA.distance, score_cutoff=edits, limit=None)
        places = self._places[near].tolist()
        return {places[index]: distance for _, distance, index in found}


class TrigramIndex:
    """Finds the strings that share most letter trigrams with a given one, by Dice's measure, as Angell does."""

    def __init__(self, words: Sequence[str]) -> None:
        trigrams = _trigrams(words)
        owners, columns = np.nonzero(trigrams)
        order = np.argsort(trigrams[owners, columns])
        self._trigrams, self._owners = trigrams[owners, columns][order], owners[order].astype(np.int32)
        self._sizes = np.bincount(owners)

    def most_alike(self, word: str, limit: int) -> list[int]:
        trigrams = np.unique(_trigrams([word]))
        spans = zip(*np.searchsorted(self._trigrams, [trigrams, trigrams + 1]).tolist(), strict=True)
        shared = np.bincount(np.concatenate([self._owners[a:b] for a, b in spans]), minlength=len(self._sizes))
        places = np.flatnonzero(shared > 2)
        likeness = shared[places] / (self._sizes[places] + len(trigrams))
        return [int(place) for place in places[np.argsort(-likeness, kind="stable")[:limit]]]


def _trigrams(words: Sequence[str]) -> NDArray[np.uint32]:
    """A row of codes for each word, with two spaces around it. Zeros fill the rest of the row."""
    letters = np.pad(_letters(words) & 1023, ((0, 0), (2, 2)))
    return np.asarray(letters[:, :-2] << 20 | letters[:, 1:-1] << 10 | letters[:, 2:], np.uint32)


def _letters(words: Sequence[str]) -> NDArray[np.uint32]:
    return np.array(words, dtype=str).view(np.uint32).reshape(len(words), -1)


def _summary(word: str) -> int:
    once = twice = 0
    for letter in word:
        bit = 1 << (ord(letter) & 31)
        once, twice = once | bit, twice | (once & bit)
    return once | twice << 32


def _summaries(words: Sequence[str]) -> NDArray[np.uint64]:
    """`_summary` for many words at once, a column of letters at a time."""
    letters = _letters(words)
    once, twice = np.zeros((2, len(words)), np.uint32)
    for bits in ((letters != 0).astype(np.uint32) << (letters & 31)).T:
        twice |= once & bits
        once |= bits
    return once.astype(np.uint64) | twice.astype(np.uint64) << np.uint64(32)
