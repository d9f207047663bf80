"""Trains adapters that differ in one of Lingua Custodia's methods, and compares them with ours.

Each starts from the same values, and has as many examples and as many steps. What is done is kept,
so the command goes on after a break.
"""

import argparse
import random
import zlib
from functools import cache
from pathlib import Path

import numpy as np
from safetensors.torch import load_file

from .alignment import Floats
from .corpus import Row, atomic_path
from .options import positive
from .pieces import Pieces
from .recipe import CRITERIA, OURS, THEIRS, Recipe
from .train import (
    add_run_options,
    common_pieces,
    dictionary_rows,
    fit,
    make_parts,
    shuffled_rows,
    start_network,
)
from .tuning import mean_loss, measure, paired_interval, tuning_rows

ARMS = {
    "ours": OURS,
    # A second seed shows the variance between runs, which the bootstrap does not measure.
    "next-seed": OURS,
    "untrained": OURS,
    "dictionary": Recipe(terms="dictionary"),
    "tags": Recipe(annotation="tags"),
    "masked": Recipe(annotation="masked"),
    "resampled": Recipe(resample=CRITERIA),
    "theirs": THEIRS,
    **{criterion: Recipe(resample=(criterion,)) for criterion in CRITERIA},
}
# The options that the results depend on.
SETTINGS = ("base", "pair", "prompt", "sentences", "steps", "kept_share", "mix", "rate", "seed")


def table(results: dict[str, Floats]) -> str:
    lines = ["| Arm | Reference | Against ours | Terms | Against ours |", "| --- " * 5 + "|"]
    ours = results["ours"]
    for name, sums in results.items():
        cells = [name]
        for loss, own, low, high in zip(
            mean_loss(sums), mean_loss(ours), *paired_interval(sums, ours), strict=True
        ):
            change = f"{loss - own:+.3f} [{low:+.3f}, {high:+.3f}]"
            cells += [f"{loss:.3f}", "" if name == "ours" else change]
        lines.append(f"| {' | '.join(cells)} |")
    pieces, of_terms = ours[:, :, 1].sum(0)
    sample = f"{len(ours)} rows, {pieces:.0f} pieces, {of_terms:.0f} of them in terms"
    return "\n".join([f"Loss in nats a piece, with 95% intervals: {sample}", *lines])


def ablate(args: argparse.Namespace) -> dict[str, Floats]:
    pieces = Pieces(args.base, args.pair)
    prompt, rows = pieces.prompt(args.prompt), tuning_rows(args.data, pieces)
    aligned = shuffled_rows(args.work)
    common = common_pieces(aligned[0])
    checksum = zlib.crc32(repr([getattr(args, name) for name in SETTINGS]).encode())

    @cache
    def rows_with(terms: str) -> tuple[list[Row], list[Row]]:
        return dictionary_rows(*aligned, pieces) if terms == "dictionary" else aligned

    def run(name: str, folder: Path) -> Floats:
        recipe, seed = ARMS[name], args.seed + (name == "next-seed")
        network = start_network(args, recipe, seed)
        if name != "untrained":
            parts = make_parts(*rows_with(recipe.terms), pieces, recipe, args, random.Random(seed))
            if len(parts) < args.steps:
                raise SystemExit(f"{args.sentences} sentences make only {len(parts)} steps")
            steps = [parts[at :: args.steps] for at in range(args.steps)]
            fit(network, steps, common, args.rate, folder, recipe)
        return measure(network, rows, pieces, prompt, recipe, common)

    results = {}
    for name in dict.fromkeys(["ours", *args.arms]):
        path = args.work / f"ablation-{checksum:08x}" / name / "losses.npy"
        if not path.exists():
            print(f"Running {name} in {path.parent}", flush=True)
            path.parent.mkdir(parents=True, exist_ok=True)
            sums = run(name, path.parent)
            with atomic_path(path) as temporary, temporary.open("wb") as file:
                np.save(file, sums)
        results[name] = np.load(path)
    if args.beside:
        network = start_network(args, OURS, args.seed)
        network.restore(load_file(args.beside))
        results[str(args.beside)] = measure(network, rows, pieces, prompt, OURS, common)
    return results


def parse(arguments: list[str] | None = None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds eval/")
    parser.add_argument("work", type=Path, help="the folder that holds annotated.jsonl")
    add_run_options(parser)
    parser.add_argument("--steps", type=positive, default=1400)
    parser.add_argument("--arms", nargs="+", choices=ARMS, default=list(ARMS))
    parser.add_argument("--beside", type=Path, help="a finished adapter to measure as well")
    return parser.parse_args(arguments)


if __name__ == "__main__":
    print(table(ablate(parse())))
