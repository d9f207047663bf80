"""Stage 2: finds the word pairs of each sentence pair that could be entries of a termbase."""

import argparse
import math
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path

from .alignment import Floats, align
from .corpus import Row, read_columns, read_rows, write_rows
from .pieces import END, Pieces
from .words import GermanWords, Word, english_words, german_noun, phrase_lemma, restore_capitals

FUNCTION_WORDS = frozenset(
    """
    a about after all also an and another any as at be because before between both but by can
    could do each every for from have he her here his how i if in into it its many may more most
    much must my no not of on one only or other our out s shall she should so some such t than
    that the their them then there these they this those through to under up very we what when
    where whether which while who why will with within without would you your
    """.split()
)
# Nouns are most of a termbase. Copies are names, codes and numbers.
WEIGHTS = {"noun": 1.0, "phrase": 1.3, "part": 0.7, "other": 0.3, "copy": 0.35}


def find_links(forward: Floats, backward: Floats) -> dict[int, int]:
    """Source word to target word, where each is the other's best."""
    return {
        i: int(j)
        for i, j in enumerate(backward.argmax(1))
        if forward[:, j].argmax() == i and forward[i, j] * backward[i, j] > 0.25
    }


def find_terms(
    row: Row, source: list[Word], target: list[Word], forward: Floats, backward: Floats
) -> Iterator[tuple[Word, Word, Word, Word, str, str]]:
    """The first and last source word, the first and last target word, the lemma, and the kind."""
    src, tgt = row["src"], row["tgt"]
    links = find_links(forward, backward)
    for i, j in links.items():
        word, partner = source[i], target[j]
        form = tgt[partner.start : partner.end]
        if word.lemma in FUNCTION_WORDS or len(form) < 2:
            continue
        in_compound = partner.kind == "modifier" or (j > 0 and target[j - 1].kind == "modifier")
        before = source[i - 1]
        joins = i > 0 and before.lemma not in FUNCTION_WORDS and before.end + 1 == word.start
        if form == src[word.start : word.end] and not german_noun(form):
            yield word, word, partner, partner, form, "copy"
        elif partner.kind == "other":
            yield word, word, partner, partner, partner.lemma, "other"
        elif joins and not in_compound and backward[i - 1, j] > 0.5:
            yield before, word, partner, partner, partner.lemma, "phrase"
        else:
            yield word, word, partner, partner, partner.lemma, "part" if in_compound else "noun"

        if not (joins and partner.kind == "noun" and links.get(i - 1) == j - 1):
            continue
        first = target[j - 1]
        between = tgt[first.start : partner.start]
        if first.kind == "modifier":
            yield before, word, first, partner, between + partner.lemma.lower(), "phrase"
        elif between.endswith("-"):
            yield before, word, first, partner, between + partner.lemma, "phrase"
        elif lemma := phrase_lemma(between.strip(), form):
            yield before, word, first, partner, lemma, "phrase"


def annotate(rows: list[Row], pieces: Pieces) -> Iterator[Row]:
    for row in rows:
        row["tgt"] = restore_capitals("".join(map(pieces.text, row["ids"])))
    rows = [row for row in rows if row["tgt"]]
    german_words = GermanWords(row["tgt"] for row in rows)
    worded = [(row, english_words(row["src"]), german_words(row["tgt"])) for row in rows]
    worded = [(row, source, target) for row, source, target in worded if source and target]
    counts = Counter(word.lemma for _, source, _ in worded for word in source)
    lemmas = [([w.lemma for w in s], [w.lemma.lower() for w in t]) for _, s, t in worded]
    for (row, source, target), matrices in zip(worded, align(lemmas), strict=True):
        ends = accumulate(len(pieces.text(piece)) for piece in row["ids"][:-1])
        piece_at = {0: 0} | {end: index + 1 for index, end in enumerate(ends)}
        row["terms"] = []
        for first, last, head, tail, lemma, kind in find_terms(row, source, target, *matrices):
            start = head.start - (row["tgt"][head.start - 1] == " ")
            if start in piece_at and tail.end in piece_at:
                rarity = 1 / math.log(8 + counts[last.lemma])
                row["terms"].append(
                    {
                        "source": [first.start, last.end],
                        "target": [piece_at[start], piece_at[tail.end]],
                        "lemma": lemma,
                        "kind": kind,
                        "weight": round(WEIGHTS[kind] * rarity, 4),
                    }
                )
        yield row


def human_rows(folder: Path, pieces: Pieces) -> Iterator[Row]:
    for path in sorted(folder.glob("*.tsv.gz")):
        for source, target in read_columns(path):
            ids = [*pieces.encode(f" {' '.join(target.split())}"), END]
            if 0.5 < len(target) / len(source) < 2:
                yield {"src": source, "ids": ids, "corpus": path.name.split(".")[0]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of training text")
    parser.add_argument("work", type=Path, help="the folder that holds taught.jsonl")
    parser.add_argument("--base", default="google-t5/t5-small")
    parser.add_argument("--pair", default="en-de")
    args = parser.parse_args()
    pieces = Pieces(args.base)
    rows = [*read_rows(args.work / "taught.jsonl"), *human_rows(args.data / args.pair, pieces)]
    write_rows(args.work / "annotated.jsonl", annotate(rows, pieces))


if __name__ == "__main__":
    main()
