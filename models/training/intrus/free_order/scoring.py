"""p(insertion) = p(gap) · p(piece | gap), and the losses over whole trajectories, in one pass.

p(gap) is a softmax over the open gaps and the end. A gap's logit is minus the closing head's, and
the end's is zero.
"""

from dataclasses import dataclass

import torch
import torch.nn.functional as F
from torch import Tensor

from ..canvas import HIDDEN
from ..examples import Example
from ..network import MASKED, Network
from .trajectory import Gap, Trajectory


@dataclass(frozen=True)
class Encoded:
    """memory: [example, source, width]; padding (0 or MASKED): [example, source]"""

    memory: Tensor
    padding: Tensor


def padded(rows: list[list[int]], filler: int = 0) -> Tensor:
    width = max(1, *map(len, rows))
    return torch.tensor([row + [filler] * (width - len(row)) for row in rows])


@torch.no_grad()
def encode(network: Network, examples: list[Example]) -> Encoded:
    """The encoder is not trained further: it already knows the marks."""
    source = padded([example.source for example in examples])
    padding = (source == 0) * MASKED
    marks = padded([example.marks for example in examples])
    return Encoded(network.encode(source, marks, padding), padding)


def columns_of(network: Network, vocabulary: Tensor) -> Tensor:
    """From a piece's id to its place in the vocabulary."""
    columns = torch.zeros(len(network.embedding), dtype=torch.long)
    columns[vocabulary] = torch.arange(len(vocabulary))
    return columns


def read_all(network: Network, trajectories: list[Trajectory], encoded: Encoded) -> Tensor:
    """The states of all reads: the first trajectory's, then the second's, and so on."""
    pieces = padded([[read.piece for read in each.reads] for each in trajectories])
    marks = padded([[read.mark for read in each.reads] for each in trajectories])
    sights = [
        (seq, row, slot, bucket)
        for seq, each in enumerate(trajectories)
        for row, read in enumerate(each.reads)
        for slot, bucket in zip(read.slots, read.buckets, strict=True)
    ]
    buckets = torch.full((*pieces.shape, pieces.shape[1]), HIDDEN)
    *where, values = torch.tensor(sights).T
    buckets[tuple(where)] = values
    states, _ = network.decode(pieces, marks, buckets, encoded.memory, encoded.padding)
    return torch.cat([states[seq, : len(each.reads)] for seq, each in enumerate(trajectories)])


def losses(
    network: Network, trajectories: list[Trajectory], encoded: Encoded, vocabulary: Tensor
) -> tuple[Tensor, Tensor, Tensor]:
    """INTRUS's loss, and two that give a short training a signal at every gap.

    1. For each step, minus the log of the summed probability of all correct insertions.
    2. For each read, the piece that follows it in the end: what the base was trained to predict.
    3. For each gap, whether nothing is missing in it.
    """
    states = read_all(network, trajectories, encoded)
    log_p = network.log_probabilities(states, vocabulary)
    column = columns_of(network, vocabulary)

    # A gap stays the same over many steps, and is scored once. Its key holds its example's offset.
    index: dict[tuple[int, Gap], int] = {}
    steps, may_end, must_end, first = [], [], [], 0
    for each in trajectories:
        for choice in each.choices:
            steps.append([index.setdefault((first, gap), len(index)) for gap in choice.gaps])
            may_end.append(choice.may_end)
            must_end.append(not choice.correct_insertions())
        first += len(each.reads)
    left, right, following = torch.tensor(
        [(first + gap.left, first + gap.right, gap.following) for first, gap in index]
    ).T
    closing = network.closing_logit(
        states[left], states[right], log_p.detach()[left, column[following]]
    )
    missing = padded([[piece for piece, _ in gap.missing] for _, gap in index], -1)
    log_missing = log_p[left[:, None], column[missing]].masked_fill(missing < 0, MASKED)
    successors = torch.tensor([read.successor for each in trajectories for read in each.reads])

    gaps = padded(steps, -1)

    def total(of_gaps: Tensor, ends: list[bool]) -> Tensor:
        of_end = ~torch.tensor(ends)[:, None] * MASKED
        return torch.cat([of_gaps[gaps].masked_fill(gaps < 0, MASKED), of_end], 1).logsumexp(1)

    return (
        (total(-closing, may_end) - total(log_missing.logsumexp(1) - closing, must_end)).mean(),
        F.nll_loss(log_p, column[successors]),
        F.binary_cross_entropy_with_logits(closing, (missing[:, 0] < 0).float()),
    )
