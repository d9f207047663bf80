"""Word alignment: IBM model 1 with a prior for the diagonal, in both directions."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

ROUNDS = 5
DIAGONAL = 2.0
NULL_WEIGHT = 2e-3

Floats: TypeAlias = NDArray[np.float64]
Ints: TypeAlias = NDArray[np.int64]


def _posteriors(pair: Ints, given: Ints, slot: Ints, prior: Floats) -> Floats:
    """For each cell, the probability that the word in `slot` was produced by the word `given`."""
    given_of_pair = np.zeros(pair.max() + 1, dtype=np.int64)
    given_of_pair[pair] = given
    table = np.ones(len(given_of_pair))
    for _ in range(ROUNDS):
        weight = table[pair] * prior
        posterior: Floats = weight / (np.bincount(slot, weight) + NULL_WEIGHT)[slot]
        counts = np.bincount(pair, posterior)
        # The constant keeps a rare word from claiming every word beside it.
        table = counts / (np.bincount(given_of_pair, counts)[given_of_pair] + 2.0)
    return posterior


def align(sentences: list[tuple[list[str], list[str]]]) -> list[tuple[Floats, Floats]]:
    """Two [source word, target word] matrices a sentence: p(source | target) and its reverse."""
    ids: dict[str, int] = {}
    cells: list[Ints] = []
    priors: list[Floats] = []
    seen = np.zeros(2, dtype=np.int64)
    for sides in sentences:
        source, target = (np.array([ids.setdefault(w, len(ids)) for w in side]) for side in sides)
        i, j = (axis.ravel() for axis in np.indices((len(source), len(target))))
        cells.append(np.stack([source[i], target[j], seen[0] + i, seen[1] + j]))
        priors.append(np.exp(-DIAGONAL * abs((i + 0.5) / len(source) - (j + 0.5) / len(target))))
        seen += (len(source), len(target))
    source, target, source_slot, target_slot = np.concatenate(cells, axis=1)
    pair = np.unique(source * len(ids) + target, return_inverse=True)[1]
    prior = np.concatenate(priors)
    cuts = np.cumsum([len(cell) for cell in priors])[:-1]
    forward = np.split(_posteriors(pair, source, target_slot, prior), cuts)
    backward = np.split(_posteriors(pair, target, source_slot, prior), cuts)
    return [
        (f.reshape(len(s), len(t)), b.reshape(len(s), len(t)))
        for f, b, (s, t) in zip(forward, backward, sentences, strict=True)
    ]
