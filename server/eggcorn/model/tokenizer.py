"""Turns the checks' questions into the model's tokens.

A word is spelled as it would stand in its sentence: byte-level vocabularies tell " then" from "then".
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
import tokenizers

from eggcorn.model.network import Integers, Layout
from eggcorn.model.queries import MaskedQuery, SentenceQuery

Tokens = tuple[int, ...]

_LONGEST_WORD = 12
_WORD_ENDS = -1


class Divergences(NamedTuple):
    """Where each word of each spot parts from the written text."""

    tokens: Tokens
    spans: Integers
    """Each spot's first and last position in `tokens`."""
    positions: Integers
    rivals: Integers
    """The token that each word would have at its position."""


class Tokenizer:
    def __init__(self, tokenizer_json: str, layout: Layout) -> None:
        self._layout = layout
        self._tokenizer = tokenizers.Tokenizer.from_str(tokenizer_json)
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        # A writer's "<mask>" is text like any other.
        self._tokenizer.encode_special_tokens = True
        self.spell = lru_cache(maxsize=50_000)(self._spell)
        self.count = lru_cache(maxsize=5_000)(self._count)
        self._word_divergences = lru_cache(maxsize=20_000)(self._find_divergences)

    def context(self, gap: MaskedQuery) -> tuple[Tokens, Tokens]:
        left, right = self._encode(gap.left.rstrip()), self._encode(gap.right)
        window = min(gap.window, self._layout.window - _LONGEST_WORD)
        kept = min(len(left), max(window // 2, window - len(right)))
        return left[len(left) - kept :], right[: window - kept]

    def divergences(self, skim: SentenceQuery) -> Divergences:
        """A spot past the model's window is given the last position, where nothing speaks for it."""
        encoding = self._tokenizer.encode(skim.text, add_special_tokens=False)
        tokens = tuple(encoding.ids[: self._layout.window])
        starts, ends, depths, rivals, counts = [], [], [], [], []
        for start, end, words in skim.spots:
            first, last = encoding.char_to_token(start) or 0, encoding.char_to_token(end - 1) or 0
            own_depths, own_rivals = self._word_divergences(
                tokens[first : last + 1], words, skim.text[start - 1 : start]
            )
            starts.append(first)
            ends.append(last + 1)
            counts.append(len(words))
            depths += own_depths
            rivals += own_rivals
        following = np.array([*tokens, *self._layout.closing]).take(np.repeat(ends, counts), mode="clip")
        return Divergences(
            tokens,
            np.minimum(np.array([starts, ends]) - [[0], [1]], len(tokens)),
            np.minimum(np.repeat(starts, counts) + depths, len(tokens)),
            np.where(np.equal(rivals, _WORD_ENDS), following, rivals),
        )

    def _find_divergences(self, written: Tokens, words: tuple[str, ...], before: str) -> tuple[list[int], list[int]]:
        depths, rivals = [], []
        for word in words:
            tokens = (*self.spell(word, before == " "), _WORD_ENDS)
            depth = 0
            while depth < len(written) and written[depth] == tokens[depth]:
                depth += 1
            depths.append(depth)
            rivals.append(tokens[depth])
        return depths, rivals

    def _count(self, text: str) -> int:
        return min(len(self._encode(text)), self._layout.window)

    def _encode(self, text: str) -> Tokens:
        return tuple(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def _spell(self, word: str, after_space: bool) -> Tokens:
        """The word's tokens, or none if the model cannot spell it."""
        tokens = self._encode(" " + word if after_space else word)
        return () if self._layout.unknown in tokens or len(tokens) > _LONGEST_WORD else tokens
