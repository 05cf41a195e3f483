"""Converts a transformers model to 8-bit ONNX: `python -m eggcorn.model.convert SOURCE TARGET`.

It runs as a process of its own, so that torch's memory is given back. It ends as soon as its standard input
closes, so it cannot outlive the process that started it.
"""

import dataclasses
import io
import json
import os
import sys
import threading
import warnings
from pathlib import Path


def convert(source: Path, target: Path) -> None:
    import numpy as np
    import onnx
    import torch

    from eggcorn.model import graph
    from eggcorn.model.torch_network import TorchNetwork

    network = TorchNetwork(source)
    layout = network.layout
    words = np.random.default_rng(0).integers(len(network.weights) // 4, size=(4, 30)).tolist()
    sample = torch.tensor([[*layout.opening, *row, layout.mask, *layout.closing] for row in words])
    exported = io.BytesIO()
    torch.onnx.export(
        network.encoder,
        (sample,),
        exported,  # type: ignore[arg-type]
        input_names=["tokens"],
        dynamic_axes={"tokens": {0: "batch", 1: "length"}},
        opset_version=graph.OPSET,
        dynamo=False,
    )
    weights, scales = graph.quantize_rows(network.weights)
    encoder = graph.encoder_graph(onnx.load_from_string(exported.getvalue()), weights.shape[1], sample.numpy())
    onnx.save(encoder, target / "encoder.onnx")
    onnx.save(graph.projection_graph(weights, scales, network.bias), target / "projection.onnx")
    ones = graph.quantize_rows(np.ones((16, 64), np.float32))
    onnx.save(graph.projection_graph(*ones, np.zeros(16, np.float32)), target / "largest-product.onnx")
    np.save(target / "weights.npy", weights)
    np.save(target / "scales-and-bias.npy", np.stack([scales, network.bias]))
    (target / "layout.json").write_text(json.dumps(dataclasses.asdict(layout)), encoding="utf-8")
    (target / "tokenizer.json").write_text(network.tokenizer_json, encoding="utf-8")


def _end_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if __name__ == "__main__":
    threading.Thread(target=_end_with_parent, daemon=True).start()
    warnings.simplefilter("ignore")
    try:
        convert(Path(sys.argv[1]), Path(sys.argv[2]))
    except Exception as error:
        print(error)
        sys.exit(1)
