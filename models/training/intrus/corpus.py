"""Training text: which sentences are drawn from a data folder, and the rows kept between stages."""

import gzip
import json
import random
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

Row = dict[str, Any]

MAX_WORDS = 32

# Shares of the teacher's sentences. Manuals and interface text weigh more than their size,
# since that is where termbases are used.
SHARES = {
    "en/europarl.txt.gz": 0.14,
    "en/eurlex.txt.gz": 0.10,
    "en/medquad.txt.gz": 0.08,
    "en/python-docs.txt.gz": 0.12,
    "en/django-docs.txt.gz": 0.14,
    "en/wikipedia-mlqe.txt.gz": 0.16,
    "en/tico19.txt.gz": 0.03,
    "{pair}/ntrex.tsv.gz": 0.04,
    "{pair}/godot-ui.tsv.gz": 0.06,
    "{pair}/opus-it.tsv.gz": 0.05,
    "{pair}/tatoeba.tsv.gz": 0.08,
}


def read_columns(path: Path) -> list[list[str]]:
    """The lines of a gzipped text or TSV file whose source has at most MAX_WORDS words."""
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        rows = [line.rstrip("\n").split("\t") for line in lines]
    return [row for row in rows if 0 < len(row[0].split()) <= MAX_WORDS]


def draw_sources(data: Path, pair: str, count: int, rng: random.Random) -> list[str]:
    sources: list[str] = []
    for name, share in SHARES.items():
        rows = read_columns(data / name.format(pair=pair))
        sources += [row[0] for row in rng.sample(rows, min(len(rows), round(count * share)))]
    rng.shuffle(sources)
    return sources


def read_rows(path: Path) -> Iterator[Row]:
    with path.open(encoding="utf-8") as lines:
        yield from map(json.loads, lines)


def write_rows(path: Path, rows: Iterable[Row]) -> None:
    with path.open("w", encoding="utf-8") as out:
        for row in rows:
            out.write(json.dumps(row, ensure_ascii=False) + "\n")
