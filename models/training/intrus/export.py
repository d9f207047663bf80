"""Stage 4: writes the adapter that ships, with its output vocabulary and its alignment heads."""

import argparse
import random
from collections import Counter
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor

from .base import read_json
from .corpus import Row, atomic_path
from .examples import ExampleMaker
from .network import TAGS, Network
from .pieces import END, START, UNKNOWN, Pieces
from .scoring import score
from .train import held_out, shuffled_rows

ALIGNMENT_HEADS = 3
VOCABULARY = 9216
EARLIER_SHARE = 0.3
ADAPTER = "adapter.safetensors"
NOT_WRITTEN = "the app marks a term and its lemma, and never writes <S>, MASK or <C>"


def choose_vocabulary(taught: list[Row], human: list[Row], size: int, pieces: Pieces) -> Tensor:
    """The pieces that the target language uses most. The decoder adds each sentence's own."""
    mass: dict[int, float] = dict(Counter(piece for row in human for piece in row["ids"]))
    for row in taught:
        copied = set(pieces.encode_source(f" {row['src']}"))
        for ids, probabilities in zip(row["soft_ids"], row["soft_p"], strict=True):
            for piece, probability in zip(ids, probabilities, strict=True):
                mass[piece] = mass.get(piece, 0) + probability * (0.1 if piece in copied else 1)
    commonest = sorted(mass.keys() - {START, END, UNKNOWN}, key=lambda piece: -mass[piece])
    always = [END, UNKNOWN] if pieces.writes_unknown else [END]
    return torch.tensor(sorted([*always, *commonest][:size]), dtype=torch.int32)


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
                len(pieces.encode_source(f" {prompt} {row['src'][:offset]}"))
                for offset in term["source"]
            )
            start, end = term["target"]
            for lag in (0, 1):
                on_word = attention[:, :, start + lag : end + lag, first:last]
                agreement[lag] += on_word.sum(-1).mean(-1)
    best = agreement.flatten(1).topk(ALIGNMENT_HEADS)
    shares = best.values / max(1, sum(len(row["terms"]) for row in rows))
    print("Share of attention on the aligned word:", *(f"{x:.2f}" for x in shares.flatten()))
    return torch.stack([best.indices // network.heads, best.indices % network.heads], 2).int()


def blended(adapter: dict[str, Tensor], earlier: Path) -> dict[str, Tensor]:
    """Moves an adapter back towards one that it was trained from (Wortsman et al. 2022).

    That keeps most of what it has learnt, and restores much of what it has forgotten.
    """
    old = load_file(earlier)
    return {n: t.float().lerp(old[n].float(), EARLIER_SHARE).half() for n, t in adapter.items()}


def scaled(adapter: dict[str, Tensor], scale: float) -> dict[str, Tensor]:
    """Scales the low-rank updates, which moves the matrices back towards the base's own."""
    return {name: t * scale if name.endswith(".up") else t for name, t in adapter.items()}


def export(
    work: Path,
    out: Path,
    base: str,
    pair: str,
    prompt: str,
    size: int,
    blend: Path | None = None,
    scale: float = 1,
) -> None:
    trained = work / "trained.safetensors"
    if not trained.is_file():
        raise SystemExit(f"{trained}: there is no such file")
    adapter = load_file(trained)
    if TAGS in adapter:
        raise SystemExit(f"{trained}: it was trained on tags, but {NOT_WRITTEN}")
    pieces, network = Pieces(base, pair), Network(base)
    if {n: t.shape for n, t in adapter.items()} != {
        n: t.shape for n, t in network.export().items()
    }:
        raise SystemExit(f"{trained}: it was not trained on {base}")
    adapter = scaled(blended(adapter, blend) if blend else adapter, scale)
    network.restore(adapter)
    taught, human = shuffled_rows(work)
    maker = ExampleMaker([], pieces, prompt, random.Random(1))
    rows = taught or human
    heads = choose_alignment_heads(network, rows[-held_out(rows) :], maker, pieces, prompt)
    vocabulary = choose_vocabulary(taught, human, size, pieces)
    out.mkdir(parents=True, exist_ok=True)
    with atomic_path(out / ADAPTER) as path:
        save_file(adapter | {"vocabulary": vocabulary, "alignment_heads": heads}, path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder that holds trained.safetensors")
    parser.add_argument("model", type=Path, help="the model's folder, with its manifest.json")
    parser.add_argument("--vocabulary", type=int, default=VOCABULARY)
    parser.add_argument(
        "--blend", type=Path, help="an earlier adapter, to make up 30%% of this one"
    )
    parser.add_argument("--scale", type=float, default=1, help="of the low-rank updates")
    args = parser.parse_args()
    manifest = read_json(args.model / "manifest.json")
    base, pair = manifest["base"]["repository"], f"{manifest['from']}-{manifest['to']}"
    prompt = manifest.get("prompt", "")
    export(args.work, args.model, base, pair, prompt, args.vocabulary, args.blend, args.scale)


if __name__ == "__main__":
    main()
