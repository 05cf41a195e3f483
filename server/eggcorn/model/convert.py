"""Converts a model to 8-bit ONNX: `python -m eggcorn.model.convert SOURCE TARGET`.

A default model's graph is shipped, so it needs no torch. Any other is exported first. From there on, the work is one.

It runs as a process of its own, so that its memory is given back. It ends as soon as its standard input
closes, so it cannot outlive the process that started it.
"""

import dataclasses
import json
import os
import shutil
import sys
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import BinaryIO, NamedTuple

import numpy as np
import onnx
from safetensors.numpy import load_file, save

from eggcorn.installation import require_torch
from eggcorn.model import graph
from eggcorn.model.adapter import apply_adapter
from eggcorn.model.architecture import Architecture
from eggcorn.model.exits import Exit, read_exits
from eggcorn.model.network import Floats
from eggcorn.model.shipped import TOKENIZER, WEIGHTS, DefaultModel, default_in
from eggcorn.source.streams import take_stdin


class FullModel(NamedTuple):
    """In 32 bits, with its adapter merged."""

    architecture: Architecture
    parameters: dict[str, Floats]
    heads: dict[str, Floats]
    tokenizer_json: str
    exits: Sequence[Exit] = ()


def read_default(model: DefaultModel, source: Path) -> FullModel:
    parameters = load_file(source / WEIGHTS)
    heads = apply_adapter(source, parameters)
    tokenizer_json = (source / TOKENIZER).read_text(encoding="utf-8")
    return FullModel(Architecture.load(model.graph), parameters, heads, tokenizer_json, read_exits(model))


def read_with_torch(source: Path) -> FullModel:
    require_torch("a model other than the default")
    from eggcorn.model.export import export
    from eggcorn.model.torch_network import TorchNetwork

    network = TorchNetwork(source)
    return FullModel(export(network), network.parameters, network.heads, network.tokenizer_json)


def write_conversion(model: FullModel, target: Path) -> None:
    architecture, parameters = model.architecture, model.parameters
    weights, scales = graph.quantize_rows(parameters[architecture.projection_weight])
    bias = parameters[architecture.projection_bias] if architecture.projection_bias else np.zeros_like(scales)
    sample = graph.sample_tokens(architecture.layout, len(weights))
    encoder = graph.encoder_graph(architecture.encoder, parameters, weights.shape[1], sample)
    for number, stage in enumerate(graph.stages(encoder, model.exits)):
        _save(stage, target / f"encoder-{number}.onnx")
    _save(graph.projection_graph(weights, scales, bias), target / "projection.onnx")
    ones = graph.quantize_rows(np.ones((16, 64), np.float32))
    onnx.save(graph.projection_graph(*ones, np.zeros(16, np.float32)), target / "largest-product.onnx")
    (target / "heads.safetensors").write_bytes(save(model.heads))
    (target / "layout.json").write_text(json.dumps(dataclasses.asdict(architecture.layout)), encoding="utf-8")
    (target / TOKENIZER).write_text(model.tokenizer_json, encoding="utf-8")


def _save(model: onnx.ModelProto, path: Path) -> None:
    """The runtime maps weights that have a file of their own, and so reads only the embeddings that are used."""
    weights = path.with_suffix(".weights")
    onnx.save(model, path, save_as_external_data=True, location=weights.name)
    shutil.copymode(path, weights)  # onnx makes it private, but a cache may be prepared for another user.


def _end_with_parent(pipe: BinaryIO) -> None:
    os.read(pipe.fileno(), 1)
    os._exit(1)


def _main(source: Path, target: Path) -> None:
    threading.Thread(target=_end_with_parent, args=[take_stdin()], daemon=True).start()
    try:
        default = default_in(source)
        write_conversion(read_default(default, source) if default else read_with_torch(source), target)
    except Exception as error:
        sys.stdout.buffer.write(str(error).encode(errors="replace"))
        sys.exit(1)


if __name__ == "__main__":
    _main(Path(sys.argv[1]), Path(sys.argv[2]))
