"""The terms that a pair lists in its third column, as `valves>Ventilen>Ventil|seal>Dichtung`."""

import re
from collections.abc import Iterator

from .corpus import Row
from .pieces import Pieces
from .words import lemma_of

# About three times an aligned noun's, since these are what a termbase holds.
WEIGHT = 0.6


def _span(form: str, text: str) -> list[int] | None:
    """Where a form stands: as whole words if it does so, or else inside a compound."""
    match = re.search(rf"\b{re.escape(form)}\b", text) or re.search(re.escape(form), text)
    return list(match.span()) if form and match else None


def _lemma(form: str, is_first: bool, language: str) -> str:
    """Of a term whose last word is its head."""
    if is_first and form[1:].islower():
        form = form.lower()
    *words, head = form.split(" ")
    return " ".join([*words, lemma_of(head, language).lower() if head.islower() else head])


def listed_terms(
    column: str, source: str, target: str, is_reversed: bool, pieces: Pieces
) -> Iterator[Row]:
    """With spans of the two texts. A term that does not stand in both is passed over."""
    for entry in column.split("|"):
        forms = entry.split(">")
        if len(forms) < 2:
            continue
        first, second = forms[:2][::-1] if is_reversed else forms[:2]
        spans = _span(first, source), _span(second, target)
        if not (spans[0] and spans[1]):
            continue
        language = pieces.target_language
        lemma = _lemma(second, spans[1][0] == 0, language) if is_reversed else forms[-1]
        kind = "word" if language != "de" else "other" if lemma.islower() else "noun"
        yield {
            "source": spans[0],
            "target": spans[1],
            "lemma": lemma,
            "kind": kind,
            "weight": WEIGHT,
        }
