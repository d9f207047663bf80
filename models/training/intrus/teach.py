"""Stage 1: the base model translates the training text, and its likeliest pieces are kept."""

import argparse
import random
import shutil
import zlib
from pathlib import Path

from .base import is_marian
from .corpus import draw_sources, read_rows, write_rows
from .options import add_base_options, positive
from .pieces import END, Pieces
from .teachers import marian_teacher, t5_teacher

CHUNK = 256
SENTENCES = 32000


def teach(args: argparse.Namespace, sentences: int) -> None:
    """Keeps each chunk as it is done, and after a break translates only the others."""
    pieces = Pieces(args.base, args.pair)
    prompt = pieces.prompt(args.prompt)
    sources = draw_sources(args.data, args.pair, sentences, random.Random(1))
    sources.sort(key=lambda source: len(pieces.encode_source(f" {source}")))
    folder = args.work / "taught"
    folder.mkdir(parents=True, exist_ok=True)
    if is_marian(args.base):
        translate = marian_teacher(args.base, args.threads)
    else:
        translate = t5_teacher(args.base, pieces, args.work, args.threads)
    paths = []
    for start in range(0, len(sources), CHUNK):
        chunk = sources[start : start + CHUNK]
        checksum = zlib.crc32(repr((args.base, prompt, chunk)).encode())
        paths.append(folder / f"{start}-{checksum}.jsonl")
        if not paths[-1].exists():
            rows = translate([[*pieces.encode_source(f" {prompt} {text}"), END] for text in chunk])
            pairs = zip(chunk, rows, strict=True)
            write_rows(paths[-1], ({"src": text} | row for text, row in pairs if row))
            print(f"{start + len(chunk)} of {len(sources)}", flush=True)
    write_rows(args.work / "taught.jsonl", (row for path in paths for row in read_rows(path)))
    shutil.rmtree(folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of training text")
    parser.add_argument("work", type=Path, help="a folder for intermediate files")
    add_base_options(parser)
    parser.add_argument("--sentences", type=positive, default=SENTENCES)
    parser.add_argument("--threads", type=positive, default=2)
    args = parser.parse_args()
    teach(args, args.sentences)


if __name__ == "__main__":
    main()
