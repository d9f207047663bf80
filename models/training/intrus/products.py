"""Products with the frozen base's matrices in int8, forwards and backwards.

Each row of the input, or of the gradient, has a scale of its own (Wortsman et al. 2023).
"""

from typing import Any

import torch
from torch import Tensor

# Without VNNI, a CPU adds pairs of products in 16 bits, which weights of 8 bits would overflow.
LARGEST_WEIGHT = 63
ZERO_POINT = 128


class _Packed:
    """Multiplies rows by the transpose of a matrix, as `F.linear` does."""

    def __init__(self, weight: Tensor) -> None:
        # The matrix's large columns hand half of their size to the input (Xiao et al. 2023).
        self._columns = weight.abs().amax(0).clamp(min=1e-12).sqrt()
        weight = weight / self._columns
        self._scales = weight.abs().amax(1).clamp(min=1e-12) / LARGEST_WEIGHT
        rounded = (weight / self._scales[:, None]).round().to(torch.int8).contiguous()
        self._weight = torch.ops.onednn.qlinear_prepack(rounded, None)
        self._zeros = torch.zeros(len(weight), dtype=torch.long)

    def __call__(self, rows: Tensor) -> Tensor:
        rows = rows * self._columns
        scales = rows.abs().amax(1, keepdim=True).clamp_(min=1e-20) / (ZERO_POINT - 1)
        rounded = rows.div_(scales).add_(ZERO_POINT + 0.5).to(torch.uint8)
        weight = self._weight, self._scales, self._zeros, None
        product: Tensor = torch.ops.onednn.qlinear_pointwise(
            rounded, 1.0, ZERO_POINT, *weight, 1.0, 0, torch.float32, "none", [], ""
        )
        return product.mul_(scales)


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, rows: Tensor, forwards: _Packed, backwards: _Packed) -> Tensor:
        context.backwards = backwards
        return forwards(rows)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None, None]:
        return context.backwards(gradient), None, None


class Int8Matrix:
    """A frozen matrix. Calling it multiplies rows by its transpose, and passes gradients back."""

    def __init__(self, weight: Tensor) -> None:
        self._packed = _Packed(weight), _Packed(weight.T)

    def __call__(self, rows: Tensor) -> Tensor:
        product: Tensor = _Product.apply(rows, *self._packed)
        return product
