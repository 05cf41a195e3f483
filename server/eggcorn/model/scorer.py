"""Tags sentences and scores words in context, on either runtime.

A batch holds inputs of one length, unpadded, so an input's scores never depend on its companions.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import numpy as np

from eggcorn.model.network import Integers, Network
from eggcorn.model.queries import MaskedQuery, MaskedScores, ReplacementQuery
from eggcorn.model.tagging import Heads, Suspect, Tagging, guessed, log_softmax
from eggcorn.model.tags import ending_class
from eggcorn.model.tokenizer import Encoded, Tokenizer, Tokens

Item = TypeVar("Item")
Result = TypeVar("Result")

_BATCH_TOKENS = 160
"""Larger batches are no faster, and the runtime keeps their memory."""
_LEAST_SHARED_TOKENS = 16
_QUICK_TOKENS = 250
_PROJECTION_TOKENS = 12
"""A projection onto the vocabulary takes about as much memory as a pass over so many tokens."""

Pass = tuple[Tokens, int]
"""An input, and the position in it to predict."""


class Scorer:
    def __init__(self, network: Network, threads: int) -> None:
        self.tokenizer = Tokenizer(network.tokenizer_json, network.layout)
        self.heads = Heads(network.heads, self.tokenizer.word) if network.heads else None
        self.threads = threads
        self._network = network
        self._layout = network.layout
        self._pool = ThreadPoolExecutor(threads, "model")
        self._quick_pool = ThreadPoolExecutor(threads, "quick-model")
        """A question about the sentence being typed need not queue behind those about a whole document."""

    def score(self, queries: Sequence[MaskedQuery]) -> list[MaskedScores]:
        """A word of k tokens takes k passes, filled in from left to right. Words share the passes that they can."""
        steps = [self._steps(query) for query in queries]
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

    def tag(self, sentences: Sequence[str]) -> list[Tagging]:
        """One unmasked pass over each sentence. Only for a model that has `heads`."""
        encoded = list(map(self.tokenizer.encode, sentences))
        return self._in_batches(self._tag, encoded, [len(each.tokens) for each in encoded])

    def replacements(self, queries: Sequence[tuple[ReplacementQuery, Suspect]]) -> list[tuple[float, ...]]:
        """The log probability of each query's each word."""
        return self._in_batches(self._replace, queries, [_PROJECTION_TOKENS] * len(queries))

    def _steps(self, query: MaskedQuery) -> list[list[tuple[Pass, int]]]:
        """For each word and each of its tokens: the pass that predicts the token, and the token."""
        left, right = self.tokenizer.context(query)
        steps = []
        for word in query.words:
            tokens = self.tokenizer.spell(word, query.left.endswith(" "))
            masks = (self._layout.mask,) * len(tokens)
            steps.append([((left + tokens[:n] + masks[n:] + right, len(left) + n), t) for n, t in enumerate(tokens)])
        return steps

    def _predict(self, batch: Sequence[tuple[Pass, set[int]]]) -> list[tuple[dict[int, float], float]]:
        """For each pass, the log probabilities of the wanted tokens and of the likeliest one."""
        tokens = self._framed([masked for (masked, _), _ in batch])
        rows = np.arange(len(batch)) * tokens.shape[1] + [at + len(self._layout.opening) for (_, at), _ in batch]
        scores = log_softmax(self._network.logits(self._network.states(tokens, rows)))
        return [
            ({token: float(row[token]) for token in wanted}, float(row.max()))
            for (_, wanted), row in zip(batch, scores, strict=True)
        ]

    def _tag(self, batch: Sequence[Encoded]) -> list[Tagging]:
        assert self.heads
        tokens = self._framed([each.tokens for each in batch])
        starts = [list(each.units) for each in batch]
        ends = [np.array([*each.units.values()], np.int64).reshape(-1, 2) + len(self._layout.opening) for each in batch]
        screened = self._network.screen(tokens)
        tagged = {at: guessed(starts[at], odds[ends[at]]) for at, odds in screened.guesses.items()}
        if others := [at for at in range(len(batch)) if at not in tagged]:
            positions = [ends[at] + row * tokens.shape[1] for row, at in enumerate(others)]
            # The first row is always asked for, since a batch may have no unit.
            rows = np.unique(np.concatenate([[0], *(own.ravel() for own in positions)]))
            states = screened.states(rows)
            for at, own in zip(others, positions, strict=True):
                tagged[at] = self.heads.read(starts[at], states[rows.searchsorted(own)])
        return [tagged[at] for at in range(len(batch))]

    def _replace(self, batch: Sequence[tuple[ReplacementQuery, Suspect]]) -> list[tuple[float, ...]]:
        assert self.heads
        states = np.array([suspect.states[0] for _, suspect in batch], np.float32)
        results = []
        for (query, suspect), firsts in zip(batch, log_softmax(self._network.logits(states)), strict=True):
            endings, after_space = self.heads.endings(suspect), query.text[query.start - 1 : query.start] == " "
            spelled = (self.tokenizer.spell(word, after_space) for word in query.words)
            results.append(tuple(float(firsts[t[0]] + endings[ending_class(t)]) if t else -math.inf for t in spelled))
        return results

    def _framed(self, inputs: Sequence[Tokens]) -> Integers:
        return np.array([[*self._layout.opening, *tokens, *self._layout.closing] for tokens in inputs], np.int64)

    def _in_batches(
        self, run: Callable[[Sequence[Item]], list[Result]], items: Sequence[Item], lengths: list[int]
    ) -> list[Result]:
        batches = list(_batches(lengths, self.threads))
        pool = self._quick_pool if sum(lengths) <= _QUICK_TOKENS else self._pool
        # Handing a keystroke's one batch to another thread would only add a wait.
        run_each = map if len(batches) == 1 and pool is self._quick_pool else pool.map
        results: dict[int, Result] = {}
        for batch, answers in zip(batches, run_each(run, ([items[i] for i in b] for b in batches)), strict=True):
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
