"""Turns examples into padded arrays. A chunk of batches depends on its number alone, so a run resumes exactly."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tokenizers import Encoding
from transformers import PreTrainedTokenizerBase

from eggcorn.model.tags import Tag, ending_class, unit_positions
from training.tagger.examples import Example
from training.tagger.sampling import Sampler

CHUNK_STEPS = 10
WINDOW = 110
"""Tokens. The rest of a longer sentence is cut off."""
_MASKED_SENTENCES = 0.15
_MASKED_TOKENS = 0.14
_REAL_EPOCHS = 2
_REAL_FROM = 0.6
"""The real errors come later in the run, where they count for most."""

Integers = NDArray[np.int64]


class Batch(NamedTuple):
    """A position counts through the flattened tokens."""

    tokens: Integers
    masked_rows: int
    """The first rows have masks and no tags."""
    masks: Integers
    """A row for each mask: its position, and the token that it hides."""
    units: Integers
    """For each unit: its first and last position, its tag, and the class of the word missing before it."""
    replacements: Integers
    """For each unit to replace: its first and last position, and the right word's first token and ending class."""


class Batcher:
    def __init__(self, tokenizer: PreTrainedTokenizerBase, little_words: Sequence[str]) -> None:
        self._tokenizer = tokenizer.backend_tokenizer
        self._padding, self._mask = tokenizer.pad_token_id, tokenizer.mask_token_id
        self._classes = {word: index for index, word in enumerate(little_words, 1)}
        self.spell = lru_cache(maxsize=None)(lambda word: self._tokenizer.encode(word, add_special_tokens=False).ids)

    def by_length(self, examples: Sequence[Example], count: int) -> list[list[tuple[Example, Encoding]]]:
        """`count` groups, each of about as many tokens, with little to pad."""
        encodings = self._tokenizer.encode_batch([example.text for example in examples])
        ordered = sorted(zip(examples, encodings, strict=True), key=lambda pair: len(pair[1]))
        sizes = np.cumsum([min(len(encoding), WINDOW) ** 1.15 for _, encoding in ordered])
        ends = np.searchsorted(sizes, sizes[-1] * np.arange(1, count) / count).tolist()
        return [ordered[start:end] for start, end in zip([0, *ends], [*ends, None], strict=True) if ordered[start:end]]

    def batch(self, rows: Sequence[tuple[Example, Encoding]], masked_rows: int, random: Random) -> Batch:
        width = min(WINDOW, max(len(encoding) for _, encoding in rows))
        tokens = np.full((len(rows), width), self._padding)
        masks, units, replacements = [], [], []
        for row, (example, encoding) in enumerate(rows):
            ids, base = encoding.ids[:width], row * width
            tokens[row, : len(ids)] = ids
            if row < masked_rows:
                inner = range(1, len(ids) - 1)
                for at in random.sample(inner, int(len(inner) * _MASKED_TOKENS + random.random())):
                    masks.append((base + at, ids[at]))
                    tokens[row, at] = self._mask
                continue
            for start, (first, last) in unit_positions(example.text, encoding, width).items():
                tag, right = example.tags.get(start, (Tag.KEEP, ""))
                units.append((base + first, base + last, tag, self._classes.get(example.missing.get(start, ""), 0)))
                if right:
                    spelled = self.spell(" " * (example.text[start - 1 : start] == " ") + right)
                    replacements.append((base + first, base + last, spelled[0], ending_class(spelled)))
        return Batch(tokens, masked_rows, _table(masks, 2), _table(units, 4), _table(replacements, 4))


class Chunks:
    """A data set for torch, whose items are the batches of `CHUNK_STEPS` steps."""

    def __init__(self, sampler: Sampler, batcher: Batcher, steps: int, batch_sentences: int, seed: int) -> None:
        self._sampler, self._batcher, self._seed = sampler, batcher, seed
        self._count, self._size = -(-steps // CHUNK_STEPS), batch_sentences * CHUNK_STEPS

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, number: int) -> list[Batch]:
        random = Random(f"{self._seed} {number}")
        examples = [example for pair in self._real(number) for example in pair]
        examples += [self._sampler.draw(random) for _ in range(self._size - len(examples))]
        groups = self._batcher.by_length([example for example in examples if example.text], CHUNK_STEPS)
        random.shuffle(groups)
        return [self._batch(rows, random) for rows in groups]

    def _real(self, number: int) -> list[tuple[Example, Example]]:
        real, first = self._sampler.real, int(_REAL_FROM * self._count)
        wanted = min(round(_REAL_EPOCHS * len(real) / (self._count - first)), self._size // 10)
        return [real[(number * wanted + n) % len(real)] for n in range(wanted)] if number >= first else []

    def _batch(self, rows: list[tuple[Example, Encoding]], random: Random) -> Batch:
        random.shuffle(rows)
        # Masked questions are mostly asked about sentences with no other error.
        rows.sort(key=lambda row: bool(row[0].tags or row[0].missing) and random.random() < 0.85)
        return self._batcher.batch(rows, max(1, round(_MASKED_SENTENCES * len(rows))), random)


def _table(rows: Sequence[tuple[int, ...]], width: int) -> Integers:
    return np.array(rows, np.int64).reshape(-1, width)
