"""Has torch trace a model's graph. `python -m eggcorn.model.export` writes the default models' graphs afresh."""

import io
import warnings

import onnx
import torch

from eggcorn.model import store
from eggcorn.model.architecture import Architecture
from eggcorn.model.graph import OPSET, sample_tokens
from eggcorn.model.shipped import default_models
from eggcorn.model.torch_network import TorchNetwork


def export(network: TorchNetwork) -> Architecture:
    exported = io.BytesIO()
    with warnings.catch_warnings(action="ignore"):
        # The newer exporter needs onnxscript and takes far longer. pyproject.toml admits only a torch with this one.
        torch.onnx.export(
            network.encoder,
            (torch.from_numpy(sample_tokens(network.layout, network.vocabulary)),),
            exported,  # type: ignore[arg-type]
            input_names=["tokens"],
            dynamic_axes={"tokens": {0: "batch", 1: "length"}},
            opset_version=OPSET,
            dynamo=False,
            export_params=False,
            # Folding would put weights into the graph, under new names.
            do_constant_folding=False,
        )
    encoder = onnx.load_from_string(exported.getvalue())
    names = {value.name: value.name.removeprefix("model.") for value in encoder.graph.input}
    for value in encoder.graph.input:
        value.name = names[value.name]
    for node in encoder.graph.node:
        node.input[:] = [names.get(name, name) for name in node.input]
    return Architecture(encoder, network.layout, *network.projection_names)


if __name__ == "__main__":
    for model in default_models():
        export(TorchNetwork(store.fetched(model.name, lambda *_: None))).save(model.graph)
