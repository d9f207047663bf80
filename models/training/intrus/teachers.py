"""Greedy translation by a base model, with its likeliest pieces at each step."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeAlias

import ctranslate2
import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor
from transformers import MarianModel, logging

from .corpus import SOFT_TARGETS, Row, atomic_path
from .pieces import END, START, UNKNOWN, Pieces, marian_vocabularies
from .weights import HEAD_BIAS, MASKED, OWN_HEAD, read_weights

BATCH = 64

# From the pieces of sources, shortest first, to a row for each; None where no end was reached.
Teacher: TypeAlias = Callable[[list[list[int]]], Iterator[Row | None]]


def _row(ids: list[int], soft_ids: Tensor, soft_p: Tensor) -> Row:
    rounded = soft_p.double().round(decimals=4)
    return {"ids": ids, "soft_ids": soft_ids.tolist(), "soft_p": rounded.tolist()}


def t5_teacher(base: str, pieces: Pieces, work: Path, threads: int) -> Teacher:
    converted = work / "ctranslate2"
    if not converted.exists():
        with atomic_path(converted) as temporary:
            converter = ctranslate2.converters.TransformersConverter(base)
            converter.convert(str(temporary), quantization="int8", force=True)
    translator = ctranslate2.Translator(str(converted), inter_threads=threads, intra_threads=1)
    torch.set_num_threads(1)
    id_of = {name: at for at, name in enumerate(pieces.names)}

    def translate(sources: list[list[int]]) -> Iterator[Row | None]:
        for result in translator.translate_batch(
            [[pieces.names[piece] for piece in source] for source in sources],
            beam_size=1,
            max_batch_size=BATCH,
            max_decoding_length=2 * len(sources[-1]),
            return_end_token=True,
            return_logits_vocab=True,
        ):
            ids = [id_of.get(name, UNKNOWN) for name in result.hypotheses[0]]
            logits = torch.from_numpy(np.stack([np.asarray(step) for step in result.logits[0]]))
            likeliest = logits.reshape(len(ids), -1).softmax(-1).topk(SOFT_TARGETS)
            yield _row(ids, likeliest.indices, likeliest.values) if ids[-1] == END else None

    return translate


def marian_teacher(base: str, threads: int) -> Teacher:
    """The stacks are transformers'. The output layer is ours, which has the pieces in our order."""
    torch.set_num_threads(threads)
    # It would report the output layer as unused, and the positions, which it computes, as missing.
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    model = MarianModel.from_pretrained(base, dtype=torch.float32).eval()
    longest = model.config.max_position_embeddings
    source, target = marian_vocabularies(base)
    weights = read_weights(base)
    head, bias = (weights[name][: len(target.rows)] for name in (OWN_HEAD, HEAD_BIAS))
    bias[[START, UNKNOWN]] = MASKED
    read = torch.tensor(target.rows + ([] if source is target else source.rows))
    read[END] = source.rows[END]
    written = torch.tensor(target.rows)

    @torch.no_grad()
    def translate_batch(sources: list[list[int]]) -> list[Row | None]:
        ids = torch.nn.utils.rnn.pad_sequence([torch.tensor(s[:longest]) for s in sources], True)
        mask = ids != START
        memory = model.encoder(input_ids=read[ids] * mask, attention_mask=mask)
        last, cache = torch.full((len(ids), 1), START), None
        steps: list[torch.return_types.topk] = []
        ended = torch.zeros(len(ids), dtype=torch.bool)
        while not ended.all() and len(steps) < min(2 * ids.shape[1] + 8, longest):
            out = model(
                encoder_outputs=memory,
                attention_mask=mask,
                decoder_input_ids=written[last],
                past_key_values=cache,
                use_cache=True,
            )
            logits = F.linear(out.last_hidden_state[:, 0], head, bias)
            steps.append(logits.softmax(-1).topk(SOFT_TARGETS))
            last, cache = steps[-1].indices[:, :1], out.past_key_values
            ended |= last[:, 0] == END
        soft_p, soft_ids = (torch.stack(part, 1) for part in zip(*steps, strict=True))
        rows: list[Row | None] = [None] * len(sources)
        for at, best in enumerate(soft_ids[:, :, 0].tolist()):
            if END in best and len(sources[at]) <= longest:
                length = best.index(END) + 1
                rows[at] = _row(best[:length], soft_ids[at, :length], soft_p[at, :length])
        return rows

    def translate(sources: list[list[int]]) -> Iterator[Row | None]:
        for start in range(0, len(sources), BATCH):
            yield from translate_batch(sources[start : start + BATCH])

    return translate
