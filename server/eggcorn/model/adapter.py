"""Merges Eggcorn's fine-tuning into a base model's weights, for either runtime.

An adapter is a safetensors file. Parameters have the names that `named_parameters()` gives them in transformers.

- `W.down` (rank, in) and `W.up` (rank, out), in 8 bits, with one scale a row in `W.down_scales` and `W.up_scales`:
  a low-rank update of the linear layer's weight W (LoRA: Hu et al. 2021).
- `P.delta`: added to the parameter P.
- `heads.*`: the tagger's output layers, which are handed on as they are.
- The metadata's `base_sha256`: the digest of the weights file that it was trained on.
"""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
from safetensors import safe_open

from eggcorn.model.network import Floats
from eggcorn.model.shipped import default_in

_HEADS = "heads."


def apply_adapter(folder: Path, parameters: Mapping[str, Floats]) -> dict[str, Floats]:
    """Update in place the parameters that were read from `folder`, and return the heads. Other models have none."""
    model = default_in(folder)
    if model is None or not model.adapter.exists():
        return {}
    with safe_open(model.adapter, "numpy") as file:
        if file.metadata()["base_sha256"] != model.sha256:
            raise ValueError(f"{model.adapter} was trained on other weights than those of {model.name}")
        tensors = {name: file.get_tensor(name).astype(np.float32) for name in file.keys()}  # noqa: SIM118
    heads = {}
    for name, tensor in tensors.items():
        parameter, _, part = name.rpartition(".")
        if name.startswith(_HEADS):
            heads[name.removeprefix(_HEADS)] = tensor
        elif part == "delta":
            parameters[parameter][...] += tensor
        elif part == "down":
            down = tensor * tensors[f"{parameter}.down_scales"][:, None]
            up = tensors[f"{parameter}.up"] * tensors[f"{parameter}.up_scales"][:, None]
            # In 32 bits, the last digit would depend on the number of cores, and that is enough to move findings.
            parameters[parameter][...] += up.T.astype(np.float64) @ down
    return heads
