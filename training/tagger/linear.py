"""A frozen linear layer with a low-rank update that is learned (LoRA: Hu et al. 2021)."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

UPDATE_SCALE = 2
_OUTLIER, _DAMPED_SHARE = 2, 0.6
"""As in `eggcorn.model.graph`, which explains the damping."""


class AdaptedLinear(nn.Module):
    def __init__(self, layer: nn.Linear, rank: int) -> None:
        super().__init__()
        self.weight, self.bias = layer.weight, layer.bias
        self.down = nn.Parameter(torch.empty(rank, layer.in_features).uniform_(-1, 1) / layer.in_features**0.5)
        self.up = nn.Parameter(torch.zeros(rank, layer.out_features))
        self.is_rounded = False

    def forward(self, inputs: Tensor) -> Tensor:
        if not self.is_rounded:
            merged = torch.addmm(self.weight, self.up.T, self.down, alpha=UPDATE_SCALE)
            return functional.linear(inputs, merged, self.bias)
        rows = inputs.flatten(0, -2)
        frozen = _RoundedProduct.apply(rows / self.damping, *self.buffers()) + self.bias
        return (frozen + UPDATE_SCALE * (rows @ self.down.T @ self.up)).unflatten(0, inputs.shape[:-1])

    def round(self, sample: Tensor) -> None:
        """From now on, multiply by the frozen weights in 8 bits, both ways (SwitchBack: Wortsman et al. 2023).

        On a processor that has instructions for it, this is twice as fast as 16 bits. `sample` is a typical input.
        """
        sizes = sample.flatten(0, -2).abs().mean(0)
        damping = (sizes / (_OUTLIER * sizes.median())).clamp_min(1) ** _DAMPED_SHARE
        self.damping = nn.Parameter(damping, requires_grad=False)
        damped = self.weight * damping
        for number, tensor in enumerate((*rounded(damped), *rounded(damped.T.contiguous()))):
            self.register_buffer(f"rounded_{number}", tensor, persistent=False)
        self.is_rounded = True


def rounded(matrix: Tensor) -> tuple[Tensor, Tensor]:
    """8-bit levels, and the scale of each row."""
    scales = matrix.float().abs().amax(1).clamp_min(1e-20) / 127
    return (matrix * (1 / scales[:, None])).round().to(torch.int8), scales


def _product(rows: Tensor, weights: Tensor, weight_scales: Tensor) -> Tensor:
    levels, scales = rounded(rows)
    return torch._int_mm(levels, weights.T) * scales[:, None] * weight_scales


class _RoundedProduct(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, rows: Tensor, weights: Tensor, scales: Tensor, *transposed: Tensor) -> Tensor:
        context.save_for_backward(*transposed)
        return _product(rows, weights, scales)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor | None, ...]:
        return _product(gradient, *context.saved_tensors), None, None, None, None
