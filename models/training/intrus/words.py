"""Words of German text with their lemmas, as far as finding terms needs them."""

import csv
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Literal

import simplemma

Kind = Literal["noun", "modifier", "other"]

WORD = re.compile(r"\w+")
PARTICLES = "ab an auf aus ein fest frei heraus hinzu hoch nach um vor weiter zu zurück".split()
STRONG_ENDING = {"m": "er", "f": "e", "n": "es"}


@dataclass(frozen=True)
class Word:
    """A word, or one part of a compound."""

    start: int
    end: int
    lemma: str
    kind: Kind = "other"


@dataclass(frozen=True)
class Noun:
    lemma: str
    gender: str
    plural: str


@cache
def german_nouns() -> dict[str, Noun]:
    """Wiktionary's nouns by each of their forms. A dictionary form wins over an inflected one."""
    by_form: dict[str, Noun] = {}
    by_lemma: dict[str, Noun] = {}
    with files("german_nouns").joinpath("nouns.csv").open(encoding="utf-8") as table:
        for row in csv.DictReader(table):
            if row["pos"] != "Substantiv":
                continue
            plural = row["nominativ plural"] or row["nominativ plural 1"]
            noun = Noun(row["lemma"], row["genus"] or row["genus 1"], plural)
            by_lemma.setdefault(noun.lemma, noun)
            for cell, form in row.items():
                if form and ("singular" in cell or "plural" in cell):
                    by_form.setdefault(form, noun)
    # "Kosten" and "Daten" are lemmas, but "Regeln" and "Fragen" are far more often plurals.
    return by_form | {
        lemma: noun
        for lemma, noun in by_lemma.items()
        if not (noun.gender == "n" and lemma.endswith("n") and lemma in by_form)
        or by_form[lemma].plural != lemma
    }


@cache
def german_noun(form: str) -> Noun | None:
    """The noun that a form belongs to, by the longest known head of a compound."""
    nouns = german_nouns()
    if form in nouns:
        return nouns[form]
    for cut in range(3, len(form) - 3):
        if head := nouns.get(form[cut:].capitalize()):
            first = form[:cut]
            plural = head.plural and first + head.plural.lower()
            return Noun(first + head.lemma.lower(), head.gender, plural)
    return None


def phrase_lemma(adjective: str, noun: str) -> str | None:
    """("defekten", "Armaturen") gives "defekte Armatur"."""
    known = german_noun(noun)
    stem = re.fullmatch(r"([a-zäöüß]{3,})e[mnrs]?", adjective)
    if not (known and stem and known.gender in STRONG_ENDING):
        return None
    return f"{stem[1]}{STRONG_ENDING[known.gender]} {known.lemma}"


def joined_command(text: str) -> str | None:
    """Turns " Legen Sie es an." into " Anlegen Sie es.", if a separable verb opens the text."""
    match = re.match(r" (\w+n) (Sie.*?) (\w+)(?=,|[.!]$| und \w+ Sie)", text)
    if not match or match[3] not in PARTICLES:
        return None
    return f" {(match[3] + match[1]).capitalize()} {match[2]}{text[match.end() :]}"


def restore_capitals(text: str) -> str | None:
    """Decides each Ä that stands for the unknown piece. None if one begins no word in Ä or Ö."""
    text = re.sub(r"\bÄ(?=l|ff|ko|sterr|stro|rtl)", "Ö", text)
    return None if re.search(r"\BÄ|Ä(?![a-z]{3})", text) else text


@cache
def lemma_of(word: str, language: str) -> str:
    """The word itself, in a language that simplemma lacks."""
    try:
        return str(simplemma.lemmatize(word, lang=language))
    except ValueError:
        return word


class GermanWords:
    """Splits a compound where its parts are commoner in the corpus than the whole."""

    def __init__(self, corpus: Iterable[str]) -> None:
        self._counts = Counter(word.lower() for text in corpus for word in WORD.findall(text))
        self._splits: dict[str, tuple[int, int] | None] = {}

    def _split(self, word: str) -> tuple[int, int] | None:
        """Where the modifier's lemma ends, and where the head starts."""
        nouns, counts = german_nouns(), self._counts
        best, best_score = None, 2.0 * counts[word.lower()]
        for cut in range(4, len(word) - 3):
            head = word[cut:]
            if head.capitalize() not in nouns:
                continue
            for link in ("", "s", "n", "es", "en"):
                first = word[:cut].removesuffix(link)
                score = (counts[first.lower()] * counts[head]) ** 0.5
                if first in nouns and nouns[first].lemma == first and score > best_score:
                    best, best_score = (len(first), cut), score
        return best

    def __call__(self, text: str) -> list[Word]:
        words: list[Word] = []
        for match in WORD.finditer(text):
            word, (start, end) = match[0], match.span()
            inside = bool(words) or self._counts[word.lower()] < 20
            if not (word[0].isupper() and (inside or word in german_nouns())):
                lemma = lemma_of(word.lower(), "de")
                words.append(Word(start, end, lemma if lemma.islower() else word.lower()))
                continue
            if word not in self._splits:
                self._splits[word] = self._split(word)
            if split := self._splits[word]:
                words.append(Word(start, start + split[0], word[: split[0]], "modifier"))
                start, word = start + split[1], word[split[1] :].capitalize()
            noun = german_noun(word)
            words.append(Word(start, end, noun.lemma if noun else word, "noun"))
        return words
