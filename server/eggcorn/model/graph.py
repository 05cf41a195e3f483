"""Rewrites an exported ONNX graph to run in 8 bits, and to finish only the positions that are asked for.

Activations get one scale for each token. The stock dynamic quantisation takes one for the whole batch, which
would make a sentence's scores depend on its companions.

A few channels of a transformer are always twenty times the rest, and would leave those a handful of levels. They are
damped before rounding, and their weights raised to match (SmoothQuant: Xiao et al. 2023). A GELU's values are hardly
ever below zero, so nearly all their levels lie above it.
"""

import copy
from collections.abc import Iterator, Mapping, Sequence

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from onnx.utils import Extractor

from eggcorn.model.exits import Exit
from eggcorn.model.network import Floats, Integers, Layout
from eggcorn.model.onnx_network import run_once

OPSET = 17
_RUNTIME_DOMAIN = "com.microsoft"
_IR_VERSION = 8
_OUTLIER = 2
"""A channel is damped if it is more than this many times the median one."""
_DAMPED_SHARE = 0.6
_LEAST_RECTIFIED, _LEVELS_BELOW_ZERO = -0.18, 16
"""A GELU gives no less than this, and these levels hold it."""
_POSITIONWISE = {"Add", "Cast", "Div", "Erf", "Identity", "LayerNormalization", "MatMul", "Mul", "Pow", "Relu", "Tanh"}


def quantize_rows(weights: Floats) -> tuple[NDArray[np.int8], Floats]:
    """Return 8-bit weights and the scale of each row."""
    scales = np.maximum(np.abs(weights).max(axis=1), np.float32(1e-8)) / 127
    return np.rint(weights / scales[:, None]).astype(np.int8), scales


def sample_tokens(layout: Layout, vocabulary: int) -> Integers:
    """Any input will do to trace a model, and to show its outliers."""
    words = np.random.default_rng(0).integers(vocabulary // 4, size=(4, 30)).tolist()
    return np.array([[*layout.opening, *row, layout.mask, *layout.closing] for row in words], np.int64)


def encoder_graph(
    exported: onnx.ModelProto, parameters: Mapping[str, Floats], width: int, sample: Integers
) -> onnx.ModelProto:
    """From `tokens` and parameters to every state, make `tokens` and `rows` to those rows' states."""
    source, graph = copy.deepcopy(exported.graph), _Builder()
    stored = {value.name: parameters[value.name] for value in source.input[1:]}
    samples = _observed(exported, {"tokens": sample, **stored})
    normalised = (node.output[0] for node in source.node if node.op_type == "LayerNormalization")
    dampings = {name: _damping(samples[name]) for name in normalised}
    rectified = {name for name, values in samples.items() if values.min() > _LEAST_RECTIFIED and values.max() > 1}
    varying = _dependents(source, "tokens")
    tail = _positionwise_tail(source, varying)
    picked: dict[str, str] = {}

    def pick(name: str) -> str:
        if name not in picked:
            flat = graph.add("Reshape", name, graph.constant(np.array([-1, width])))
            picked[name] = graph.add("Gather", flat, "rows")
        return picked[name]

    for node in source.node:
        first = node.input[0] if node.input else ""
        if node.output[0] in tail:
            node.input[:] = [pick(name) if name in varying and name not in tail else name for name in node.input]
        if node.op_type == "Transpose" and node.input[0] in stored and stored[node.input[0]].ndim == 2:
            stored[node.output[0]] = stored[node.input[0]].T
        elif node.op_type == "MatMul" and node.input[1] in stored:
            weights, damping = stored[node.input[1]].T, dampings.get(first)
            levels, scales = quantize_rows(weights if damping is None else weights * damping)
            product = graph.product(node.input[0], levels, scales, damping, is_rectified=first in rectified)
            graph.nodes.append(helper.make_node("Identity", [product], node.output))
        elif node.op_type == "Gather" and node.input[0] in stored and node.input[1] == "tokens":
            embedded = graph.look_up(node.input[1], *quantize_rows(stored[node.input[0]]))
            graph.nodes.append(helper.make_node("Identity", [embedded], node.output))
        else:
            graph.nodes.append(node)
    used = {name for node in graph.nodes for name in node.input}
    graph.stored += [numpy_helper.from_array(array, name) for name, array in stored.items() if name in used]
    output = source.output[0].name
    rows = helper.make_tensor_value_info("rows", TensorProto.INT64, ["rows"])
    return graph.finish([source.input[0], rows], output if tail else pick(output))


def stages(encoder: onnx.ModelProto, exits: Sequence[Exit]) -> Iterator[onnx.ModelProto]:
    """Cut the encoder after each exit's layer. A stage with an exit gives states, odds, and which inputs go on."""
    # The embeddings are normalised, and then each layer is twice.
    ends = [node.output[0] for node in encoder.graph.node if node.op_type == "LayerNormalization"][::2]
    cuts = [ends[each.layer] for each in exits]
    encoder.graph.value_info.extend(helper.make_tensor_value_info(cut, TensorProto.FLOAT, [None] * 3) for cut in cuts)
    extractor, start = Extractor(encoder), "tokens"
    for each, cut in zip(exits, cuts, strict=True):
        lower, graph = extractor.extract_model([start], [cut]).graph, _Builder("exit")
        graph.nodes += lower.node
        graph.stored += lower.initializer
        # Standardised, as it was fitted, the input has no outliers to damp.
        scaled = graph.add("Mul", graph.add("Sub", cut, graph.constant(each.centre)), graph.constant(1 / each.scale))
        hidden = graph.add("Relu", graph.linear(scaled, each.hidden_weight, each.hidden_bias))
        channels = graph.add("Transpose", hidden, perm=[0, 2, 1])
        context = graph.add("Relu", graph.convolution(channels, each.context_weight, each.context_bias))
        odds = graph.add("Transpose", graph.convolution(context, each.odds_weight, each.odds_bias), perm=[0, 2, 1])
        excess = graph.add("Sub", graph.add("ReduceMax", odds, axes=[1, 2], keepdims=0), graph.constant(each.bar))
        yield graph.finish(list(lower.input), cut, odds, excess)
        start = cut
    yield extractor.extract_model([start, "rows"], [encoder.graph.output[0].name])


def projection_graph(weights: NDArray[np.int8], scales: Floats, bias: Floats) -> onnx.ModelProto:
    graph = _Builder()
    logits = graph.add("Add", graph.product("states", weights, scales), graph.constant(bias))
    states = helper.make_tensor_value_info("states", TensorProto.FLOAT, ["rows", weights.shape[1]])
    return graph.finish([states], logits)


def _observed(exported: onnx.ModelProto, inputs: Mapping[str, Floats | Integers]) -> dict[str, Floats]:
    """What comes out of each normalisation, and what goes into each product."""
    observed = copy.deepcopy(exported)
    names = {node.output[0] for node in observed.graph.node if node.op_type == "LayerNormalization"}
    names |= {node.input[0] for node in observed.graph.node if node.op_type == "MatMul"}
    del observed.graph.output[:]
    observed.graph.output.extend(map(helper.make_empty_tensor_value_info, sorted(names)))
    return dict(zip(sorted(names), run_once(observed.SerializeToString(), inputs), strict=True))


def _damping(values: Floats) -> Floats | None:
    """What to divide each channel by, if there are outliers."""
    sizes = np.abs(values).reshape(-1, values.shape[-1]).mean(axis=0)
    excess = np.maximum(1, sizes / (_OUTLIER * np.median(sizes)))
    return excess**_DAMPED_SHARE if excess.max() > 2 else None


def _dependents(graph: onnx.GraphProto, origin: str) -> set[str]:
    names = {origin}
    for node in graph.node:
        if names.intersection(node.input):
            names.update(node.output)
    return names


def _positionwise_tail(graph: onnx.GraphProto, varying: set[str]) -> set[str]:
    """The values after the last attention. None of them looks at another position, so most rows can be dropped."""
    mixing = [node for node in graph.node if node.output[0] in varying and node.op_type not in _POSITIONWISE][-1]
    return _dependents(graph, mixing.output[0]) - {mixing.output[0]} if mixing.op_type == "Reshape" else set()


class _Builder:
    def __init__(self, prefix: str = "added") -> None:
        self._prefix = prefix
        self.nodes: list[onnx.NodeProto] = []
        self.stored: list[TensorProto] = []
        self._quantized: dict[str, tuple[str, str]] = {}

    def constant(self, value: NDArray[np.generic] | np.generic) -> str:
        self.stored.append(numpy_helper.from_array(np.asarray(value), f"{self._prefix}_constant_{len(self.stored)}"))
        return str(self.stored[-1].name)

    def add(self, operation: str, *inputs: str, domain: str | None = None, **attributes: object) -> str:
        name = f"{self._prefix}_{len(self.nodes)}"
        self.nodes.append(helper.make_node(operation, inputs, [name], None, None, domain, None, **attributes))
        return name

    def linear(self, activations: str, weights: Floats, bias: Floats) -> str:
        return self.add("Add", self.product(activations, *quantize_rows(weights)), self.constant(bias))

    def convolution(self, channels: str, weights: Floats, bias: Floats) -> str:
        return self.add("Conv", channels, self.constant(weights), self.constant(bias), pads=[weights.shape[2] // 2] * 2)

    def product(
        self,
        activations: str,
        weights: NDArray[np.int8],
        scales: Floats,
        damping: Floats | None = None,
        is_rectified: bool = False,
    ) -> str:
        """Divide by `damping`, and multiply by the transpose of `weights`."""
        one, zero = self.constant(np.float32(1)), self.constant(np.uint8(_LEVELS_BELOW_ZERO if is_rectified else 128))
        if activations not in self._quantized:
            damped = activations if damping is None else self.add("Mul", activations, self.constant(1 / damping))
            scale = self._rectified_scale(damped) if is_rectified else self._symmetric_scale(damped)
            self._quantized[activations] = self._rounded(damped, weights.shape[1], scale, zero), scale
        levels, scale = self._quantized[activations]
        operands = levels, self.constant(np.ascontiguousarray(weights.T)), one, self.constant(scales), zero
        return self.add("Mul", self.add("MatMulIntegerToFloat", *operands, domain=_RUNTIME_DOMAIN), scale)

    def _symmetric_scale(self, activations: str) -> str:
        highest = self.add("ReduceMax", activations, axes=[-1])
        lowest = self.add("ReduceMin", activations, axes=[-1])
        largest = self.add("Max", highest, self.add("Neg", lowest), self.constant(np.float32(1e-6)))
        return self.add("Div", largest, self.constant(np.float32(127)))

    def _rectified_scale(self, activations: str) -> str:
        highest = self.add("ReduceMax", activations, axes=[-1])
        scale = self.add("Div", highest, self.constant(np.float32(255 - _LEVELS_BELOW_ZERO)))
        return self.add("Max", scale, self.constant(np.float32(-_LEAST_RECTIFIED / _LEVELS_BELOW_ZERO)))

    def _rounded(self, activations: str, width: int, scale: str, zero: str) -> str:
        # Laid out as one row a token, the rounding does its own division, which saves a pass over the values.
        rows = self.add("Reshape", activations, self.constant(np.array([-1, width])))
        scales = self.add("Reshape", scale, self.constant(np.array([-1])))
        levels = self.add("QuantizeLinear", rows, scales, self.add("Expand", zero, self.add("Shape", scales)), axis=0)
        return self.add("Reshape", levels, self.add("Shape", activations))

    def look_up(self, tokens: str, table: NDArray[np.int8], scales: Floats) -> str:
        levels = self.add("Cast", self.add("Gather", self.constant(table), tokens), to=TensorProto.FLOAT)
        return self.add("Mul", levels, self.add("Gather", self.constant(scales[:, None]), tokens))

    def finish(self, inputs: list[onnx.ValueInfoProto], *names: str) -> onnx.ModelProto:
        outputs = [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in names]
        graph = helper.make_graph(self.nodes, "eggcorn", inputs, outputs, self.stored)
        opsets = [helper.make_opsetid("", OPSET), helper.make_opsetid(_RUNTIME_DOMAIN, 1)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=_IR_VERSION)
