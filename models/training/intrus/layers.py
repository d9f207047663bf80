"""The parts in which the families differ. src-main/engine/families has them as ONNX graphs."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import torch
import torch.nn.functional as F
from torch import Tensor

from .corpus import Row

ACTIVATIONS = {"relu": F.relu, "gelu": F.gelu, "swish": F.silu, "silu": F.silu}


@dataclass(frozen=True)
class T5Layers:
    config: Row
    weights: dict[str, Tensor]
    # The product with one of the base's matrices, by its name, with the adapter's update.
    linear: Callable[[str, Tensor], Tensor]

    def place(self, embedded: Tensor, positions: Tensor) -> Tensor:
        return embedded

    def norm(self, name: str, x: Tensor) -> Tensor:
        """Before a sublayer, and after a stack."""
        scale = torch.rsqrt(x.square().mean(-1, keepdim=True) + 1e-6)
        return x * scale * self.weights[f"{name}.weight"]

    def project(self, name: str, x: Tensor) -> Tensor:
        return self.linear(name, x)

    def absorb(self, attention: str, x: Tensor, found: Tensor) -> Tensor:
        return x + self.linear(f"{attention}.o", found)

    def feed_forward(self, layer: str, x: Tensor) -> Tensor:
        dense, normed = f"{layer}.DenseReluDense", self.norm(f"{layer}.layer_norm", x)
        if f"{dense}.wi.weight" in self.weights:
            inner = self.linear(f"{dense}.wi", normed).relu_()
        else:  # Flan-T5 has a gate.
            gate = F.gelu(self.linear(f"{dense}.wi_0", normed), approximate="tanh")
            inner = gate * self.linear(f"{dense}.wi_1", normed)
        return x + self.linear(f"{dense}.wo", inner)


class MarianLayers(T5Layers):
    """Normalises after a sublayer, has biases, scales its attention, and adds positions."""

    def place(self, embedded: Tensor, positions: Tensor) -> Tensor:
        width = embedded.shape[-1]
        angles = positions[..., None] * 10_000 ** (torch.arange(0, width, 2) / -width)
        scale = math.sqrt(width) if self.config.get("scale_embedding") else 1
        return embedded * scale + torch.cat([angles.sin(), angles.cos()], -1)

    def norm(self, name: str, x: Tensor) -> Tensor:
        return x

    def project(self, name: str, x: Tensor) -> Tensor:
        y = self.linear(name, x) + self.weights[f"{name}.bias"]
        return y / math.sqrt(y.shape[-1] / self.config["num_heads"]) if name.endswith(".q") else y

    def _normalise(self, name: str, x: Tensor) -> Tensor:
        weight, bias = (self.weights[f"{name}.{part}"] for part in ("weight", "bias"))
        return F.layer_norm(x, weight.shape, weight, bias)

    def absorb(self, attention: str, x: Tensor, found: Tensor) -> Tensor:
        return self._normalise(f"{attention}_layer_norm", x + self.project(f"{attention}.o", found))

    def feed_forward(self, layer: str, x: Tensor) -> Tensor:
        activation = ACTIVATIONS[self.config["activation_function"]]
        inner = activation(self.project(f"{layer}.DenseReluDense.wi", x))
        change = self.project(f"{layer}.DenseReluDense.wo", inner)
        return self._normalise(f"{layer}.final_layer_norm", x + change)
