"""Trains the probes on sentences with injected errors. Real errors are kept out, so later fits see honest readings."""

from collections.abc import Sequence

import numpy as np
import torch

from eggcorn.spelling.real_word.probes import Probes
from eggcorn.spelling.real_word.traits import Slip, slip_between
from scripts.real_word.gather import Skimmed

_UNITS = 96
_ROUNDS = 10
_BATCH = 512


def fit_probes(skimmed: Sequence[Skimmed]) -> Probes:
    states = torch.from_numpy(np.concatenate([one.scores.readings for one in skimmed]))
    targets, counted = torch.from_numpy(np.concatenate([_targets(one) for one in skimmed])).unbind(dim=1)
    mean, spread, steps = states.mean(dim=0), states.std(dim=0), _ROUNDS * len(states) // _BATCH
    torch.manual_seed(0)
    torch.set_num_threads(1)
    hidden, output = torch.nn.Linear(states.shape[1], _UNITS), torch.nn.Linear(_UNITS, len(Slip))
    network = torch.nn.Sequential(torch.nn.Dropout(0.2), hidden, torch.nn.ReLU(), output)
    optimizer = torch.optim.AdamW(network.parameters(), lr=2e-3, weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0.01, steps)
    for rows in torch.randint(len(states), (steps, _BATCH)):
        optimizer.zero_grad()
        readings = network((states[rows] - mean) / spread)
        torch.nn.functional.binary_cross_entropy_with_logits(readings, targets[rows], counted[rows]).backward()
        optimizer.step()
        schedule.step()
    weights = hidden.weight / spread
    return Probes(*(x.detach().numpy() for x in (weights, hidden.bias - weights @ mean, output.weight, output.bias)))


def _targets(one: Skimmed) -> np.ndarray:
    """For each site, whether each kind of slip was made there, and whether that output counts there."""
    table = np.zeros((len(one.sites), 2, len(Slip)), np.float32)
    for (made, counted), site in zip(table, one.sites, strict=True):
        touched = one.example.touches_edit(site)
        for word in site.choices.words:
            if not touched or one.example.edit_fixed_by(site, word):
                kinds = [Slip.LETTERS, slip_between(site.choices.written, word)]
                made[kinds], counted[kinds] = touched, 1
    return table
