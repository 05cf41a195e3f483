"""Fits the small networks of the non-word check: one to choose among options, or one to answer yes or no."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
import torch

from eggcorn.detectors.non_word.weights import Features, Perceptron

_STEPS, _BATCH, _FITS = 1500, 256, 5


class Table(NamedTuple):
    """Examples as arrays. Each has up to the same number of options, of which those marked were right."""

    names: list[str]
    values: np.ndarray
    is_option: np.ndarray
    is_right: np.ndarray
    weights: np.ndarray

    def rows(self, chosen: np.ndarray) -> "Table":
        return Table(self.names, *(column[chosen] for column in self[1:]))


class TableBuilder:
    def __init__(self) -> None:
        self._columns: dict[str, int] = {"bias": 0}
        self._examples: list[tuple[np.ndarray, Sequence[bool], float]] = []

    def add(self, options: Sequence[Features], right: Sequence[bool], weight: float) -> None:
        for name in sorted({name for option in options for name in option} - set(self._columns)):
            self._columns[name] = len(self._columns)
        values = np.array([[option.get(name, 0.0) for name in self._columns] for option in options], np.float32)
        self._examples.append((values, right, weight))

    def table(self) -> Table:
        shape = len(self._examples), max(len(right) for _, right, _ in self._examples)
        values = np.zeros((*shape, len(self._columns)), np.float32)
        is_option, is_right = np.zeros((2, *shape), bool)
        for index, (own, right, _) in enumerate(self._examples):
            values[index, : len(own), : own.shape[1]] = own
            is_option[index, : len(own)], is_right[index, : len(own)] = True, right
        return Table(list(self._columns), values, is_option, is_right, np.array([e[2] for e in self._examples]))


Loss = Callable[[torch.Tensor, torch.Tensor, torch.Tensor], torch.Tensor]


def choice_loss(scores: torch.Tensor, is_option: torch.Tensor, is_right: torch.Tensor) -> torch.Tensor:
    """Conditional logit: the right options should be likely under a softmax of the scores."""
    return scores.masked_fill(~is_option, -1e4).logsumexp(1) - scores.masked_fill(~is_right, -1e4).logsumexp(1)


def binary_loss(scores: torch.Tensor, is_option: torch.Tensor, is_right: torch.Tensor) -> torch.Tensor:
    """Each example has one option, and its score is the log odds that it is right."""
    return torch.nn.functional.softplus(torch.where(is_right, -scores, scores))[:, 0]


def fit_perceptron(table: Table, loss: Loss, hidden: int, l2: float, steps: int = _STEPS) -> Perceptron:
    """`l2` is the strength of a Gaussian prior on the weights of standardised features, so more data outweighs it.

    One fit depends much on its seed, so the result is the mean of several, which is again a perceptron.
    """
    matrices, outputs = zip(*(_fit(table, loss, hidden, l2, steps, seed) for seed in range(_FITS)), strict=True)
    matrix = np.column_stack([np.mean(matrices, axis=0)[:, 0], *(own[:, 1:] for own in matrices)])
    rounded = dict(zip(table.names, matrix.round(4).tolist(), strict=True))
    return Perceptron(rounded, (np.concatenate(outputs) / _FITS).round(4).tolist())


def _fit(table: Table, loss: Loss, hidden: int, l2: float, steps: int, seed: int) -> tuple[np.ndarray, np.ndarray]:
    torch.manual_seed(seed)
    torch.set_num_threads(1)
    seen = table.values[table.is_option]
    # A rare feature is not scaled up, or the prior would lose its hold on it.
    centre, scale = seen.mean(0, dtype=float), np.maximum(seen.std(0, dtype=float), 0.3)
    centre[0], scale[0] = 0, 1
    values = torch.tensor((table.values - centre.astype(np.float32)) / scale.astype(np.float32))
    is_option, is_right, weights = map(torch.tensor, table[2:])
    inputs = (torch.randn(len(table.names), 1 + hidden) * 0.05).requires_grad_()
    outputs = (torch.randn(hidden) * 0.3).requires_grad_()
    optimiser = torch.optim.Adam([inputs, outputs])
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.03, total_steps=steps, pct_start=0.1)
    for batch in torch.multinomial(weights, steps * _BATCH, replacement=True).view(steps, _BATCH):
        sums = values[batch] @ inputs
        scores = sums[..., 0] + sums[..., 1:].tanh() @ outputs
        prior = 0.1 * inputs[1:, 0].square().sum() + inputs[1:, 1:].square().sum() + 0.3 * outputs.square().sum()
        optimiser.zero_grad()
        (loss(scores, is_option[batch], is_right[batch]).mean() + l2 * prior / len(weights)).backward()
        optimiser.step()
        schedule.step()
    matrix = inputs.detach().numpy() / scale[:, None]
    matrix[0] -= centre @ matrix
    return matrix, outputs.detach().double().numpy()


def table_scores(perceptron: Perceptron, table: Table) -> np.ndarray:
    sums = table.values @ np.array([perceptron.inputs[name] for name in table.names], np.float32)
    return np.where(table.is_option, sums[..., 0] + np.tanh(sums[..., 1:]) @ np.array(perceptron.outputs), -np.inf)
