"""Lingua Custodia's dictionary, found in parallel text without supervision (Liu et al. 2023, 2.1).

It has the n-grams that stand unchanged on both sides of a pair, and the whole pairs that stand
inside another pair. Entries are surface forms. Where the paper truecases, we ignore case.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

from .annotate import piece_spans
from .corpus import Row
from .languages import function_words, word_spans
from .pieces import Pieces

LONGEST_NGRAM = 5

Phrase: TypeAlias = tuple[str, ...]
Entry: TypeAlias = tuple[Phrase, Phrase]


@dataclass(frozen=True)
class Tokens:
    """Words and punctuation marks."""

    texts: Phrase
    spans: list[tuple[int, int]]


def tokenise(text: str, language: str, pieces: Pieces) -> Tokens:
    spans, done = [], 0
    for start, end in [*word_spans(text, language, pieces), (len(text), len(text))]:
        spans += [(at, at + 1) for at in range(done, start) if not text[at].isspace()]
        spans.append((start, end))
        done = end
    return Tokens(tuple(text[start:end].lower() for start, end in spans[:-1]), spans[:-1])


def _places(phrase: Phrase, text: Phrase) -> list[int]:
    return [
        at
        for at, word in enumerate(text)
        if word == phrase[0] and text[at:][: len(phrase)] == phrase
    ]


class _Index:
    def __init__(self, entries: set[Entry]) -> None:
        self._targets: dict[Phrase, list[Phrase]] = defaultdict(list)
        for source, target in sorted(entries):
            self._targets[source].append(target)
        self._beginnings = {s[: at + 1] for s in self._targets for at in range(len(s))}

    def matches(self, source: Phrase, target: Phrase) -> Iterator[tuple[Entry, int, int]]:
        """The entries of which both sides stand in a pair, and where. Repeats pair off in order."""
        for start in range(len(source)):
            for end in range(start + 1, len(source) + 1):
                phrase = source[start:end]
                if phrase not in self._beginnings:
                    break
                for partner in self._targets.get(phrase, []):
                    earlier = _places(phrase, source).index(start)
                    for place in _places(partner, target)[earlier : earlier + 1]:
                        yield (phrase, partner), start, place


def invariable_ngrams(pairs: list[Entry], stop_words: frozenset[str]) -> set[Entry]:
    """More than half of an entry's tokens are neither stop words nor punctuation."""
    found: set[Entry] = set()
    for source, target in pairs:
        for start in range(len(source)):
            for end in range(start + 1, min(start + LONGEST_NGRAM, len(source)) + 1):
                ngram = source[start:end]
                if ngram[-1] not in target or not _places(ngram, target):
                    break
                content = sum(word[0].isalnum() and word not in stop_words for word in ngram)
                if 2 * content > len(ngram):
                    found.add((ngram, ngram))
    return found


def included_sequences(pairs: list[Entry]) -> set[Entry]:
    index = _Index({(source, target) for source, target in pairs if source and target})
    return {
        entry
        for source, target in pairs
        for entry, _, _ in index.matches(source, target)
        if len(entry[0]) < len(source) and len(entry[1]) < len(target)
    }


def with_dictionary_terms(rows: list[Row], pieces: Pieces) -> list[Row]:
    """The rows, with the entries that match them in place of their aligned terms."""
    languages = pieces.source_language, pieces.target_language
    sources = [tokenise(row["src"], languages[0], pieces) for row in rows]
    targets = [tokenise(row["tgt"], languages[1], pieces) for row in rows]
    stop_words = frozenset[str]().union(
        *(
            function_words(language, (t for each in side for t in each.texts if t[0].isalnum()))
            for language, side in zip(languages, (sources, targets), strict=True)
        )
    )
    pairs = [(source.texts, target.texts) for source, target in zip(sources, targets, strict=True)]
    invariable, included = invariable_ngrams(pairs, stop_words), included_sequences(pairs)
    index = _Index(invariable | included)

    def terms(row: Row, source: Tokens, target: Tokens) -> Iterator[Row]:
        pieces_at = piece_spans(row, pieces)
        for (phrase, partner), i, j in index.matches(source.texts, target.texts):
            start, end = target.spans[j][0], target.spans[j + len(partner) - 1][1]
            form = row["tgt"][start:end]
            # Codes and numbers become placeholders, as among the aligned terms.
            is_code = phrase == partner and len(phrase) == 1 and form == form.upper()
            if place := pieces_at(start, end):
                yield {
                    "source": [source.spans[i][0], source.spans[i + len(phrase) - 1][1]],
                    "target": place,
                    "lemma": form,
                    "kind": "copy" if is_code else "entry",
                    "weight": 1.0,
                }

    rows = [
        row | {"terms": list(terms(row, source, target))}
        for row, source, target in zip(rows, sources, targets, strict=True)
    ]
    print(
        f"The dictionary has {len(invariable)} invariable n-grams and {len(included - invariable)}"
        f" other sequences, in {sum(bool(row['terms']) for row in rows)} of {len(rows)} pairs."
    )
    return rows
