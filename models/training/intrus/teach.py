"""Stage 1: the base model translates the training text, and its doubts are kept as soft targets."""

import argparse
import random
from collections.abc import Iterator
from pathlib import Path

import ctranslate2
import numpy as np
import torch
from huggingface_hub import hf_hub_download
from sentencepiece import SentencePieceProcessor

from .corpus import Row, draw_sources, write_rows

SOFT_TARGETS = 12
CHUNK = 256


def translate(base: str, prompt: str, sources: list[str], work: Path) -> Iterator[Row]:
    """Greedy translations, with the likeliest pieces at each step and their probabilities."""
    converted = work / "ctranslate2"
    if not converted.exists():
        converter = ctranslate2.converters.TransformersConverter(base)
        converter.convert(str(converted), quantization="int8")
    pieces = SentencePieceProcessor(model_file=hf_hub_download(base, "spiece.model"))
    translator = ctranslate2.Translator(str(converted), inter_threads=2, intra_threads=1)
    torch.set_num_threads(1)
    sources = sorted(sources, key=lambda source: len(pieces.encode(source)))
    for start in range(0, len(sources), CHUNK):
        chunk = sources[start : start + CHUNK]
        inputs = [[*pieces.encode(f"{prompt} {text}", out_type=str), "</s>"] for text in chunk]
        results = translator.translate_batch(
            inputs,
            beam_size=1,
            max_batch_size=64,
            max_decoding_length=2 * len(inputs[-1]),
            return_end_token=True,
            return_logits_vocab=True,
        )
        for source, result in zip(chunk, results, strict=True):
            ids = pieces.piece_to_id(result.hypotheses[0])
            if ids[-1] != pieces.eos_id():
                continue
            logits = torch.from_numpy(np.stack([np.asarray(step) for step in result.logits[0]]))
            likeliest = logits.reshape(len(ids), -1).softmax(-1).topk(SOFT_TARGETS)
            yield {
                "src": source,
                "ids": ids,
                "soft_ids": likeliest.indices.tolist(),
                "soft_p": likeliest.values.double().round(decimals=4).tolist(),
            }
        print(f"{start + len(chunk)} of {len(sources)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of training text")
    parser.add_argument("work", type=Path, help="a folder for intermediate files")
    parser.add_argument("--base", default="google-t5/t5-small")
    parser.add_argument("--pair", default="en-de")
    parser.add_argument("--prompt", default="translate English to German:")
    parser.add_argument("--sentences", type=int, default=32000)
    args = parser.parse_args()
    args.work.mkdir(parents=True, exist_ok=True)
    sources = draw_sources(args.data, args.pair, args.sentences, random.Random(1))
    write_rows(args.work / "taught.jsonl", translate(args.base, args.prompt, sources, args.work))


if __name__ == "__main__":
    main()
