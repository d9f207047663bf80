"""Stage 3: trains the adapter. Run it again after a break and it goes on from its checkpoint."""

import argparse
import random
import time
from collections import Counter
from dataclasses import asdict
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from typing import TypeAlias

import torch
from safetensors.torch import load_file, save_file

from .corpus import Row, atomic_path, read_rows
from .dictionary import with_dictionary_terms
from .examples import Example, ExampleMaker
from .mix import Share, draw_mix, share
from .network import Network
from .options import add_base_options, positive
from .pieces import Pieces
from .recipe import Recipe, add_recipe_options, recipe_of
from .resampling import resample
from .scoring import losses, pieces_of, score

PART_TOKENS = 650
COMMON_PIECES = 4000
WARM_UP = 30
REPAIR_SHARE = 0.05
HEADING_SHARE = 0.015
SEPARABLE_SHARE = 0.08
# A longer translation by the base whose words align worse than this share of the median is dropped.
LEAST_CLOSENESS = 0.45
# The last rows of the shuffled data are left for choosing the alignment heads.
HELD_OUT = 300

# The micro-batches ("parts") whose gradients are accumulated for one update.
Step: TypeAlias = list[list[Example]]


def shuffled_rows(work: Path) -> tuple[list[Row], list[Row]]:
    """The base model's translations, and the human ones."""
    rows = list(read_rows(work / "annotated.jsonl"))
    random.Random(1).shuffle(rows)
    return [row for row in rows if "soft_p" in row], [row for row in rows if "soft_p" not in row]


def held_out(taught: list[Row]) -> int:
    return min(HELD_OUT, len(taught) // 10)


def without_inventions(taught: list[Row]) -> list[Row]:
    """Now and then a base writes a sentence that has nothing to do with its source."""
    if not taught:
        return []
    least = LEAST_CLOSENESS * median(row["closeness"] for row in taught)
    return [row for row in taught if row["closeness"] >= least or len(row["ids"]) <= 12]


def draw_examples(
    maker: ExampleMaker,
    taught: list[Row],
    human: list[Row],
    count: int,
    kept_share: float,
    mix: list[Share],
    rng: random.Random,
) -> list[Example]:
    mixed = draw_mix(human, mix, count, rng)
    # Spans hardly matter in a short sentence.
    human = [row for row in mixed or human if len(row["ids"]) > 12 or rng.random() < 0.2]
    # With source text alone, the adapter can at least learn to write a kept span where it belongs.
    human = human or taught
    examples = [maker.with_kept_spans(row) for row in human[: round(count * kept_share)]]
    repairable = [
        row for row in rng.sample(human, len(human)) if row["terms"] and len(row["ids"]) > 8
    ]
    examples += [maker.repair(row) for row in repairable[: round(count * REPAIR_SHARE)]]
    headings = filter(None, map(maker.heading, taught or mixed))
    examples += islice(headings, round(count * HEADING_SHARE))
    commands = filter(None, map(maker.separable_verb, mixed))
    examples += islice(commands, round(count * SEPARABLE_SHARE))
    left = count - len(examples)
    # The rows at the front have given kept spans, so these come from the back.
    rows = mixed[::-1][: round(len(mixed) * left / count)]
    rows += islice(cycle(taught), left - len(rows))
    return examples + list(map(maker.with_terms, rows))


def make_batches(examples: list[Example], rng: random.Random) -> list[list[Example]]:
    """Groups examples of similar length into micro-batches of at most PART_TOKENS."""

    def size(example: Example) -> tuple[int, int]:
        floating = sum(len(each.floating) for each in example.constraints)
        return len(example.source), len(example.target) + floating

    rng.shuffle(examples)
    parts: list[list[Example]] = [[]]
    for example in sorted(examples, key=lambda e: (size(e)[0] // 3, size(e)[1])):
        sizes = [size(e) for e in [*parts[-1], example]]
        padded = len(sizes) * (max(s for s, _ in sizes) + max(t for _, t in sizes))
        if padded > PART_TOKENS and parts[-1]:
            parts.append([])
        parts[-1].append(example)
    rng.shuffle(parts)
    return parts


def make_parts(
    taught: list[Row],
    human: list[Row],
    pieces: Pieces,
    recipe: Recipe,
    args: argparse.Namespace,
    rng: random.Random,
) -> list[list[Example]]:
    """The examples of a run. The rows have the terms that the recipe asks for."""
    taught = without_inventions(taught[: len(taught) - held_out(taught)])
    taught = rng.sample(taught, len(taught))
    maker = ExampleMaker(taught + human, pieces, pieces.prompt(args.prompt), rng, recipe)
    annotated = [row for row in taught if row["terms"]]
    if not annotated and (taught or not args.mix):
        raise SystemExit(f"{args.work}: no terms were found in its text. It takes more sentences")
    if recipe.resample:
        taught = resample(list(map(maker.picked, annotated)), recipe.resample, args.sentences, rng)
    elif recipe.terms == "dictionary":
        taught = annotated
    examples = draw_examples(maker, taught, human, args.sentences, args.kept_share, args.mix, rng)
    return make_batches(examples, rng)


def dictionary_rows(
    taught: list[Row], human: list[Row], pieces: Pieces
) -> tuple[list[Row], list[Row]]:
    rows = with_dictionary_terms(taught + human, pieces)
    return rows[: len(taught)], rows[len(taught) :]


def common_pieces(rows: list[Row]) -> set[int]:
    counts = Counter(piece for row in rows for piece in row["ids"])
    return {piece for piece, _ in counts.most_common(COMMON_PIECES)}


def rate_schedule(step: int, steps: int) -> float:
    """The learning rate's factor: a warm-up, flat for a third of the run, then linear decay."""
    return min((step + 1) / min(WARM_UP, steps / 5), 1.0, 1.5 * (steps - step) / steps)


def start_network(args: argparse.Namespace, recipe: Recipe, seed: int) -> Network:
    torch.set_num_threads(args.threads)
    torch.set_flush_denormal(True)
    torch.manual_seed(seed)
    return Network(args.base, args.products, recipe.has_tags)


def fit(
    network: Network, steps: list[Step], common: set[int], rate: float, work: Path, recipe: Recipe
) -> None:
    """Goes on from the checkpoint in `work`, and leaves trained.safetensors there."""
    optimiser = torch.optim.AdamW(
        network.parameters(), betas=(0.9, 0.98), weight_decay=0, fused=True
    )
    checkpoint, done = work / "checkpoint.pt", 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        if (earlier := saved["recipe"]) != asdict(recipe):
            raise SystemExit(f"{checkpoint}: it was trained with {earlier}. Use another folder")
        network.load_state_dict(saved["network"])
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["done"]

    began, recent = time.monotonic(), []
    for step in range(done, len(steps)):
        optimiser.param_groups[0]["lr"] = rate * rate_schedule(step, len(steps))
        for part in steps[step]:
            # The decoder may copy any piece of the source, so it must learn when not to.
            sources = {piece for example in part for piece in example.source}
            vocabulary = torch.tensor(sorted(common | sources | pieces_of(part)))
            tokens, closing, order = losses(part, score(network, part, vocabulary))
            torch.autograd.backward(tokens + 0.5 * closing + 0.05 * order)
            recent.append([tokens.item(), closing.item(), order.item()])
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        if (step + 1) % 25 == 0 or step + 1 == len(steps):
            means = " ".join(f"{x:.3f}" for x in torch.tensor(recent).mean(0))
            spent, recent = time.monotonic() - began, []
            print(f"{step + 1} of {len(steps)}, {spent:.0f} s: {means}", flush=True)
            with atomic_path(work / "trained.safetensors") as path:
                save_file(network.export(), path)
            state = {"network": network.state_dict(), "optimiser": optimiser.state_dict()}
            with atomic_path(checkpoint) as path:
                torch.save(state | {"done": step + 1, "recipe": asdict(recipe)}, path)


def train(args: argparse.Namespace) -> None:
    pieces, recipe = Pieces(args.base, args.pair), recipe_of(args)
    taught, human = shuffled_rows(args.work)
    if recipe.terms == "dictionary":
        taught, human = dictionary_rows(taught, human, pieces)
    parts = make_parts(taught, human, pieces, recipe, args, random.Random(args.seed))
    steps = [parts[at - args.parts : at] for at in range(args.parts, len(parts) + 1, args.parts)]
    network = start_network(args, recipe, args.seed)
    if args.start_from:
        network.restore(load_file(args.start_from))
    common = common_pieces(taught + draw_mix(human, args.mix, args.sentences, random.Random(1)))
    fit(network, steps or [parts], common, args.rate, args.work, recipe)


def add_run_options(parser: argparse.ArgumentParser) -> None:
    add_base_options(parser)
    parser.add_argument("--sentences", type=positive, default=26000, help="examples to train on")
    parser.add_argument("--kept-share", type=float, default=0.13, help="examples with kept spans")
    parser.add_argument(
        "--mix",
        type=share,
        nargs="+",
        default=[],
        metavar="FILES=SHARE",
        help="translations to learn from in place of the base's, as in 'manuals-*=0.5'",
    )
    parser.add_argument("--rate", type=float, default=1.3e-3)
    parser.add_argument("--threads", type=positive, default=torch.get_num_threads())
    parser.set_defaults(products=torch.float32)
    for name, cpu in (("bfloat16", "a CPU that has it"), ("int8", "any x86 CPU")):
        faster = {"const": getattr(torch, name), "help": f"faster, on {cpu}"}
        parser.add_argument(f"--{name}", dest="products", action="store_const", **faster)
    parser.add_argument("--seed", type=int, default=1)


def add_training_options(parser: argparse.ArgumentParser) -> None:
    add_run_options(parser)
    parser.add_argument(
        "--parts", type=positive, default=2, help=f"of {PART_TOKENS} tokens, a step"
    )
    parser.add_argument("--start-from", type=Path, help="an adapter to train further")
    add_recipe_options(parser)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder that holds annotated.jsonl")
    add_training_options(parser)
    train(parser.parse_args())


if __name__ == "__main__":
    main()
