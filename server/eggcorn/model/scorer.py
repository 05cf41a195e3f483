"""Scores words in context, on either runtime.

A batch holds inputs of one length, unpadded, so an input's scores never depend on its companions.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple, TypeVar

import numpy as np

from eggcorn.model.network import Floats, Integers, Network
from eggcorn.model.queries import MaskedQuery, MaskedScores, SentenceQuery
from eggcorn.model.tokenizer import Tokenizer, Tokens

Item = TypeVar("Item")
Result = TypeVar("Result")

_BATCH_TOKENS = 256
"""Larger batches are no faster, and the runtime keeps their memory."""
_LEAST_SHARED_TOKENS = 16
_QUICK_TOKENS = 250

Pass = tuple[Tokens, int]
"""An input, and the position in it to predict."""
Reader = Callable[[Floats], Floats]
"""Reduces states, which are too large to keep, to the little that is wanted of each."""


class SentenceScores(NamedTuple):
    margins: Floats
    """For each word of each spot in turn: its logit less the written word's, at the first token where they part."""
    readings: Floats
    """For each spot, what the reader made of the model's final states at its first and last token."""


class Scorer:
    def __init__(self, network: Network, threads: int) -> None:
        self.tokenizer = Tokenizer(network.tokenizer_json, network.layout)
        self.threads = threads
        self._network = network
        self._layout = network.layout
        self._pool = ThreadPoolExecutor(threads, "model")
        self._quick_pool = ThreadPoolExecutor(threads, "quick-model")
        """A question about the sentence being typed need not queue behind those about a whole document."""

    def score(self, gaps: Sequence[MaskedQuery]) -> list[MaskedScores]:
        """A word of k tokens takes k passes, filled in from left to right. Words share the passes that they can."""
        steps = [self._steps(gap) for gap in gaps]
        wanted: dict[Pass, set[int]] = defaultdict(set)
        for words in steps:
            for word in words:
                for masked, token in word:
                    wanted[masked].add(token)
        answers = self._in_batches(self._predict, list(wanted.items()), [len(tokens) for tokens, _ in wanted])
        predicted = dict(zip(wanted, answers, strict=True))
        return [
            MaskedScores(
                tuple(sum(predicted[masked][0][token] for masked, token in w) if w else -math.inf for w in words),
                tuple(map(len, words)),
                predicted[min(filter(None, words), key=len)[0][0]][1] if any(words) else 0.0,
            )
            for words in steps
        ]

    def skim(self, skims: Sequence[SentenceQuery], read: Reader) -> list[SentenceScores]:
        """Every skim must have a spot."""
        lengths = [self.tokenizer.count(skim.text) for skim in skims]
        return self._in_batches(lambda batch: self._skim(batch, read), skims, lengths)

    def _steps(self, gap: MaskedQuery) -> list[list[tuple[Pass, int]]]:
        """For each word and each of its tokens: the pass that predicts the token, and the token."""
        left, right = self.tokenizer.context(gap)
        steps = []
        for word in gap.words:
            tokens = self.tokenizer.spell(word, gap.left.endswith(" "))
            masks = (self._layout.mask,) * len(tokens)
            steps.append([((left + tokens[:n] + masks[n:] + right, len(left) + n), t) for n, t in enumerate(tokens)])
        return steps

    def _predict(self, batch: Sequence[tuple[Pass, set[int]]]) -> list[tuple[dict[int, float], float]]:
        """For each pass, the log probabilities of the wanted tokens and of the likeliest one."""
        tokens = self._framed([masked for (masked, _), _ in batch])
        rows = np.arange(len(batch)) * tokens.shape[1] + [at + len(self._layout.opening) for (_, at), _ in batch]
        logits = self._network.logits(self._network.states(tokens, rows))
        logits -= logits.max(axis=1, keepdims=True)
        totals = np.log(np.exp(logits).sum(axis=1)).tolist()
        return [
            ({token: float(row[token]) - total for token in wanted}, -total)
            for (_, wanted), row, total in zip(batch, logits, totals, strict=True)
        ]

    def _skim(self, batch: Sequence[SentenceQuery], read: Reader) -> list[SentenceScores]:
        divergences = [self.tokenizer.divergences(skim) for skim in batch]
        tokens = self._framed([fork.tokens for fork in divergences])
        states = self._network.states(tokens, np.arange(tokens.size)).reshape(*tokens.shape, -1)
        results = []
        for fork, own_tokens, own_states in zip(divergences, tokens, states, strict=True):
            at = fork.positions + len(self._layout.opening)
            written = self._network.logits_of(own_states, own_tokens)
            margins = self._network.logits_of(own_states[at], fork.rivals) - written[at]
            first, last = own_states[fork.spans + len(self._layout.opening)]
            results.append(SentenceScores(margins, read((first + last) / 2)))
        return results

    def _framed(self, inputs: Sequence[Tokens]) -> Integers:
        return np.array([[*self._layout.opening, *tokens, *self._layout.closing] for tokens in inputs], np.int64)

    def _in_batches(
        self, run: Callable[[Sequence[Item]], list[Result]], items: Sequence[Item], lengths: list[int]
    ) -> list[Result]:
        batches = list(_batches(lengths, self.threads))
        pool = self._quick_pool if sum(lengths) <= _QUICK_TOKENS else self._pool
        results: dict[int, Result] = {}
        for batch, answers in zip(batches, pool.map(run, ([items[i] for i in b] for b in batches)), strict=True):
            results.update(zip(batch, answers, strict=True))
        return [results[index] for index in range(len(items))]


def _batches(lengths: list[int], threads: int) -> Iterator[list[int]]:
    """Group the indices by length. A small job is cut finer, so that every thread has a share."""
    budget = min(_BATCH_TOKENS, max(_LEAST_SHARED_TOKENS, sum(lengths) / threads))
    by_length = defaultdict(list)
    for index, length in enumerate(lengths):
        by_length[length].append(index)
    for length, indices in sorted(by_length.items(), key=lambda group: -group[0] * len(group[1])):
        count = min(len(indices), math.ceil(length * len(indices) / budget)) or 1
        yield from (indices[first::count] for first in range(count))
