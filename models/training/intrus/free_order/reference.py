"""Writes the trainer's scores along a few trajectories. A test holds the search to them."""

import argparse
import json
import random
from pathlib import Path

import torch
from safetensors.torch import load_file

from ..corpus import Row
from ..examples import Example
from ..network import Network
from ..pieces import Pieces
from ..reference import CASES, make_example
from .orders import uniform_order
from .scoring import columns_of, encode, read_all


@torch.no_grad()
def describe(network: Network, example: Example, shortlist: list[int]) -> Row:
    """For each chosen insertion: the logits of all open gaps, and log p(piece | gap)."""
    trajectory = uniform_order(example, random.Random(1))
    states = read_all(network, [trajectory], encode(network, [example]))
    vocabulary = torch.tensor(sorted({*shortlist, *example.source, *example.target}))
    log_p, column = network.log_probabilities(states, vocabulary), columns_of(network, vocabulary)
    choices = trajectory.choices[:-1]
    scores = []
    for choice, place in zip(choices, trajectory.order[-len(choices) :], strict=True):
        left, right, following = torch.tensor(
            [(gap.left, gap.right, gap.following) for gap in choice.gaps]
        ).T
        closing = network.closing_logit(states[left], states[right], log_p[left, column[following]])
        gap, piece = next((g, piece) for g, piece, at in choice.correct_insertions() if at == place)
        values = [*(-closing).tolist(), float(log_p[gap.left, column[piece]])]
        scores.append([round(value, 2) for value in values])
    constraints = [vars(each) for each in example.constraints]
    pieces = {"source": example.source, "marks": example.marks, "target": example.target}
    return pieces | {"constraints": constraints, "order": trajectory.order, "scores": scores}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path, help="the model's folder")
    parser.add_argument("out", type=Path)
    args = parser.parse_args()
    manifest = json.loads((args.model / "manifest.json").read_text())
    base = manifest["base"]["repository"]
    pieces, network = Pieces(base), Network(base)
    adapter = load_file(args.model / "free-order.safetensors")
    network.restore(adapter)
    examples = [make_example(pieces, manifest["prompt"], *case) for case in CASES]
    cases = [describe(network, example, adapter["vocabulary"].tolist()) for example in examples]
    args.out.write_text(json.dumps(cases) + "\n")


if __name__ == "__main__":
    main()
