"""The trajectories of INTRUS's two phases. Both take only insertions that lead to the target."""

import random

import torch
import torch.nn.functional as F
from torch import Tensor

from ..examples import Example
from ..network import MASKED, Network
from .cached import READS_A_PIECE, CachedDecoder
from .scoring import Encoded, columns_of
from .trajectory import Trajectory


def uniform_order(example: Example, rng: random.Random) -> Trajectory:
    """The first phase: every correct insertion is as likely as any other."""
    trajectory = Trajectory(example)
    while insertions := trajectory.choice().correct_insertions():
        *_, place = rng.choice(insertions)
        trajectory.insert(place)
        trajectory.read_again(place)
    return trajectory


def _joined(parts: list[Encoded]) -> Encoded:
    length = max(part.padding.shape[1] for part in parts)
    memories, paddings = [], []
    for part in parts:
        lacking = length - part.padding.shape[1]
        memories.append(F.pad(part.memory, (0, 0, 0, lacking)))
        paddings.append(F.pad(part.padding, (0, lacking), value=MASKED))
    return Encoded(torch.cat(memories), torch.cat(paddings))


@torch.no_grad()
def own_orders(
    network: Network,
    examples: list[Example],
    parts: list[Encoded],
    vocabulary: Tensor,
    rng: random.Random,
) -> list[Trajectory]:
    """The second phase: a correct insertion is drawn by the probability that the model gives it."""
    trajectories = [Trajectory(example) for example in examples]
    encoded, longest = _joined(parts), max(len(example.target) for example in examples)
    decoder = CachedDecoder(network, encoded.memory, encoded.padding, longest)
    column = columns_of(network, vocabulary)
    states = torch.zeros(len(examples), READS_A_PIECE * (longest + 1), network.width)

    active = list(range(len(examples)))
    while True:
        seqs, slots, fresh = decoder.step(trajectories)
        states[seqs, slots] = fresh
        correct = {seq: trajectories[seq].choice().correct_insertions() for seq in active}
        active = [seq for seq in active if correct[seq]]
        if not active:
            return trajectories
        insertions = [(seq, gap, piece) for seq in active for gap, piece, _ in correct[seq]]
        gaps = {key: at for at, key in enumerate(dict.fromkeys(each[:2] for each in insertions))}
        seqs, left, right, following = torch.tensor(
            [(seq, gap.left, gap.right, gap.following) for seq, gap in gaps]
        ).T
        log_p = network.log_probabilities(states[seqs, left], vocabulary)
        log_following = log_p[torch.arange(len(gaps)), column[following]]
        closing = network.closing_logit(states[seqs, left], states[seqs, right], log_following)
        rows, pieces = torch.tensor([(gaps[each[:2]], each[2]) for each in insertions]).T
        logits = log_p[rows, column[pieces]] - closing[rows]
        for seq, own in zip(active, logits.split([len(correct[i]) for i in active]), strict=True):
            *_, place = rng.choices(correct[seq], own.softmax(0).tolist())[0]
            trajectories[seq].insert(place)
            trajectories[seq].read_again(place)
