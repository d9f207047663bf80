"""The translations that a run learns from in place of the base's own, by shares of its examples."""

import argparse
import random
from fnmatch import fnmatch
from itertools import cycle, islice
from typing import TypeAlias

from .corpus import Row

# A pattern of file names, without their endings, and the share of examples from those files.
Share: TypeAlias = tuple[str, float]

# Up to this many rows are drawn for each that is wanted, and the closest translations are used.
CANDIDATES = 3


def share(text: str) -> Share:
    pattern, _, number = text.rpartition("=")
    if not (pattern and 0 < float(number) <= 1):
        raise argparse.ArgumentTypeError("give files and a share up to 1, as in 'manuals-*=0.5'")
    return pattern, float(number)


def draw_mix(human: list[Row], mix: list[Share], count: int, rng: random.Random) -> list[Row]:
    """The shares of `count` rows, shuffled. Rows repeat only where their files run out."""
    if sum(size for _, size in mix) > 1.001:
        raise SystemExit("--mix: the shares add up to more than 1")
    drawn: list[Row] = []
    for pattern, size in mix:
        rows = [row for row in human if fnmatch(row["corpus"], pattern)]
        if not rows:
            raise SystemExit(f"--mix: no file of translations is named {pattern}")
        wanted = round(count * size)
        rows = rng.sample(rows, min(len(rows), CANDIDATES * wanted))
        drawn += islice(cycle(sorted(rows, key=lambda row: row["closeness"], reverse=True)), wanted)
    return rng.sample(drawn, len(drawn))
