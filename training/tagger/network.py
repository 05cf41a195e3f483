"""The model in training: the frozen base, a low-rank adapter on each linear layer, and three heads."""

import copy
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModelForMaskedLM

from eggcorn.model.tags import ENDING_CLASSES, Tag
from training.tagger.batches import Batch

_TEACHER_SHARE = 0.75
"""A mask's target is mostly the base model's own answer, so that what it knows of other subjects is not lost."""
_REPLACEMENT_WEIGHT = 0.5
_UPDATE_SCALE = 2
_PARTS = ("down", "up")


class AdaptedLinear(nn.Module):
    """A frozen layer with a low-rank update that is learned (LoRA: Hu et al. 2021)."""

    def __init__(self, layer: nn.Linear, rank: int) -> None:
        super().__init__()
        self.weight, self.bias = layer.weight, layer.bias
        self.down = nn.Parameter(torch.empty(rank, layer.in_features).uniform_(-1, 1) / layer.in_features**0.5)
        self.up = nn.Parameter(torch.zeros(rank, layer.out_features))

    def forward(self, inputs: Tensor) -> Tensor:
        return functional.linear(inputs, torch.addmm(self.weight, self.up.T, self.down, alpha=_UPDATE_SCALE), self.bias)


class Tagger(nn.Module):
    def __init__(self, base: Path, rank: int, little_words: int) -> None:
        super().__init__()
        model = AutoModelForMaskedLM.from_pretrained(base, dtype=torch.float32)
        # In `eval` mode throughout: the errors are drawn afresh each time, so dropout would only slow the learning.
        model.eval().requires_grad_(False)
        self.projection = model.get_output_embeddings()
        model.set_submodule(next(n for n, module in model.named_modules() if module is self.projection), nn.Identity())
        self.teacher, self.model = copy.deepcopy(model), model
        self.padding = model.config.pad_token_id
        width, vocabulary = self.projection.in_features, self.projection.out_features
        self.projection = _padded(self.projection)
        for parameter in model.parameters():
            parameter.requires_grad_(parameter.ndim == 1 and len(parameter) != vocabulary)
        linear = {name: layer for name, layer in model.named_modules() if isinstance(layer, nn.Linear)}
        self._layers = {name: AdaptedLinear(layer, rank) for name, layer in linear.items()}
        for name, layer in self._layers.items():
            model.set_submodule(name, layer)
        sizes = {"tag": len(Tag), "missing": 1 + little_words, "ending": ENDING_CLASSES}
        self.heads = nn.ModuleDict({name: nn.Linear(width, size) for name, size in sizes.items()})
        for name, head in self.heads.items():
            nn.init.zeros_(head.weight)
            head.bias.data[0] += np.log(15 * sizes[name]) if name != "ending" else 5

    def states(self, model: nn.Module, tokens: Tensor) -> Tensor:
        return model(input_ids=tokens, attention_mask=tokens != self.padding).logits.flatten(0, 1)

    def losses(self, batch: Batch) -> dict[str, Tensor]:
        """Each is a sum, divided by the number of units."""
        arrays = batch.tokens, batch.masks, batch.units, batch.replacements
        device = self.projection.weight.device
        tokens, masks, units, replacements = (torch.from_numpy(array).to(device, non_blocking=True) for array in arrays)
        states = self.states(self.model, tokens)
        with torch.no_grad():
            taught = self.states(self.teacher, tokens[: batch.masked_rows])[masks[:, 0]]
        # One projection for all three, since its time goes on reading the weights.
        projected = states[replacements[:, 0]], states[masks[:, 0]], taught
        words, guessed, taught = self.projection(torch.cat(projected)).float().split(list(map(len, projected)))
        drift = functional.kl_div(guessed.log_softmax(-1), taught.detach().softmax(-1), reduction="sum")
        losses = {
            "tag": _entropy(self.heads["tag"](states[units[:, :2]].mean(1)), units[:, 2]),
            "missing": _entropy(self.heads["missing"](states[units[:, 0]]), units[:, 3]),
            "word": _entropy(words, replacements[:, 2]),
            "ending": _entropy(self.heads["ending"](states[replacements[:, :2]].mean(1)), replacements[:, 3]),
            "mask": _TEACHER_SHARE * drift + (1 - _TEACHER_SHARE) * _entropy(guessed, masks[:, 1]),
        }
        weights = {"word": _REPLACEMENT_WEIGHT, "ending": _REPLACEMENT_WEIGHT}
        return {name: loss * weights.get(name, 1) / max(1, len(units)) for name, loss in losses.items()}

    def adapter(self) -> dict[str, np.ndarray]:
        """What was learned, in the form that `eggcorn.model.adapter` reads."""
        arrays = {f"heads.{name}": value.half() for name, value in self.heads.state_dict().items()}
        for name, layer in self._layers.items():
            for part in _PARTS:
                levels, scales = _rounded(getattr(layer, part) * _UPDATE_SCALE**0.5)
                arrays |= {f"{name}.weight.{part}": levels, f"{name}.weight.{part}_scales": scales}
        learned = dict(self.model.named_parameters())
        for name, original in self.teacher.named_parameters():
            if learned[name].requires_grad:
                arrays[f"{name}.delta"] = learned[name] - original
        return {name: value.detach().cpu().numpy() for name, value in arrays.items()}

    @torch.no_grad()
    def start_from(self, adapter: dict[str, Tensor]) -> None:
        """The reverse of `adapter`."""
        self.heads.load_state_dict({name: adapter[f"heads.{name}"] for name in self.heads.state_dict()})
        for name, layer in self._layers.items():
            for part in _PARTS:
                matrix = adapter[f"{name}.weight.{part}"] * adapter[f"{name}.weight.{part}_scales"][:, None]
                getattr(layer, part).copy_(matrix / _UPDATE_SCALE**0.5)
        for name, parameter in self.model.named_parameters():
            parameter += adapter.get(f"{name}.delta", 0)


def _rounded(matrix: Tensor) -> tuple[Tensor, Tensor]:
    """8-bit levels, and the scale of each row."""
    scales = matrix.abs().amax(1).clamp_min(1e-8) / 127
    return (matrix / scales[:, None]).round().to(torch.int8), scales


def _padded(projection: nn.Linear) -> nn.Linear:
    """With tokens that are never predicted, since a GPU is far slower at an odd size."""
    extra = -projection.out_features % 64
    padded = nn.Linear(projection.in_features, projection.out_features + extra).requires_grad_(False)
    padded.weight.copy_(functional.pad(projection.weight, (0, 0, 0, extra)))
    padded.bias.copy_(functional.pad(projection.bias, (0, extra), value=-1e4))
    return padded


def _entropy(logits: Tensor, targets: Tensor) -> Tensor:
    return functional.cross_entropy(logits.float(), targets, reduction="sum")
