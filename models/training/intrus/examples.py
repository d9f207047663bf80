"""Turns annotated sentence pairs into what the network reads and must predict."""

import random
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from .corpus import Row
from .languages import word_spans
from .pieces import END, UNKNOWN, Pieces
from .recipe import OURS, Recipe
from .words import german_noun, joined_command

# Marks on the encoder's input.
PLAIN, SOURCE_TERM, TARGET_LEMMA, KEPT_SPAN = range(4)
# The marks that turn the unknown piece into <S>, MASK, <C> and </C>.
TAG_MARKS = OPENING, MASK, MIDDLE, CLOSING = 4, 5, 6, 7

# How often a source term gives way to another word. A person's terms differ from the base's anyway.
SWAPPED, SWAPPED_IN_HUMAN = 0.6, 0.25
MOSTLY_KEPT = 0.25
EMPTY_GAPS = 0.07
TERM_COUNTS = {1: 0.42, 2: 0.28, 3: 0.15, 4: 0.08, 5: 0.04, 6: 0.03}
# The verb that opens an English command, with its particle if that follows at once.
COMMAND = re.compile(
    r"(?!(?:Do|Never|Always|Please|Only|First|Then|Now|Be|\w+ly) )[A-Z][a-z]+"
    r"(?: (?:off|on|up|out|down|in|back)(?= (?:the|an?|all|your) ))?(?= )"
)
PLACEHOLDERS = [f"X{letter}" for letter in "ABCDEFGH"]


@dataclass(frozen=True)
class Constraint:
    """A term or a kept span: what floats, and the pieces of the target that it becomes."""

    floating: list[int]
    start: int
    end: int
    # Where the term starts in the source. A kept span has no such place.
    source: int | None


@dataclass(frozen=True)
class Example:
    source: list[int]
    marks: list[int]
    target: list[int]
    # In the order of the target.
    constraints: list[Constraint]
    # The base model's likeliest pieces at each step, where the base wrote the target.
    soft: list[tuple[list[int], list[float]]] = field(default_factory=list)


def _shape(term: Row, text: str) -> tuple[bool, bool, str, bool, bool]:
    match = re.search(r"(ing|ed|ly|(?<![sui])s)?$", text)
    ending, is_inflected = match[0] if match else "", term.get("inflected", False)
    return term["kind"] == "other", text[0].isupper(), ending, " " in text, is_inflected


def _source_text(row: Row, term: Row) -> str:
    return str(row["src"][slice(*term["source"])])


def _overlap(a: Sequence[int], b: Sequence[int]) -> bool:
    return a[0] < b[1] and b[0] < a[1]


def terms_overlap(a: Row, b: Row) -> bool:
    return _overlap(a["source"], b["source"]) or _overlap(a["target"], b["target"])


class ExampleMaker:
    def __init__(
        self,
        rows: list[Row],
        pieces: Pieces,
        prompt: str,
        rng: random.Random,
        recipe: Recipe = OURS,
    ) -> None:
        self._pieces, self._prompt, self._rng, self._recipe = pieces, prompt, rng, recipe
        shapes = defaultdict(set)
        for row in rows:
            for term in row["terms"]:
                if term["kind"] != "copy":
                    shapes[_shape(term, _source_text(row, term))].add(_source_text(row, term))
        self._lookalikes = {shape: sorted(words) for shape, words in shapes.items()}

    def _pick_terms(self, row: Row, taken: Sequence[tuple[int, int]] = ()) -> list[Row]:
        if row.get("picked"):
            return list(row["terms"])
        count = self._rng.choices(list(TERM_COUNTS), list(TERM_COUNTS.values()))[0]
        picked: list[Row] = []
        for term in sorted(row["terms"], key=lambda t: self._rng.expovariate(t["weight"])):
            clashes = any(_overlap(term["target"], span) for span in taken) or any(
                terms_overlap(term, other) for other in picked
            )
            if len(picked) < count and not clashes:
                picked.append(term)
        return sorted(picked, key=lambda term: term["source"])

    def picked(self, row: Row) -> Row:
        """The row with a choice of its terms, which is then final."""
        return row | {"terms": self._pick_terms(row), "picked": True}

    def _word_starts(self, ids: list[int]) -> list[int]:
        """The end piece counts as the start of a word."""
        return [i for i, piece in enumerate(ids) if self._pieces.text(piece)[:1] in (" ", "")]

    def _pick_kept(self, ids: list[int]) -> list[tuple[int, int]]:
        """A few words here and there, as a translator marks them, or most, as a match has them."""
        starts = self._word_starts(ids)
        most_kept, most_skipped = (12, 3) if self._rng.random() < MOSTLY_KEPT else (5, 7)
        kept, word = [], max(0, self._rng.randint(-1, most_skipped - 2))
        while word < len(starts) - 1:
            last = min(word + self._rng.randint(1, most_kept), len(starts) - 1)
            kept.append((starts[word], starts[last]))
            word = last + (self._rng.random() > EMPTY_GAPS) * self._rng.randint(1, most_skipped)
        return kept

    def _substitute(self, row: Row, term: Row, count: int) -> tuple[str, str, list[int] | None]:
        """The source term, its lemma and any new target pieces, as the model is to see them.

        Without substitution the base would write every term anyway, and learn nothing.
        """
        text = _source_text(row, term)
        if term["kind"] != "copy":
            if self._rng.random() < (SWAPPED if "soft_p" in row else SWAPPED_IN_HUMAN):
                text = self._rng.choice(self._lookalikes.get(_shape(term, text), [text]))
            return text, term["lemma"], None
        if self._rng.random() < 0.5:
            return text, text, None
        name = PLACEHOLDERS[count]
        space = " " if self._pieces.text(row["ids"][term["target"][0]]).startswith(" ") else ""
        return name, name, self._pieces.encode(space + name)

    def _annotate(self, shown: str, lemma: list[int], own: str) -> list[tuple[list[int], int]]:
        """A term as the encoder reads it. `own` is its original text in the source."""
        term = self._pieces.encode_source(shown)
        if not self._recipe.has_tags:
            return [(term, SOURCE_TERM), (lemma, TARGET_LEMMA)]
        inner = term, PLAIN
        if self._recipe.annotation == "masked":
            words = word_spans(own, self._pieces.source_language, self._pieces)
            inner = [UNKNOWN] * max(1, len(words)), MASK
        tag = [UNKNOWN]
        return [(tag, OPENING), inner, (tag, MIDDLE), (lemma, PLAIN), (tag, CLOSING)]

    def _make(
        self, row: Row, terms: list[Row], kept: list[tuple[int, int]], substitutes: bool = True
    ) -> Example:
        encode = self._pieces.encode_source
        parts: list[tuple[list[int], int]] = []
        spans: list[tuple[int, int, list[int], int | None, list[int] | None]] = []
        text, done = f" {self._prompt} {row['src']}", 0
        shift = len(text) - len(row["src"])
        placeholders = 0
        for term in terms:
            own = _source_text(row, term)
            shown, lemma, replacement = (
                self._substitute(row, term, placeholders)
                if substitutes
                else (own, term["lemma"], None)
            )
            placeholders += replacement is not None
            start, end = (offset + shift for offset in term["source"])
            space = " " if text[start - 1] == " " else ""
            parts += [(encode(text[done : start - len(space)]), PLAIN)]
            floating = self._pieces.encode(f" {lemma}")
            parts += self._annotate(space + shown, floating, own)
            first, last = term["target"]
            spans.append((first, last, floating, start, replacement))
            done = end
        parts.append(([*encode(text[done:]), END], PLAIN))
        for start, end in kept:
            parts.append((row["ids"][start:end], KEPT_SPAN))
            spans.append((start, end, row["ids"][start:end], None, None))

        target = list(row["ids"])
        soft = list(zip(row.get("soft_ids", []), row.get("soft_p", []), strict=True))
        constraints = []
        for start, end, floating, source, replacement in sorted(spans, key=lambda span: span[0]):
            grown = len(target) - len(row["ids"])
            start, end = start + grown, end + grown
            if replacement:
                target[start:end] = replacement
                soft[start:end] = [([], [])] * len(replacement) if soft else []
                end = start + len(replacement)
            constraints.append(Constraint(floating, start, end, source))
        source_ids = [piece for ids, _ in parts for piece in ids]
        marks = [mark for ids, mark in parts for _ in ids]
        return Example(source_ids, marks, target, constraints, soft)

    def with_terms(self, row: Row) -> Example:
        has_no_terms = self._rng.random() < self._recipe.without_terms
        return self._make(row, [] if has_no_terms else self._pick_terms(row), [])

    def with_all_terms(self, row: Row) -> Example:
        """With all its terms, which are in the source's order, as they would be at inference."""
        return self._make(row, row["terms"], [], substitutes=False)

    def with_kept_spans(self, row: Row) -> Example:
        """For human translations only: spans of the model's own output would teach it nothing."""
        kept = self._pick_kept(row["ids"])
        return self._make(
            row, self._pick_terms(row, kept) if self._rng.random() < 0.35 else [], kept
        )

    def repair(self, row: Row) -> Example:
        """All is kept but one term and up to three words before it, which may have to agree."""
        term = self._rng.choice(self._pick_terms(row))
        starts = self._word_starts(row["ids"])
        before = [0, *(start for start in starts if start <= term["target"][0])]
        first = before[max(0, len(before) - 1 - self._rng.randint(0, 3))]
        spans = [(0, first), (term["target"][1], starts[-1])]
        return self._make(row, [term], [(start, end) for start, end in spans if start < end])

    def _alone(self, row: Row, term: Row) -> str | None:
        """A term's translation by itself, in the source's number, where that is known."""
        if term["kind"] == "word":
            form = "".join(map(self._pieces.text, row["ids"][slice(*term["target"])])).strip()
            return form if form == term["lemma"] else None
        noun = term["kind"] in ("noun", "phrase") and german_noun(term["lemma"])
        if not (noun and noun.plural) or " " in term["lemma"]:
            return None
        return noun.plural if _shape(term, _source_text(row, term))[2] == "s" else noun.lemma

    def heading(self, row: Row) -> Example | None:
        """One word by itself, as in a heading or a table cell."""
        term = self._rng.choice([*row["terms"], None])
        if not term or not (translation := self._alone(row, term)):
            return None
        text = _source_text(row, term)
        if self._rng.random() < 0.7:
            text, translation = text.capitalize(), translation[0].upper() + translation[1:]
        ids = self._pieces.encode(f" {translation}")
        alone = term | {"source": [0, len(text)], "target": [0, len(ids)]}
        return self._make({"src": text, "ids": [*ids, END]}, [alone], [])

    def separable_verb(self, row: Row) -> Example | None:
        """A German command whose verb is the term. The app parts the verb after the search."""
        verb, joined = COMMAND.match(row["src"]), joined_command(row["tgt"])
        if not (verb and joined):
            return None
        form = joined.split()[0]
        place = [0, len(self._pieces.encode(f" {form}"))]
        term = {"source": verb.span(), "target": place, "lemma": form.lower(), "kind": "other"}
        return self._make(
            {"src": row["src"], "ids": [*self._pieces.encode(joined), END]}, [term], []
        )
