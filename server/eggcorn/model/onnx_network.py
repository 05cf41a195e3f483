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

from eggcorn.model.network import Floats, Integers, Layout, Screened

# One pool of working memory serves all stages, and grows only by what is asked for.
onnxruntime.create_and_register_allocator(
    onnxruntime.OrtMemoryInfo(
        "Cpu", onnxruntime.OrtAllocatorType.ORT_ARENA_ALLOCATOR, 0, onnxruntime.OrtMemType.DEFAULT
    ),
    onnxruntime.OrtArenaCfg({"arena_extend_strategy": 1}),
)


class OnnxNetwork:
    """Each call takes one core. Passes this short gain more from running side by side than from being split."""

    def __init__(self, folder: Path) -> None:
        onnxruntime.disable_telemetry_events()
        unsigned = _saturates(folder / "largest-product.onnx")
        stages = [_session(file, unsigned) for file in sorted(folder.glob("encoder-*.onnx"))]
        *self._lower, self._top = [(stage, stage.get_inputs()[0].name) for stage in stages]
        self._projection = _session(folder / "projection.onnx", unsigned)
        self.heads: dict[str, Floats] = load((folder / "heads.safetensors").read_bytes())
        self.layout = Layout(**json.loads((folder / "layout.json").read_bytes()))
        self.tokenizer_json = (folder / "tokenizer.json").read_text(encoding="utf-8")

    def states(self, tokens: Integers, rows: Integers) -> Floats:
        return self.screen(tokens, may_exit=False).states(rows)

    def screen(self, tokens: Integers, may_exit: bool = True) -> Screened:
        values, indices = tokens, np.arange(len(tokens))
        guesses: dict[int, Floats] = {}
        for stage, name in self._lower:
            values, odds, excess = stage.run(None, {name: values})
            if may_exit and (leaves := excess < 0).any():
                guesses.update(zip(indices[leaves].tolist(), odds[leaves], strict=True))
                values, indices = values[~leaves], indices[~leaves]
                if leaves.all():
                    break
        top, name = self._top
        return Screened(guesses, lambda rows: np.asarray(top.run(None, {name: values, "rows": rows})[0]))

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
    options.add_session_config_entry("session.use_env_allocators", "1")
    options.add_session_config_entry("session.x64quantprecision", str(int(unsigned)))
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
