"""The decoder a step at a time, with a cache, for drawing trajectories. It keeps no gradients."""

import torch
import torch.nn.functional as F
from torch import Tensor

from ..canvas import HIDDEN
from ..network import MASKED, POSITION_BIAS, Network
from .trajectory import Trajectory

# A piece is read once, and its two neighbours again.
READS_A_PIECE = 3


class CachedDecoder:
    """Decodes a batch of trajectories. An input's cache slot is its index in its trajectory."""

    def __init__(self, network: Network, memory: Tensor, padding: Tensor, pieces: int) -> None:
        """memory: [example, source, width]. `pieces` is the length of the longest target."""
        self._network = network
        self._weights = {
            name: weight + network.value(f"{name}.up") @ network.value(f"{name}.down")
            if f"{name}.up" in network.scales
            else weight
            for name, weight in network.weights.items()
            if name.startswith("decoder.")
        }
        table = self._weights[POSITION_BIAS.format("decoder")]
        hidden = torch.full((1, network.heads), MASKED)
        self._bias = torch.cat([table, table[20] + network.value("floating_bias"), hidden])
        self._marks = F.pad(network.value("decoder.marks"), (0, 0, 1, 0))
        self._padding = padding[:, None, None]
        self._source = [
            [
                self._by_head(
                    self._linear(f"decoder.block.{layer}.layer.1.EncDecAttention.{part}", memory)
                ).contiguous()
                for part in "kv"
            ]
            for layer in range(network.layers)
        ]
        seqs, slots = len(memory), READS_A_PIECE * (pieces + 1)
        head_width = network.width // network.heads
        self._cache = torch.zeros(network.layers, 2, seqs, network.heads, slots, head_width)
        self._done = [0] * seqs

    def _linear(self, name: str, x: Tensor) -> Tensor:
        return F.linear(x, self._weights[f"{name}.weight"])

    def _norm(self, name: str, x: Tensor) -> Tensor:
        return F.rms_norm(x, x.shape[-1:], self._weights[f"{name}.weight"], 1e-6)

    def _by_head(self, x: Tensor) -> Tensor:
        return x.unflatten(2, (self._network.heads, -1)).transpose(1, 2)

    def step(self, trajectories: list[Trajectory]) -> tuple[Tensor, Tensor, Tensor]:
        """Decodes the inputs added since the last call. Gives their examples, slots and states."""
        rows = [
            (seq, slot - done, slot, each.reads[slot])
            for seq, (each, done) in enumerate(zip(trajectories, self._done, strict=True))
            for slot in range(done, len(each.reads))
        ]
        self._done = [len(each.reads) for each in trajectories]
        numbers = [(*row, read.piece, read.mark) for *row, read in rows]
        seqs, query_ids, slots, pieces, marks = (
            torch.tensor(numbers, dtype=torch.long).view(-1, 5).T
        )
        if not rows:
            return seqs, slots, torch.zeros(0, self._network.width)
        shape, seen = (len(trajectories), int(query_ids.max()) + 1), max(self._done)
        buckets = torch.full((*shape, seen), HIDDEN)
        sights = [
            (seq, query_id, slot, bucket)
            for seq, query_id, _, read in rows
            for slot, bucket in zip(read.slots, read.buckets, strict=True)
        ]
        *where, values = torch.tensor(sights).T
        buckets[tuple(where)] = values
        bias = F.embedding(buckets, self._bias).permute(0, 3, 1, 2)

        def attend(name: str, normed: Tensor, keys: Tensor, values: Tensor, bias: Tensor) -> Tensor:
            queries = torch.zeros(*shape, self._network.width)
            queries[seqs, query_ids] = self._linear(f"{name}.q", normed)
            found = (self._by_head(queries) @ keys.mT + bias).softmax(-1) @ values
            return self._linear(f"{name}.o", found[seqs, :, query_ids].flatten(1))

        x = self._network.embedding[pieces] + self._marks[marks]
        for layer, (cache, source) in enumerate(zip(self._cache, self._source, strict=True)):
            block = f"decoder.block.{layer}.layer"
            normed = self._norm(f"{block}.0.layer_norm", x)
            for held, part in zip(cache, "kv", strict=True):
                fresh = self._linear(f"{block}.0.SelfAttention.{part}", normed)
                held[seqs, :, slots] = fresh.unflatten(1, (self._network.heads, -1))
            keys, values = cache[..., :seen, :]
            x = x + attend(f"{block}.0.SelfAttention", normed, keys, values, bias)
            normed = self._norm(f"{block}.1.layer_norm", x)
            x = x + attend(
                f"{block}.1.EncDecAttention", normed, source[0], source[1], self._padding
            )
            normed = self._norm(f"{block}.2.layer_norm", x)
            inner = self._linear(f"{block}.2.DenseReluDense.wi", normed).relu_()
            x = x + self._linear(f"{block}.2.DenseReluDense.wo", inner)
        return seqs, slots, self._norm("decoder.final_layer_norm", x)
