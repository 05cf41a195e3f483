"""Turns the detectors' questions into the model's tokens.

A word is spelled as it would stand in its sentence: byte-level vocabularies tell " then" from "then".
"""

from functools import lru_cache
from typing import NamedTuple

import tokenizers

from eggcorn.model.network import Layout
from eggcorn.model.queries import MaskedQuery
from eggcorn.model.tags import unit_positions

Tokens = tuple[int, ...]

_LONGEST_WORD = 12


class Encoded(NamedTuple):
    tokens: Tokens
    units: dict[int, tuple[int, int]]
    """From each unit's offset to the positions of its first and last token."""


class Tokenizer:
    def __init__(self, tokenizer_json: str, layout: Layout) -> None:
        self._layout = layout
        self._tokenizer = tokenizers.Tokenizer.from_str(tokenizer_json)
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        # A writer's "<mask>" is text like any other.
        self._tokenizer.encode_special_tokens = True
        self.spell = lru_cache(maxsize=20_000)(self._spell)
        self.count = lru_cache(maxsize=5_000)(self._count)

    def context(self, query: MaskedQuery) -> tuple[Tokens, Tokens]:
        left, right = self._encode(query.left.rstrip()), self._encode(query.right)
        window = min(query.window, self._layout.window - _LONGEST_WORD)
        kept = min(len(left), max(window // 2, window - len(right)))
        return left[len(left) - kept :], right[: window - kept]

    def encode(self, sentence: str) -> Encoded:
        """What lies past the model's window is left out."""
        encoding = self._tokenizer.encode(sentence, add_special_tokens=False)
        window = self._layout.window
        return Encoded(tuple(encoding.ids[:window]), unit_positions(sentence, encoding, window))

    def word(self, token: int) -> str:
        return str(self._tokenizer.decode([token])).strip()

    def _count(self, text: str) -> int:
        return min(len(self._encode(text)), self._layout.window)

    def _encode(self, text: str) -> Tokens:
        return tuple(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def _spell(self, word: str, after_space: bool) -> Tokens:
        """The word's tokens, or none if the model cannot spell it."""
        tokens = self._encode(" " + word if after_space else word)
        return () if self._layout.unknown in tokens or len(tokens) > _LONGEST_WORD else tokens
