"""Training text: which sentences are drawn from a data folder, and the rows kept between stages."""

import gzip
import json
import random
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import regex

Row = dict[str, Any]

MAX_WORDS = 32
# How many of the base's likeliest pieces a row keeps for each step.
SOFT_TARGETS = 12
# The letters of scripts that put no spaces between words.
UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}"
UNSPACED_LETTER = regex.compile(f"[{UNSPACED}]")

# Shares of the teacher's sentences, where the data folder has all these files. Manuals and
# interface text weigh more than their size, since that is where termbases are used.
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


def _is_short(text: str) -> bool:
    return 0 < len(text.split()) <= MAX_WORDS and (
        text.isascii() or len(UNSPACED_LETTER.findall(text)) <= 2 * MAX_WORDS
    )


def spelt_length(text: str) -> int:
    """A Chinese character says about as much as three letters."""
    return len(text) + (0 if text.isascii() else 2 * len(UNSPACED_LETTER.findall(text)))


def read_columns(path: Path, is_reversed: bool = False) -> list[list[str]]:
    """The lines of a text or TSV file, perhaps gzipped, whose source is short enough."""
    try:
        with (gzip.open if path.suffix == ".gz" else open)(
            path, "rt", encoding="utf-8-sig"
        ) as file:
            rows = [line.rstrip("\n").split("\t") for line in file]
    except (OSError, EOFError, UnicodeError) as error:
        raise SystemExit(f"{path}: it cannot be read as UTF-8 text ({error})") from None
    for line, row in enumerate(rows, 1):
        if ".tsv" in path.suffixes and len(row) not in (2, 3) and "".join(row).strip():
            raise SystemExit(f"{path}, line {line}: expected two texts with a tab between them")
    rows = [[*row[:2][::-1], *row[2:]] for row in rows] if is_reversed else rows
    return [row for row in rows if _is_short(row[0])]


def _files(folder: Path, kind: str) -> list[Path]:
    return sorted([*folder.glob(f"*.{kind}"), *folder.glob(f"*.{kind}.gz")])


def read_pairs(data: Path, pair: str) -> Iterator[tuple[str, bool, list[list[str]]]]:
    """Each file of translations: its name, whether it was turned round, and its rows."""
    source, target = pair.split("-")
    for folder in (pair, f"{target}-{source}"):
        for path in _files(data / folder, "tsv"):
            yield path.name.split(".")[0], folder != pair, read_columns(path, folder != pair)


def _draw_evenly(data: Path, pair: str, count: int, rng: random.Random) -> list[str]:
    """As many from each file, and more from the others where one runs out."""
    language = pair.split("-")[0]
    texts = [*_files(data / language, "txt"), *_files(data / pair, "txt")]
    files = [*map(read_columns, texts), *(rows for _, _, rows in read_pairs(data, pair))]
    sources: list[str] = []
    for done, rows in enumerate(sorted(files, key=len)):
        share = (count - len(sources)) // (len(files) - done)
        sources += [row[0] for row in rng.sample(rows, min(len(rows), share))]
    if not sources:
        raise SystemExit(f"{data}: it has no sentences in {language}/*.txt or {pair}/*.tsv")
    return sources


def draw_sources(data: Path, pair: str, count: int, rng: random.Random) -> list[str]:
    shares = {data / name.format(pair=pair): share for name, share in SHARES.items()}
    sources: list[str] = []
    if pair.startswith("en-") and all(path.exists() for path in shares):
        for path, share in shares.items():
            rows = read_columns(path)
            sources += [row[0] for row in rng.sample(rows, min(len(rows), round(count * share)))]
    else:
        sources = _draw_evenly(data, pair, count, rng)
    rng.shuffle(sources)
    return sources


@contextmanager
def atomic_path(path: Path) -> Iterator[Path]:
    """Yields a temporary path that then replaces `path`, so no half-written file is left."""
    temporary = path.with_name(f"{path.name}.new")
    yield temporary
    temporary.replace(path)


def read_rows(path: Path) -> Iterator[Row]:
    if not path.is_file():
        raise SystemExit(f"{path}: there is no such file")
    with path.open(encoding="utf-8") as lines:
        yield from map(json.loads, lines)


def write_rows(path: Path, rows: Iterable[Row]) -> None:
    with atomic_path(path) as temporary, temporary.open("w", encoding="utf-8") as out:
        for row in rows:
            out.write(json.dumps(row, ensure_ascii=False) + "\n")
