"""Times CTranslate2 int8 on a T5, once for each of the given settings."""

import json
import sys
import time
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
from ctranslate2.specs import TransformerSpec
from safetensors.numpy import load_file
from sentencepiece import SentencePieceProcessor


def convert(base: Path, shape: dict[str, int], pieces: SentencePieceProcessor, out: Path) -> None:
    """What CTranslate2's own converter does for T5, without its need for PyTorch."""
    weights = load_file(base / "model.safetensors")
    spec = TransformerSpec.from_config(
        shape["layers"], shape["heads"], relative_attention_bias=True, rms_norm=True
    )

    def fill(linears: list[Any], layer: str, groups: list[str]) -> None:
        for linear, group in zip(linears, groups, strict=True):
            linear.weight = np.concatenate([weights[f"{layer}.{x}.weight"] for x in group.split()])

    for name, stack in (("encoder", spec.encoder), ("decoder", spec.decoder)):
        embeddings = stack.embeddings[0] if name == "encoder" else stack.embeddings
        embeddings.weight, stack.scale_embeddings = weights["shared.weight"], False
        stack.layer_norm.gamma = weights[f"{name}.final_layer_norm.weight"]
        bias = weights[f"{name}.block.0.layer.0.SelfAttention.relative_attention_bias.weight"]
        for index, layer in enumerate(stack.layer):
            block = f"{name}.block.{index}.layer"
            parts = [layer.self_attention, *([layer.attention] if name == "decoder" else [])]
            for at, part in enumerate([*parts, layer.ffn]):
                part.layer_norm.gamma = weights[f"{block}.{at}.layer_norm.weight"]
            for part in parts:
                part.queries_scale = 1.0
            layer.self_attention.relative_attention_bias = bias
            layer.self_attention.relative_attention_max_distance = np.int32(128)
            fill(layer.self_attention.linear, f"{block}.0.SelfAttention", ["q k v", "o"])
            if name == "decoder":
                fill(layer.attention.linear, f"{block}.1.EncDecAttention", ["q", "k v", "o"])
            feed_forward = [layer.ffn.linear_0, layer.ffn.linear_1]
            fill(feed_forward, f"{block}.{len(parts)}.DenseReluDense", ["wi", "wo"])
    spec.decoder.projection.weight = weights["shared.weight"]
    spec.decoder.scale_outputs = shape["width"] ** -0.5

    tokens = [pieces.id_to_piece(piece) for piece in range(pieces.get_piece_size())]
    tokens += [f"<extra_{piece}>" for piece in range(len(tokens), len(weights["shared.weight"]))]
    spec.register_source_vocabulary(tokens)
    spec.register_target_vocabulary(tokens)
    spec.config.bos_token = spec.config.decoder_start_token = "<pad>"
    spec.validate()
    spec.optimize(quantization="int8")
    out.mkdir(parents=True, exist_ok=True)
    spec.save(str(out))


def main() -> None:
    question = json.load(sys.stdin)
    base, converted = Path(question["base"]), Path(question["converted"])
    pieces = SentencePieceProcessor(model_file=str(base / "spiece.model"))
    if not (converted / "model.bin").exists():
        convert(base, question["shape"], pieces, converted)
    runs = []
    for settings in question["settings"]:
        translator = ctranslate2.Translator(
            str(converted), inter_threads=settings["workers"], intra_threads=settings["threads"]
        )
        translator.translate_batch([["</s>"]] * 4, max_batch_size=1, max_decoding_length=4)
        began = time.perf_counter()
        texts = [f"{question['prompt']} {text}" for text in question["sentences"]]
        results = translator.translate_batch(
            [[*tokens, "</s>"] for tokens in pieces.encode(texts, out_type=str)],
            beam_size=question["beam"],
            max_batch_size=settings["batch"],
        )
        outputs = [pieces.decode(result.hypotheses[0]) for result in results]
        runs.append({"seconds": time.perf_counter() - began, "outputs": outputs})
    json.dump(runs, sys.stdout)


if __name__ == "__main__":
    main()
