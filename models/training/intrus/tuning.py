"""How likely an adapter finds the human translations of SAP's tuning rows, given their terms."""

import random
import re
from pathlib import Path

import numpy as np
import torch

from .alignment import Floats
from .annotate import piece_spans, target_text
from .corpus import MAX_WORDS, Row, read_rows
from .examples import Example, ExampleMaker, terms_overlap
from .network import Network
from .pieces import END, Pieces
from .recipe import Recipe
from .scoring import pieces_of, score

# The set that bench/test-sets.ts calls sap-tuning. Its other rows are a test set.
FILE = "eval/sap-term-ende/test.ende.jsonl"
BATCH = 12
RESAMPLES = 2000


def _find(lemma: str, text: str) -> tuple[int, int] | None:
    """A term that stands in the text just once, as a word of its own, perhaps with an ending."""
    found = list(re.finditer(rf"(?<![\w-]){re.escape(lemma)}\w{{0,3}}(?![\w-])", text, re.I))
    return found[0].span() if len(found) == 1 else None


def tuning_rows(data: Path, pieces: Pieces) -> list[Row]:
    """Those of a length that is trained on, and of whose terms at least one can be located."""
    rows = []
    for each in read_rows(data / FILE):
        ids = [*pieces.encode(f" {each['ref']}"), END]
        row: Row = {"src": each["src"], "ids": ids, "tgt": target_text(ids, pieces), "terms": []}
        if each["in_wmt25"] or not row["tgt"] or len(row["src"].split()) > MAX_WORDS:
            continue
        for term in sorted(each["terms"], key=lambda term: -len(term["src"])):
            source, form = _find(term["src"], row["src"]), _find(term["tgt"], row["tgt"])
            target = form and piece_spans(row, pieces)(*form)
            spans = {"source": source, "target": target}
            if source and target and not any(terms_overlap(spans, other) for other in row["terms"]):
                row["terms"].append(spans | {"lemma": term["tgt"]})
        row["terms"].sort(key=lambda term: term["source"])
        rows += [row] if row["terms"] else []
    return sorted(rows, key=lambda row: len(row["ids"]))


def _sums(example: Example, loss: list[float]) -> list[list[float]]:
    of_terms = [x for each in example.constraints for x in loss[each.start : each.end]]
    return [[sum(loss), len(loss)], [sum(of_terms), len(of_terms)]]


@torch.no_grad()
def measure(
    network: Network, rows: list[Row], pieces: Pieces, prompt: str, recipe: Recipe, common: set[int]
) -> Floats:
    """[row, (all pieces, the terms' pieces), (summed loss, count)], with the reference forced."""
    maker = ExampleMaker([], pieces, prompt, random.Random(1), recipe)
    examples = [maker.with_all_terms(row) for row in rows]
    vocabulary = torch.tensor(sorted(common | pieces_of(examples)))
    sums = []
    for start in range(0, len(examples), BATCH):
        batch = examples[start : start + BATCH]
        scores = score(network, batch, vocabulary)
        columns = scores.column[[piece for example in batch for piece in example.target]]
        loss = -scores.log_p.gather(1, columns[:, None])[:, 0]
        by_example = loss.split([len(example.target) for example in batch])
        sums += [_sums(e, own.tolist()) for e, own in zip(batch, by_example, strict=True)]
    return np.array(sums)


def mean_loss(sums: Floats) -> Floats:
    """[..., row, measure, (summed loss, count)] → [..., measure]"""
    total = sums.sum(-3)
    return total[..., 0] / total[..., 1]


def paired_interval(sums: Floats, baseline: Floats) -> Floats:
    """[(low, high), measure]: the 95% bootstrap interval of the difference, resampling rows."""
    drawn = np.random.default_rng(1).integers(len(sums), size=(RESAMPLES, len(sums)))
    return np.quantile(mean_loss(sums[drawn]) - mean_loss(baseline[drawn]), [0.025, 0.975], axis=0)
