"""One pass of the network over a batch of examples, and the losses that it gives."""

from dataclasses import dataclass
from itertools import combinations

import torch
import torch.nn.functional as F
from torch import Tensor

from .canvas import HIDDEN, Reading, read
from .corpus import SOFT_TARGETS
from .examples import Example
from .network import MASKED, Network

# Away from any constraint, this share of the token loss follows the base model's distribution,
# which keeps translation without terms as good as the base's.
SOFT_SHARE = 0.9
NEAR = 2


@dataclass(frozen=True)
class Scores:
    """Rows are the target pieces of all examples, in order."""

    log_p: Tensor
    # From a piece's id to its column of log_p.
    column: Tensor
    # A logit, and whether the gap does close, for each piece that is predicted while one floats.
    closing: Tensor
    closes: Tensor
    # A logit for each pair of constraints, in their true order.
    order: Tensor
    # [layer][example, head, position, source piece]
    attention: list[Tensor]
    readings: list[Reading]


def _padded(rows: list[list[int]]) -> Tensor:
    width = max(map(len, rows))
    return torch.tensor([row + [0] * (width - len(row)) for row in rows])


def score(network: Network, examples: list[Example], vocabulary: Tensor) -> Scores:
    readings = [read(example) for example in examples]
    source = _padded([example.source for example in examples])
    padding = (source == 0) * MASKED
    memory = network.encode(source, _padded([example.marks for example in examples]), padding)
    tokens = _padded([reading.tokens for reading in readings])
    length = tokens.shape[1]
    buckets = torch.full((len(examples), length, length), HIDDEN)
    for b, reading in enumerate(readings):
        buckets[b, : len(reading.tokens), : len(reading.tokens)] = torch.tensor(reading.buckets)
    marks = _padded([reading.marks for reading in readings])
    states, attention = network.decode(tokens, marks, buckets, memory, padding)
    states = states.flatten(0, 1)

    steps: list[int] = []
    gaps: list[list[int]] = []
    pairs: list[list[int]] = []
    for b, (example, reading) in enumerate(zip(examples, readings, strict=True)):
        summaries = [b * length + at for at in reading.summaries]
        for step, upcoming in enumerate(reading.upcoming):
            if upcoming >= 0:
                term = example.constraints[upcoming]
                firsts = [term.floating[0], example.target[term.start]]
                gaps.append([len(steps), summaries[upcoming], *firsts, step == term.start])
            steps.append(b * length + reading.start + step)
        for (i, a), (j, c) in combinations(enumerate(example.constraints), 2):
            known = a.source is not None and c.source is not None
            sign = 1 if (a.source or 0) < (c.source or 0) else -1
            pairs.append([summaries[i], summaries[j], sign * known])

    column = torch.zeros(len(network.embedding), dtype=torch.long)
    column[vocabulary] = torch.arange(len(vocabulary))
    predicting = states[steps]
    log_p = network.log_probabilities(predicting, vocabulary)
    row, summary, lemma, form, closes = torch.tensor(gaps, dtype=torch.long).reshape(-1, 5).T
    of_lemma, of_form = (log_p.detach()[row, column[piece]] for piece in (lemma, form))
    first_piece = torch.where(lemma == form, of_form, torch.logaddexp(of_lemma, of_form))
    closing = network.closing_logit(predicting[row], states[summary], first_piece)
    first, second, source_order = torch.tensor(pairs, dtype=torch.long).reshape(-1, 3).T
    order = network.order_logit(states[first], states[second], source_order)
    return Scores(log_p, column, closing, closes.float(), order, attention, readings)


def pieces_of(examples: list[Example]) -> set[int]:
    """Every piece whose probability the loss reads."""
    pieces: set[int] = set()
    for example in examples:
        pieces.update(example.target, (each.floating[0] for each in example.constraints))
        pieces.update(piece for ids, _ in example.soft for piece in ids)
    return pieces


def _token_loss(examples: list[Example], scores: Scores) -> Tensor:
    """Cross-entropy with a mixture of the target piece and the base's distribution."""
    ids, probabilities, shares = [], [], []
    for example in examples:
        for step, piece in enumerate(example.target):
            near = any(c.start - NEAR <= step < c.end + NEAR for c in example.constraints)
            soft = example.soft[step] if example.soft and not near else None
            ids.append([piece, *(soft[0] if soft else [piece] * SOFT_TARGETS)])
            probabilities.append(soft[1] if soft else [0.0] * SOFT_TARGETS)
            shares.append(SOFT_SHARE if soft else 0.0)
    log_p = scores.log_p.gather(1, scores.column[torch.tensor(ids)])
    base, share = torch.tensor(probabilities), torch.tensor(shares)
    rest = (1 - log_p[:, 1:].exp().sum(1)).clamp(min=1e-5).log()
    soft_loss = -(base * log_p[:, 1:]).sum(1) - (1 - base.sum(1)).clamp(min=0) * rest
    return (share * soft_loss - (1 - share) * log_p[:, 0]).mean()


def losses(examples: list[Example], scores: Scores) -> tuple[Tensor, Tensor, Tensor]:
    """Tokens, closing and order."""
    closing = F.binary_cross_entropy_with_logits(scores.closing, scores.closes, reduction="sum")
    order = F.softplus(-scores.order).sum()
    return (
        _token_loss(examples, scores),
        closing / max(1, len(scores.closing)),
        order / max(1, len(scores.order)),
    )
