"""The phonetic error model: how likely a writer who spells by ear is to write a string for a word's sounds.

After Toutanova and Moore. Each phoneme is written as a grapheme of up to four letters, or is lost, and a stray letter
may follow. The forward algorithm sums over every such alignment, for all of a misspelling's candidates at once.
"""

import json
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path

import marisa_trie
import numpy as np
from numpy.typing import NDArray

PRONUNCIATIONS = "pronunciations.marisa"
GRAPHEMES = "graphemes.json"
IRREGULAR = "irregular-sounds.txt"
LONGEST_GRAPHEME = 4
_STRAY_LETTER = 3e-4
_ANY_LETTER = 2e-4
"""The chance that a phoneme is written as a letter that has nothing to do with it."""

Graphemes = Mapping[str, Mapping[str, float]]
"""For each phoneme, the probability of each way to write it. A word's last phoneme has a symbol of its own."""


class PhoneticModel:
    def __init__(self, pronunciations: marisa_trie.BytesTrie, graphemes: Graphemes, irregular: str = "") -> None:
        """A pronunciation has one byte for each phoneme: its index in `graphemes`."""
        self._pronunciations = pronunciations
        self.irregular_sounds = dict(line.split() for line in irregular.splitlines())
        """The rough sound of each common word for which the orthography's rules give a wrong one."""
        spellings = sorted({grapheme for row in graphemes.values() for grapheme in row})
        self.columns = {grapheme: index for index, grapheme in enumerate(spellings, 1)}
        self.table = np.zeros((len(graphemes) + 1, len(spellings) + 1))
        for index, row in enumerate(graphemes.values()):
            self.table[index, [self.columns[grapheme] for grapheme in row]] = list(row.values())

    def pronunciations(self, folded: str) -> list[bytes]:
        """Of a word, or of words with spaces between them. There are none for a rare word."""
        found = [self._pronunciations.get(word, []) for word in folded.split()]
        return found[0] if len(found) == 1 else [b"".join(part[0] for part in found)] if all(found) else []

    def log_probabilities(self, written: str, words: Sequence[str]) -> list[float | None]:
        """For each case-folded word, by the pronunciation that fits best. None where it has no pronunciation."""
        spoken = [self.pronunciations(word) for word in words]
        flat = [phonemes for own in spoken for phonemes in own]
        if not flat:
            return [None] * len(words)
        steps, longest = self.steps(written), max(map(len, flat))
        padded = b"".join(phonemes.ljust(longest, bytes([len(steps) - 1])) for phonemes in flat)
        reached = strays(len(written))[:1]
        for phonemes in np.frombuffer(padded, np.uint8).reshape(len(flat), longest).T:
            reached = reached @ steps[phonemes]
        scores = iter(np.log(reached[:, 0, -1] + 1e-300).tolist())
        return [max([next(scores) for _ in own], default=None) for own in spoken]

    def grapheme_columns(self, written: str) -> NDArray[np.intp]:
        """At [i, j], the column of written[i:j] in the table, or 0 if it is no grapheme."""
        size = len(written) + 1
        columns = np.zeros((size, size), np.intp)
        for start in range(size):
            for end in range(start, min(start + LONGEST_GRAPHEME + 1, size)):
                columns[start, end] = self.columns.get(written[start:end], 0)
        return columns

    def steps(self, written: str) -> NDArray[np.float64]:
        """At [p, i, j], the chance that phoneme p is written as written[i:j]. The last phoneme is padding."""
        size = len(written) + 1
        steps: NDArray[np.float64] = self.table[:, self.grapheme_columns(written)] + _ANY_LETTER * np.eye(size, k=1)
        steps = steps @ strays(len(written))
        steps[-1] = np.eye(size)
        return steps


@lru_cache(maxsize=64)
def strays(length: int) -> NDArray[np.float64]:
    """At [i, j], the chance that the letters from i to j stand for no sound."""
    offsets = np.arange(length + 1)
    return np.asarray(np.triu(_STRAY_LETTER ** np.abs(offsets[None, :] - offsets[:, None])))


@lru_cache(maxsize=8)
def load_phonetic_model(folder: Path) -> PhoneticModel:
    """A language without these files gets a model that can pronounce no word."""
    if not (folder / GRAPHEMES).exists():
        return PhoneticModel(marisa_trie.BytesTrie([]), {})
    pronunciations = marisa_trie.BytesTrie().frombytes((folder / PRONUNCIATIONS).read_bytes())
    graphemes, irregular = ((folder / name).read_text(encoding="utf-8") for name in (GRAPHEMES, IRREGULAR))
    return PhoneticModel(pronunciations, json.loads(graphemes), irregular)
