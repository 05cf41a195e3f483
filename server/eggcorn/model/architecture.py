"""A model without its weights: what torch exports, and what Eggcorn ships for the default models. One ONNX file."""

import dataclasses
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import onnx

from eggcorn.model.network import Layout


@dataclass(frozen=True)
class Architecture:
    encoder: onnx.ModelProto
    """From tokens to final states. Every input after the first is a parameter, under its name in transformers."""
    layout: Layout
    projection_weight: str
    projection_bias: str | None

    def save(self, path: Path) -> None:
        facts = dataclasses.asdict(self.layout), self.projection_weight, self.projection_bias
        onnx.helper.set_model_props(self.encoder, {"eggcorn": json.dumps(facts)})
        onnx.save(self.encoder, path)

    @classmethod
    def load(cls, path: Path) -> Self:
        encoder = onnx.load(path)
        layout, weight, bias = json.loads(encoder.metadata_props[0].value)
        return cls(encoder, Layout(**layout), weight, bias)
