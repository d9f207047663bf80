import random
import unittest
from collections import Counter

import numpy as np
from intrus import examples
from intrus.corpus import Row
from intrus.dictionary import Entry, included_sequences, invariable_ngrams, with_dictionary_terms
from intrus.pieces import END, Pieces
from intrus.recipe import Recipe
from intrus.resampling import oversampled, position, resample
from intrus.tuning import paired_interval

from . import toy

PIECES = Pieces(toy.base("shared"), "en-cs")


def pair(source: str, target: str) -> Entry:
    return tuple(source.split()), tuple(target.split())


def row(source: str, target: str) -> Row:
    return {"src": source, "tgt": f" {target}", "ids": [*PIECES.encode(f" {target}"), END]}


class Dictionary(unittest.TestCase):
    def test_more_than_half_of_an_invariable_ngram_is_content(self) -> None:
        pairs = [pair("see bank of england .", "viz bank of england .")]
        found = {" ".join(source) for source, _ in invariable_ngrams(pairs, frozenset({"of"}))}
        self.assertEqual(found, {"bank", "england", "bank of england"})

    def test_an_ngram_has_at_most_five_tokens(self) -> None:
        found = invariable_ngrams([pair("a b c d e f", "a b c d e f")], frozenset())
        self.assertEqual(max(len(source) for source, _ in found), 5)

    def test_a_sequence_must_stand_in_both_sides_of_a_longer_pair(self) -> None:
        pairs = [
            pair("tap", "kohout"),
            pair("open", "otevřít"),
            pair("open tap", "otevřete kohout"),
        ]
        self.assertEqual(included_sequences(pairs), {pairs[0]})

    def test_entries_become_terms(self) -> None:
        rows = [row("Tap", "kohout"), row("Close the tap, the motor.", "Zavřete motor, kohout.")]
        rows += [row("now", "nyní")] * 2 + [row("again", "znovu")] * 2
        found = with_dictionary_terms(rows, PIECES)[1]
        spelt = [
            (found["src"][slice(*t["source"])], found["ids"][slice(*t["target"])], t["lemma"])
            for t in found["terms"]
        ]
        expected = [("tap", "kohout"), ("motor", "motor")]
        self.assertEqual(spelt, [(s, PIECES.encode(f" {t}"), t) for s, t in expected])


class Annotation(unittest.TestCase):
    def test_figure_1(self) -> None:
        tags = dict(zip(examples.TAG_MARKS, (" <S>", " MASK", " <C>", " </C>"), strict=True))
        term = {"source": [10, 21], "target": [2, 3], "lemma": "kryt"}
        for annotation, expected in [
            ("marks", " Close the motor cover kryt now."),
            ("tags", " Close the <S> motor cover <C> kryt </C> now."),
            ("masked", " Close the <S> MASK MASK <C> kryt </C> now."),
        ]:
            recipe = Recipe(annotation=annotation)
            example = examples.ExampleMaker(
                [], PIECES, "", random.Random(1), recipe
            ).with_all_terms(
                row("Close the motor cover now.", "Zavřete kryt nyní.") | {"terms": [term]}
            )
            read = zip(example.source, example.marks, strict=True)
            self.assertEqual("".join(tags.get(m) or PIECES.text(p) for p, m in read), expected)
            self.assertEqual(examples.TARGET_LEMMA in example.marks, annotation == "marks")


def sentence(*terms: tuple[int, str]) -> Row:
    """Of four words, with terms at these."""
    return {
        "src": "a b c d.",
        "terms": [{"source": [2 * i, 2 * i + 1], "lemma": x} for i, x in terms],
    }


class Resampling(unittest.TestCase):
    def test_the_formula(self) -> None:
        self.assertEqual(oversampled(Counter(a=1000, b=100, c=1)), {"a": 1000, "b": 631, "c": 252})

    def test_each_criterion_lifts_its_rare_class(self) -> None:
        for criterion, rare in [
            ("length", sentence((1, "x y"))),
            ("rarity", sentence((1, "z"))),
            ("number", sentence((1, "x"), (2, "x"))),
        ]:
            rows = [sentence((1, "x"))] * 1000 + [rare]
            self.assertEqual(resample(rows, [criterion], 1252, random.Random(1)).count(rare), 252)

    def test_positions_come_out_as_10_80_10(self) -> None:
        rng = random.Random(1)
        rows = [sentence(*((i, "x") for i in rng.sample(range(4), 1 + n % 2))) for n in range(400)]
        drawn = resample(rows, ["position"], 2000, rng)
        counts = Counter(position(each, term) for each in drawn for term in each["terms"])
        for place, share in {"beginning": 0.1, "middle": 0.8, "end": 0.1}.items():
            self.assertAlmostEqual(counts[place] / counts.total(), share, delta=0.015)


class Bootstrap(unittest.TestCase):
    def test_what_two_systems_share_in_a_row_cancels(self) -> None:
        baseline = np.ones((50, 2, 2))
        baseline[:, :, 0] = np.random.default_rng(1).uniform(0, 9, (50, 2))
        np.testing.assert_allclose(paired_interval(baseline + np.array([0.25, 0]), baseline), 0.25)
