import random
from collections import Counter

import torch
from intrus.annotate import annotate, human_rows
from intrus.corpus import Row
from intrus.listed import listed_terms
from intrus.mix import draw_mix
from intrus.pieces import Pieces
from intrus.products import Int8Matrix
from intrus.train import without_inventions

from . import toy

SHARED = toy.base("shared")


def rows(corpus: str, values: list[float]) -> list[Row]:
    return [{"corpus": corpus, "closeness": value} for value in values]


class Mix(toy.InFolder):
    def test_shares_are_met_by_the_closest_translations_or_by_repeating(self) -> None:
        human = rows("help", [0.2, 0.9, 0.3, 0.8]) + rows("written-a", [0.5]) + rows("law", [1])
        drawn = draw_mix(human, [("help", 0.2), ("written-*", 0.3)], 10, random.Random(1))
        self.assertEqual(Counter(row["closeness"] for row in drawn), {0.9: 1, 0.8: 1, 0.5: 3})

    def test_a_long_translation_that_hardly_aligns_is_not_learnt(self) -> None:
        sound = [{"closeness": value, "ids": [5] * 20} for value in (0.4, 0.6, 0.7)]
        short, invented = ({"closeness": 0.1, "ids": [5] * size} for size in (4, 20))
        self.assertEqual(without_inventions([*sound, invented, short]), [*sound, short])

    def test_a_wrong_mix_is_named(self) -> None:
        human, rng = rows("help", [1]), random.Random(1)
        with self.assertRaisesRegex(SystemExit, "named halp"):
            draw_mix(human, [("halp", 1)], 10, rng)
        with self.assertRaisesRegex(SystemExit, "more than 1"):
            draw_mix(human, [("*", 0.6)] * 2, 10, rng)

    def test_a_model_learns_from_a_mix(self) -> None:
        toy.write_data(self.folder / "data")
        options = "--sentences", "300", "--mix", "toy=0.8", "--int8"
        self.assertIn("Install it with", toy.make_model(self.folder, SHARED, *options))


class ListedTerms(toy.InFolder):
    def test_they_serve_both_directions(self) -> None:
        column = "Brake hoses>Bremsschläuche>Bremsschlauch|absent>fehlt|leak"
        texts = "Brake hoses leak.", "Bremsschläuche lecken."
        for pair, lemma in (("en-de", "Bremsschlauch"), ("de-en", "brake hose")):
            source, target = texts[:: 1 if pair == "en-de" else -1]
            [term] = listed_terms(column, source, target, pair == "de-en", Pieces(SHARED, pair))
            self.assertEqual(term["lemma"], lemma)
            self.assertEqual(source[term["source"][1] :].count(" "), 1)

    def test_a_listed_term_takes_the_place_of_the_aligned_ones(self) -> None:
        toy.write_data(self.folder)
        line = "Open the taps again.\tOtevřete kohouty znovu.\ttaps again>kohouty znovu>kohout x\n"
        (self.folder / "en-cs" / "written.tsv").write_text(line, encoding="utf-8")
        pieces = Pieces(SHARED, "en-cs")
        *_, row = annotate(list(human_rows(self.folder, "en-cs", pieces)), pieces)
        later = [term["lemma"] for term in row["terms"] if term["source"][0] > 0]
        self.assertEqual(later, ["kohout x"])


class Products(toy.InFolder):
    def test_int8_follows_float32_forwards_and_backwards_whatever_a_row_s_size(self) -> None:
        torch.manual_seed(1)
        weight, sizes = torch.randn(48, 64), torch.tensor([[1e-4], [1], [1e4]])
        x, gradient = (torch.randn(3, 64) * sizes).requires_grad_(), torch.randn(3, 48) / sizes
        product = Int8Matrix(weight)(x)
        (found,) = torch.autograd.grad(product, x, gradient)
        for own, exact in ((product, x @ weight.T), (found, gradient @ weight)):
            self.assertLess(((own - exact).norm(dim=1) / exact.norm(dim=1)).max().item(), 0.03)
