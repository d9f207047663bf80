"""Stage 4: writes the adapter that ships, with its output vocabulary and its alignment heads."""

import argparse
import json
import random
from collections import Counter
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor

from .corpus import Row
from .examples import ExampleMaker
from .network import Network
from .pieces import END, UNKNOWN, Pieces
from .scoring import score
from .train import HELD_OUT, shuffled_rows

ALIGNMENT_HEADS = 3


def choose_vocabulary(taught: list[Row], human: list[Row], size: int) -> Tensor:
    """The pieces that the target language uses most. The decoder adds each sentence's own."""
    mass: dict[int, float] = dict(Counter(piece for row in human for piece in row["ids"]))
    for row in taught:
        copied = set(row["source_ids"])
        for ids, chances in zip(row["soft_ids"], row["soft_p"], strict=True):
            for piece, chance in zip(ids, chances, strict=True):
                mass[piece] = mass.get(piece, 0) + chance * (0.1 if piece in copied else 1)
    commonest = sorted(mass.keys() - {END, UNKNOWN}, key=lambda piece: -mass[piece])
    return torch.tensor(sorted([END, UNKNOWN, *commonest[: size - 2]]), dtype=torch.int32)


@torch.no_grad()
def choose_alignment_heads(
    network: Network, rows: list[Row], maker: ExampleMaker, pieces: Pieces, prompt: str
) -> Tensor:
    """The heads whose attention best finds the words that IBM model 1 aligned.

    Gives [when, rank, (layer, head)]: when a piece is predicted, and when it is read a step later.
    """
    agreement = torch.zeros(2, network.layers, network.heads)
    for row in rows:
        example = maker.with_terms(row | {"terms": []})
        attention = torch.cat(score(network, [example], torch.tensor([END])).attention)
        for term in row["terms"]:
            first, last = (
                len(pieces.encode(f" {prompt} {row['src'][:offset]}".rstrip()))
                for offset in term["source"]
            )
            start, end = term["target"]
            for lag in (0, 1):
                on_word = attention[:, :, start + lag : end + lag, first:last]
                agreement[lag] += on_word.sum(-1).mean(-1)
    best = agreement.flatten(1).topk(ALIGNMENT_HEADS)
    print(
        "share of attention on the aligned word:", best.values / sum(len(r["terms"]) for r in rows)
    )
    return torch.stack([best.indices // network.heads, best.indices % network.heads], 2).int()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder that holds trained.safetensors")
    parser.add_argument("model", type=Path, help="the model's folder, with its manifest.json")
    parser.add_argument("--vocabulary", type=int, default=9216)
    args = parser.parse_args()
    manifest = json.loads((args.model / "manifest.json").read_text())
    base, prompt = manifest["base"]["repository"], manifest["prompt"]
    pieces, network = Pieces(base), Network(base)
    adapter = load_file(args.work / "trained.safetensors")
    network.restore(adapter)
    taught, human = shuffled_rows(args.work)
    for row in taught:
        row["source_ids"] = pieces.encode(f" {row['src']}")
    maker = ExampleMaker([], pieces, prompt, random.Random(1))
    heads = choose_alignment_heads(network, taught[-HELD_OUT:], maker, pieces, prompt)
    vocabulary = choose_vocabulary(taught, human, args.vocabulary)
    save_file(
        adapter | {"vocabulary": vocabulary, "alignment_heads": heads},
        args.model / "adapter.safetensors",
    )


if __name__ == "__main__":
    main()
