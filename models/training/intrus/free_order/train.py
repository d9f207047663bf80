"""Trains a model's free-order adapter from its usual one, and goes on after a break."""

import argparse
import json
import random
import time
from collections import Counter
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor

from ..canvas import FLOATING_TERM, STILL_FLOATING
from ..corpus import Row, read_rows
from ..examples import Example, ExampleMaker
from ..network import Network
from ..pieces import Pieces
from .orders import own_orders, uniform_order
from .scoring import encode, losses

BATCH = 10
# Batches whose trajectories are drawn together, which is much faster than one by one.
ROUND = 8
COMMON_PIECES = 4000
WARM_UP = 20
KEPT_SHARE = 0.08
SUCCESSOR_WEIGHT, CLOSING_WEIGHT = 1.0, 0.5
# For each distance to the right, the floating bucket that it starts from: next, second, later.
STARTING_BUCKETS = [3, 4, 5, 5, 8, 8, 11, 11, 11, 11, 11, 11]


def starting_point(adapter: dict[str, Tensor]) -> dict[str, Tensor]:
    """The right of the canvas looks like floating terms at first, and so does the first phase."""
    marks = adapter["decoder.marks"].clone()
    marks[STILL_FLOATING - 1] = marks[FLOATING_TERM - 1]
    bias = adapter["floating_bias"][STARTING_BUCKETS]
    return adapter | {"decoder.marks": marks, "floating_bias": bias}


def draw_examples(
    rows: list[Row], maker: ExampleMaker, count: int, longest: int, rng: random.Random
) -> list[Example]:
    short = [row for row in rng.sample(rows, len(rows)) if 1 < len(row["ids"]) <= longest]
    taught = [row for row in short if "soft_p" in row]
    human = [row for row in short if "soft_p" not in row and len(row["ids"]) > 12]
    examples = [maker.with_kept_spans(row) for row in human[: round(count * KEPT_SHARE)]]
    examples += [maker.with_terms(taught[i % len(taught)]) for i in range(count - len(examples))]
    return rng.sample(examples, len(examples))


def batches_of(examples: list[Example], rng: random.Random) -> list[list[Example]]:
    """Groups examples of similar length, so that little is padded."""

    def reads(example: Example) -> int:
        return 3 * len(example.target) - 2 * sum(c.end - c.start for c in example.constraints)

    ordered = sorted(examples, key=reads)
    batches = [ordered[at : at + BATCH] for at in range(0, len(ordered), BATCH)]
    return rng.sample(batches, len(batches))


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder that holds annotated.jsonl")
    parser.add_argument("model", type=Path, help="the model's folder, with its usual adapter")
    parser.add_argument("--uniform", type=int, default=1600, help="sentences in uniform orders")
    parser.add_argument("--own", type=int, default=1600, help="sentences in the model's own")
    parser.add_argument("--longest", type=int, default=30, help="pieces in a target")
    parser.add_argument("--rate", type=float, default=1e-3)
    parser.add_argument("--threads", type=int, default=torch.get_num_threads())
    parser.add_argument("--seed", type=int, default=1)
    return parser.parse_args()


def main() -> None:
    args = parse_arguments()
    torch.set_num_threads(args.threads)
    torch.set_flush_denormal(True)
    manifest = json.loads((args.model / "manifest.json").read_text())
    base, rng = manifest["base"]["repository"], random.Random(args.seed)
    rows = list(read_rows(args.work / "annotated.jsonl"))
    maker = ExampleMaker(rows, Pieces(base), manifest["prompt"], rng)
    examples = draw_examples(rows, maker, args.uniform + args.own, args.longest, rng)
    counts = Counter(piece for row in rows for piece in row["ids"])
    common = {piece for piece, _ in counts.most_common(COMMON_PIECES)}
    size, steps = BATCH * ROUND, -(-len(examples) // BATCH)

    adapter = load_file(args.model / "adapter.safetensors")
    network = Network(base)
    network.restore(starting_point(adapter))
    optimiser = torch.optim.AdamW(network.parameters(), betas=(0.9, 0.98), weight_decay=0)
    checkpoint, done = args.work / "free-order.pt", 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        network.load_state_dict(saved["network"])
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["done"]

    began = time.process_time()
    for first in range(done, len(examples), size):
        rng = random.Random(f"{args.seed} {first}")
        batches = batches_of(examples[first : first + size], rng)
        drawn = [example for batch in batches for example in batch]
        vocabulary = torch.tensor(sorted(common.union(*(example.target for example in drawn))))
        parts = [encode(network, batch) for batch in batches]
        is_uniform = first < args.uniform
        trajectories = iter(
            [uniform_order(example, rng) for example in drawn]
            if is_uniform
            else own_orders(network, drawn, parts, vocabulary, rng)
        )
        recent = []
        for step, (batch, encoded) in enumerate(zip(batches, parts, strict=True), first // BATCH):
            share = min((step + 1) / WARM_UP, 1.0, 1.5 * (steps - step) / steps)
            optimiser.param_groups[0]["lr"] = args.rate * share
            insertion, successor, closing = losses(
                network, [next(trajectories) for _ in batch], encoded, vocabulary
            )
            total = insertion + SUCCESSOR_WEIGHT * successor + CLOSING_WEIGHT * closing
            torch.autograd.backward(total)
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimiser.step()
            optimiser.zero_grad()
            recent.append([insertion.item(), successor.item(), closing.item()])

        done, phase = first + len(drawn), "uniform" if is_uniform else "own"
        means = " ".join(f"{x:.3f}" for x in torch.tensor(recent).mean(0))
        print(
            f"{done} sentences, {phase}, {time.process_time() - began:.0f} s: {means}", flush=True
        )
        state = {"network": network.state_dict(), "optimiser": optimiser.state_dict()}
        torch.save(state | {"done": done}, checkpoint.with_suffix(".new"))
        checkpoint.with_suffix(".new").replace(checkpoint)
        save_file(adapter | network.export(), args.work / f"free-order.{phase}.safetensors")
    save_file(adapter | network.export(), args.model / "free-order.safetensors")


if __name__ == "__main__":
    main()
