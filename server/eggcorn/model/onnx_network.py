"""A converted model, run by ONNX Runtime. `convert.py` writes the files that this reads."""

import json
import os
from collections.abc import Mapping
from pathlib import Path

import numpy as np
from safetensors.numpy import load

# ONNX Runtime reports to its makers unless this is set before it loads.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnxruntime

from eggcorn.model.network import Floats, Integers, Layout


class OnnxNetwork:
    """Each call takes one core. Passes this short gain more from running side by side than from being split."""

    def __init__(self, folder: Path) -> None:
        onnxruntime.disable_telemetry_events()
        unsigned = _saturates(folder / "largest-product.onnx")
        self._encoder = _session(folder / "encoder.onnx", unsigned)
        self._projection = _session(folder / "projection.onnx", unsigned)
        self.heads: dict[str, Floats] = load((folder / "heads.safetensors").read_bytes())
        self.layout = Layout(**json.loads((folder / "layout.json").read_bytes()))
        self.tokenizer_json = (folder / "tokenizer.json").read_text(encoding="utf-8")

    def states(self, tokens: Integers, rows: Integers) -> Floats:
        return np.asarray(self._encoder.run(None, {"tokens": tokens, "rows": rows})[0])

    def logits(self, states: Floats) -> Floats:
        return np.asarray(self._projection.run(None, {"states": states})[0])


def run_once(model: bytes, inputs: Mapping[str, Floats | Integers]) -> list[Floats]:
    return list(_session(model, unsigned=False).run(None, inputs))


def _saturates(path: Path) -> bool:
    """Whether signed 8-bit weights overflow here, as on x86 without VNNI. Unsigned ones never do, but are slower."""
    session = _session(path, unsigned=False)
    width = session.get_inputs()[0].shape[1]
    product = session.run(None, {"states": np.ones((2, width), np.float32)})[0]
    return not np.allclose(product, width, rtol=0.01)


def _session(model: Path | bytes, unsigned: bool) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.log_severity_level = 4
    # Shapes differ from pass to pass, and a plan would be kept for each.
    options.enable_mem_pattern = False
    options.add_session_config_entry("session.x64quantprecision", str(int(unsigned)))
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
