"""Early exits, through which a plainly clean sentence leaves the tagger before its last layers.

An exit is a small network that guesses the tagger's odds for each token, from its and its neighbours' states after
some layer. In their file, `3.bar` is the field `bar` of the exit after layer 3, and the metadata's `adapter_sha256`
names their adapter.
"""

from collections import defaultdict
from typing import NamedTuple

import numpy as np
from safetensors import safe_open

from eggcorn.model.digests import file_digest
from eggcorn.model.network import Floats
from eggcorn.model.shipped import DefaultModel


class Exit(NamedTuple):
    layer: int
    centre: Floats
    scale: Floats
    hidden_weight: Floats
    hidden_bias: Floats
    context_weight: Floats
    context_bias: Floats
    odds_weight: Floats
    odds_bias: Floats
    bar: Floats
    """The log odds that some token must reach for its sentence to go on."""


def read_exits(model: DefaultModel) -> list[Exit]:
    """From the lowest to the highest."""
    if not model.exits.exists():
        return []
    fields: dict[int, dict[str, Floats]] = defaultdict(dict)
    with safe_open(model.exits, "numpy") as file:
        if file.metadata()["adapter_sha256"] != file_digest(model.adapter):
            raise ValueError(f"{model.exits} was fitted to another adapter")
        for name in file.keys():  # noqa: SIM118
            layer, *field = name.split(".")
            fields[int(layer)]["_".join(field)] = file.get_tensor(name).astype(np.float32)
    return [Exit(layer, **fields[layer]) for layer in sorted(fields)]
