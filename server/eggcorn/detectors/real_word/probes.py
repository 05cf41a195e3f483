"""A small network that reads, from the model's state at an unmasked word, whether the word is a slip.

The model was trained to restore tokens that had been swapped at random, so its states know more of this than its
output shows. There is one output for any slip, and one for each other kind of `Slip`.
"""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from eggcorn.model.network import Floats

NAMES = ("any_probe", "missing_apostrophe_probe", "extra_apostrophe_probe", "space_probe")


@dataclass(frozen=True, eq=False)
class Probes:
    hidden: Floats
    hidden_bias: Floats
    output: Floats
    output_bias: Floats

    def __call__(self, states: Floats) -> Floats:
        """Log odds, a row for each state. Not a matrix product, which would start threads of its own."""
        units = np.maximum(np.vecdot(states[:, None], self.hidden) + self.hidden_bias, 0)
        return np.asarray(np.vecdot(units[:, None], self.output) + self.output_bias)


def load_probes(file: Path) -> Probes:
    with np.load(file) as arrays:
        return Probes(**arrays)
