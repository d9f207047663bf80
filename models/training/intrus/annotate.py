"""Stage 2: finds the word pairs of each sentence pair that could be entries of a termbase."""

import argparse
import math
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, combinations_with_replacement
from pathlib import Path
from typing import TypeAlias

from .alignment import Floats, align
from .corpus import Row, read_pairs, read_rows, spelt_length, write_rows
from .examples import terms_overlap
from .languages import function_words, plain_words
from .listed import listed_terms
from .options import add_base_options
from .pieces import END, UNKNOWN, Pieces
from .words import GermanWords, Word, german_noun, phrase_lemma, restore_capitals

# Nouns are most of a termbase. Copies are names, codes and numbers. Outside German, where we
# cannot tell a noun, there are only copies, a word, and two words.
WEIGHTS = {"noun": 1.0, "phrase": 1.3, "part": 0.7, "other": 0.3, "copy": 0.35}
WEIGHTS |= {"word": 1.0, "words": 1.3}

# A sentence of fewer words aligns well by chance, so its closeness is marked down.
SHORT = 8
LONGEST_PHRASE = 5

# The first and last source word, the first and last target word, the lemma, and the kind.
Found: TypeAlias = tuple[Word, Word, Word, Word, str, str]


def find_links(forward: Floats, backward: Floats) -> dict[int, int]:
    """Source word to target word, where each is the other's best."""
    return {
        i: int(j)
        for i, j in enumerate(backward.argmax(1))
        if forward[:, j].argmax() == i and forward[i, j] * backward[i, j] > 0.25
    }


def closeness(forward: Floats, backward: Floats) -> float:
    """The share of words that are linked. A free translation would teach the model to invent."""
    words = max(forward.shape)
    return round(len(find_links(forward, backward)) / words * math.sqrt(min(1, words / SHORT)), 2)


def german_terms(
    row: Row,
    source: list[Word],
    target: list[Word],
    forward: Floats,
    backward: Floats,
    skipped: frozenset[str],
) -> Iterator[Found]:
    src, tgt = row["src"], row["tgt"]
    links = find_links(forward, backward)
    for i, j in links.items():
        word, partner = source[i], target[j]
        form = tgt[partner.start : partner.end]
        if word.lemma in skipped or len(form) < 2:
            continue
        in_compound = partner.kind == "modifier" or (j > 0 and target[j - 1].kind == "modifier")
        before = source[i - 1]
        joins = i > 0 and before.lemma not in skipped and before.end + 1 == word.start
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


def plain_terms(
    row: Row,
    source: list[Word],
    target: list[Word],
    forward: Floats,
    backward: Floats,
    skipped: frozenset[str],
) -> Iterator[Found]:
    src, tgt = row["src"], row["tgt"]
    links = find_links(forward, backward)

    def joins(text: str, words: list[Word], at: int) -> bool:
        between = text[words[at - 1].end : words[at].start]
        return at > 0 and words[at - 1].lemma not in skipped and between in ("", " ", "-")

    for i, j in links.items():
        word, partner = source[i], target[j]
        form = tgt[partner.start : partner.end]
        if word.lemma in skipped or partner.lemma in skipped or spelt_length(form) < 2:
            continue
        if form == src[word.start : word.end] and not form.islower():
            yield word, word, partner, partner, form, "copy"
            continue
        is_name = j > 0 and not form.islower()
        yield word, word, partner, partner, form if is_name else partner.lemma, "word"

        # In the Romance languages the head comes first, and a preposition may follow it.
        last = links.get(i - 1, j) if joins(src, source, i) else j
        between = [each.lemma in skipped for each in target[j + 1 : last]]
        rest = tgt[partner.end : target[last].end]
        is_phrase = j < last <= j + 2 and all(between) and re.fullmatch(r"[\w '’-]+", rest)
        if is_phrase and (between or form.lower() == partner.lemma):
            yield source[i - 1], word, partner, target[last], partner.lemma + rest, "words"

        # Two words are taken as they stand, so only where the last is not inflected.
        if not (joins(tgt, target, j) and form.lower() == partner.lemma):
            continue
        phrase = tgt[target[j - 1].start : partner.end]
        if joins(src, source, i) and links.get(i - 1) == j - 1:
            yield source[i - 1], word, target[j - 1], partner, phrase, "words"
        elif forward[i, j - 1] > 0.5:
            yield word, word, target[j - 1], partner, phrase, "words"


def english_terms(
    row: Row,
    source: list[Word],
    target: list[Word],
    forward: Floats,
    backward: Floats,
    skipped: frozenset[str],
) -> Iterator[Found]:
    """Also the phrase pairs that agree with the alignment (Koehn et al. 2003), as they stand."""
    yield from plain_terms(row, source, target, forward, backward, skipped)
    links = find_links(forward, backward)
    # Several English words may translate one compound.
    origins = {j: int(i) for j, i in enumerate(forward.argmax(0)) if forward[i, j] > 0.5}
    ends = [i for i in links if source[i].lemma not in skipped]
    for first, last in combinations_with_replacement(ends, 2):
        own = [j for j, i in origins.items() if first <= i <= last]
        own = [j for j in own if target[j].lemma not in skipped]
        if len(own) < 2 or max(last - first, own[-1] - own[0]) >= LONGEST_PHRASE:
            continue
        head, tail = target[own[0]], target[own[-1]]
        phrase = row["tgt"][head.start : tail.end]
        is_closed = all(first <= origins.get(j, first) <= last for j in range(own[0], own[-1]))
        if is_closed and re.fullmatch(r"[\w '/-]+", phrase):
            yield source[first], source[last], head, tail, phrase, "words"


def piece_spans(row: Row, pieces: Pieces) -> Callable[[int, int], list[int] | None]:
    """From a span of the target's text to the pieces that spell just that, if any do."""
    ends = accumulate(len(pieces.text(piece)) for piece in row["ids"][:-1])
    piece_at = {0: 0} | {end: index + 1 for index, end in enumerate(ends)}

    def find(start: int, end: int) -> list[int] | None:
        start -= start > 0 and row["tgt"][start - 1] == " "
        return [piece_at[start], piece_at[end]] if start in piece_at and end in piece_at else None

    return find


def target_text(ids: list[int], pieces: Pieces) -> str | None:
    """None if the base cannot spell it."""
    text = "".join(map(pieces.text, ids))
    if pieces.writes_unknown:
        return restore_capitals(text)
    return None if UNKNOWN in ids else text


def annotate(rows: list[Row], pieces: Pieces) -> Iterator[Row]:
    for row in rows:
        row["tgt"] = target_text(row["ids"], pieces)
    rows = [row for row in rows if row["tgt"]]
    sources = [plain_words(row["src"], pieces.source_language, pieces) for row in rows]
    skipped = function_words(pieces.source_language, (w.lemma for s in sources for w in s))
    if pieces.target_language == "de":
        german_words = GermanWords(row["tgt"] for row in rows)
        targets, find_terms = [german_words(row["tgt"]) for row in rows], german_terms
    else:
        targets = [plain_words(row["tgt"], pieces.target_language, pieces) for row in rows]
        skipped |= function_words(pieces.target_language, (w.lemma for t in targets for w in t))
        find_terms = english_terms if pieces.target_language == "en" else plain_terms
    worded = [each for each in zip(rows, sources, targets, strict=True) if all(each)]
    if not worded:
        raise SystemExit("No sentence has a translation that the base can spell.")
    counts = Counter(word.lemma for _, source, _ in worded for word in source)
    lemmas = [([w.lemma for w in s], [w.lemma.lower() for w in t]) for _, s, t in worded]
    for (row, source, target), matrices in zip(worded, align(lemmas), strict=True):
        pieces_at = piece_spans(row, pieces)
        row["terms"] = []
        for term in row.pop("listed", []):
            if place := pieces_at(*term["target"]):
                is_inflected = row["tgt"][slice(*term["target"])].lower() != term["lemma"].lower()
                row["terms"].append(term | {"target": place, "inflected": is_inflected})
        listed = list(row["terms"])
        row["closeness"] = 1.0 if listed else closeness(*matrices)
        for first, last, head, tail, lemma, kind in find_terms(
            row, source, target, *matrices, skipped
        ):
            term = {
                "source": [first.start, last.end],
                "target": pieces_at(head.start, tail.end),
                "lemma": lemma,
                "kind": kind,
                "inflected": row["tgt"][head.start : tail.end].lower() != lemma.lower(),
                "weight": round(WEIGHTS[kind] / math.log(8 + counts[last.lemma]), 4),
            }
            if term["target"] and not any(terms_overlap(term, other) for other in listed):
                row["terms"].append(term)
        yield row


def human_rows(data: Path, pair: str, pieces: Pieces) -> Iterator[Row]:
    for corpus, is_reversed, pairs in read_pairs(data, pair):
        for source, target, *terms in pairs:
            if 0.5 < spelt_length(target) / spelt_length(source) < 2:
                ids = [*pieces.encode(f" {target}"), END]
                spelt = target_text(ids, pieces) or ""
                listed = listed_terms("".join(terms), source, spelt, is_reversed, pieces)
                yield {"src": source, "ids": ids, "corpus": corpus, "listed": list(listed)}


def annotate_folder(args: argparse.Namespace, more: Sequence[Path] = ()) -> None:
    """A run that learns from a `--mix` alone needs no translations by the base."""
    pieces = Pieces(args.base, args.pair)
    args.work.mkdir(parents=True, exist_ok=True)
    taught = args.work / "taught.jsonl"
    rows = list(read_rows(taught)) if taught.exists() else []
    for folder in (args.data, *more):
        rows += human_rows(folder, args.pair, pieces)
    write_rows(args.work / "annotated.jsonl", annotate(rows, pieces))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of training text")
    parser.add_argument("work", type=Path, help="the folder that holds taught.jsonl")
    add_base_options(parser)
    parser.add_argument("--more", type=Path, nargs="+", default=[], help="other folders like DATA")
    args = parser.parse_args()
    annotate_folder(args, args.more)


if __name__ == "__main__":
    main()
