"""The frozen base with its adapter. src-main/engine builds the same network as ONNX graphs."""

import math

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from .base import is_marian, read_config
from .canvas import DISTANCE_BUCKETS, FLOATING_BUCKETS, distance_bucket
from .examples import TAG_MARKS
from .layers import MarianLayers, T5Layers
from .pieces import UNKNOWN
from .products import Int8Matrix
from .weights import HEAD_BIAS, MASKED, OWN_HEAD, POSITION_BIAS, read_weights

__all__ = ["MASKED", "POSITION_BIAS", "TAGS", "Network"]

RANK = 16
CLOSING_WIDTH = 128
ORDER_WIDTH = 32
# The input vectors of <S>, MASK, <C> and </C>. Only an adapter that reads them has this tensor.
TAGS = "encoder.tags"


class Network(nn.Module):
    """Each trained value is stored at the scale that suits the optimiser; `export` undoes that."""

    def __init__(
        self, base: str, products: torch.dtype = torch.float32, has_tags: bool = False
    ) -> None:
        """`products` is the type in which the layers' matrices are multiplied."""
        super().__init__()
        self._type = torch.float32 if products == torch.int8 else products
        self._int8: dict[str, Int8Matrix] = {}
        config = read_config(base)
        self.weights = read_weights(base)
        self.width, self.heads = config["d_model"], config["num_heads"]
        self.layers = config["num_layers"]
        family = MarianLayers if is_marian(base) else T5Layers
        self._family = family(config, self.weights, self._linear)
        self.embedding = self.weights["shared.weight"]
        self.trained = nn.ParameterDict()
        self.scales: dict[str, float] = {}

        for name, weight in self.weights.items():
            if ".block." in name and weight.dim() == 2 and "relative" not in name:
                rows, columns = weight.shape
                scale = 0.5 * float(weight.std()) * math.sqrt(columns)
                self._add(f"{name}.down", torch.randn(RANK, columns) / math.sqrt(columns))
                self._add(f"{name}.up", torch.zeros(rows, RANK), scale)
                self.weights[name] = weight.to(self._type)
                if products == torch.int8:
                    self._int8[name] = Int8Matrix(weight)
        for stack in ("encoder", "decoder"):
            self._add(
                f"{stack}.marks", torch.randn(3, self.width) / 10, float(self.embedding.std())
            )
        self._add("floating_bias", torch.zeros(FLOATING_BUCKETS, self.heads), 10.0)
        for name, width in (("closing", CLOSING_WIDTH), ("order", ORDER_WIDTH)):
            for side in ("left", "right"):
                self._add(f"{name}.{side}", torch.randn(width, self.width) / math.sqrt(self.width))
        self._add("closing.bias", torch.zeros(CLOSING_WIDTH))
        self._add("closing.out", torch.zeros(CLOSING_WIDTH))
        # The weight of the first piece's log-odds, and a constant.
        self._add("closing.odds", torch.tensor([0.7, 0.0]))
        self._add("order.source", torch.tensor([2.0]))
        if has_tags:
            self._add(TAGS, torch.randn(len(TAG_MARKS), self.width), float(self.embedding.std()))

    def _add(self, name: str, value: Tensor, scale: float = 1.0) -> None:
        self.trained[name.replace(".", "/")] = nn.Parameter(value)
        self.scales[name] = scale

    def value(self, name: str) -> Tensor:
        parameter: Tensor = self.trained[name.replace(".", "/")]
        return parameter * self.scales[name]

    def export(self) -> dict[str, Tensor]:
        return {name: self.value(name).detach().half() for name in self.scales}

    def restore(self, adapter: dict[str, Tensor]) -> None:
        for name, scale in self.scales.items():
            if name != TAGS or name in adapter:
                self.trained[name.replace(".", "/")].data = adapter[name].float() / scale

    def _linear(self, name: str, x: Tensor) -> Tensor:
        name, rows = f"{name}.weight", x.flatten(0, 1).to(self._type)
        down, up = (self.value(f"{name}.{half}").to(self._type) for half in ("down", "up"))
        frozen = self._int8[name](rows) if self._int8 else F.linear(rows, self.weights[name])
        return frozen.addmm_(F.linear(rows, down), up.T).unflatten(0, x.shape[:2])

    def _norm(self, name: str, x: Tensor) -> Tensor:
        return self._family.norm(name, x)

    def _attend(
        self, layer: str, x: Tensor, bias: Tensor, memory: Tensor | None = None
    ) -> tuple[Tensor, Tensor]:
        """To `memory`, or else to x itself. Gives the new states and the shares of attention."""
        name = f"{layer}.{'SelfAttention' if memory is None else 'EncDecAttention'}"
        normed = self._norm(f"{layer}.layer_norm", x)
        seen = normed if memory is None else memory
        q, k, v = (
            self._family.project(f"{name}.{part}", states)
            .unflatten(2, (self.heads, -1))
            .transpose(1, 2)
            .to(torch.float32, memory_format=torch.contiguous_format)
            for part, states in (("q", normed), ("k", seen), ("v", seen))
        )
        shares = (q @ k.mT + bias).softmax(-1)
        return self._family.absorb(name, x, (shares @ v).transpose(1, 2).flatten(2)), shares

    def _embed(self, stack: str, tokens: Tensor, marks: Tensor, positions: Tensor) -> Tensor:
        added = F.pad(self.value(f"{stack}.marks"), (0, 0, 1, 0))
        if stack == "encoder" and TAGS in self.scales:
            # A tag is written as the unknown piece with a mark of its own.
            added = torch.cat([added, self.value(TAGS) - self.embedding[UNKNOWN]])
        return self._family.place(self.embedding[tokens] + added[marks], positions)

    def encode(self, tokens: Tensor, marks: Tensor, padding: Tensor) -> Tensor:
        """tokens, marks, padding (0 or MASKED): [batch, source] → [batch, source, width]"""
        length = tokens.shape[1]
        by_distance = torch.tensor([distance_bucket(d, 16) for d in range(length)])
        offset = torch.arange(length) - torch.arange(length)[:, None]
        buckets = by_distance[offset.abs()] + 16 * (offset > 0)
        table = self.weights[POSITION_BIAS.format("encoder")]
        bias = table[buckets].permute(2, 0, 1) + padding[:, None, None]
        x = self._embed("encoder", tokens, marks, torch.arange(length))
        for layer in range(self.layers):
            x, _ = self._attend(f"encoder.block.{layer}.layer.0", x, bias)
            x = self._family.feed_forward(f"encoder.block.{layer}.layer.1", x)
        return self._norm("encoder.final_layer_norm", x)

    def decode(
        self, tokens: Tensor, marks: Tensor, buckets: Tensor, memory: Tensor, padding: Tensor
    ) -> tuple[Tensor, list[Tensor]]:
        """buckets: [batch, token, token] → states, and each layer's attention to the source."""
        table = self.weights[POSITION_BIAS.format("decoder")]
        hidden = torch.full((1, self.heads), MASKED)
        table = torch.cat([table, table[20] + self.value("floating_bias"), hidden])
        bias = F.embedding(buckets, table).permute(0, 3, 1, 2)
        # A piece's position is the number of those that it sees to its left.
        x = self._embed("decoder", tokens, marks, (buckets < DISTANCE_BUCKETS).sum(-1) - 1)
        attention = []
        for layer in range(self.layers):
            block = f"decoder.block.{layer}.layer"
            x, _ = self._attend(f"{block}.0", x, bias)
            x, shares = self._attend(f"{block}.1", x, padding[:, None, None], memory)
            attention.append(shares)
            x = self._family.feed_forward(f"{block}.2", x)
        return self._norm("decoder.final_layer_norm", x), attention

    def log_probabilities(self, states: Tensor, vocabulary: Tensor) -> Tensor:
        if OWN_HEAD not in self.weights:
            return F.linear(states * self.width**-0.5, self.embedding[vocabulary]).log_softmax(-1)
        bias = self.weights[HEAD_BIAS][vocabulary] if HEAD_BIAS in self.weights else None
        return F.linear(states, self.weights[OWN_HEAD][vocabulary], bias).log_softmax(-1)

    def _project(self, name: str, states: Tensor) -> Tensor:
        return F.linear(F.normalize(states, dim=-1) * 0.5 * math.sqrt(self.width), self.value(name))

    def closing_logit(self, states: Tensor, upcoming: Tensor, first_piece: Tensor) -> Tensor:
        """Whether the gap closes here. `first_piece` is log p of starting the term."""
        hidden = self._project("closing.left", states) + self._project("closing.right", upcoming)
        log_p = first_piece.detach().clamp(-12, -0.001)
        weight, constant = self.value("closing.odds")
        learned = (hidden + self.value("closing.bias")).relu() @ self.value("closing.out")
        logit: Tensor = learned + weight * (log_p - torch.log(-torch.expm1(log_p))) + constant
        return logit

    def order_logit(self, first: Tensor, second: Tensor, source_order: Tensor) -> Tensor:
        """Whether `first` comes before `second`. `source_order` is 1, -1, or 0 if unknown."""
        forward, backward = (
            (self._project("order.left", a) * self._project("order.right", b)).sum(-1)
            for a, b in ((first, second), (second, first))
        )
        return (forward - backward) / ORDER_WIDTH + self.value("order.source") * source_order
