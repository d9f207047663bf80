"""The training recipe: how terms are found and annotated, by us or by Liu et al. (2023)."""

import argparse
from dataclasses import dataclass

CRITERIA = ("length", "rarity", "number", "position")


@dataclass(frozen=True)
class Recipe:
    # "aligned" words (annotate.py), or the entries of their "dictionary" (dictionary.py).
    terms: str = "aligned"
    # "marks" on the pieces, which is what the app writes; "tags", <S> term <C> lemma </C>; or
    # "masked", <S> MASK <C> lemma </C>.
    annotation: str = "marks"
    # Some of CRITERIA (resampling.py).
    resample: tuple[str, ...] = ()
    without_terms: float = 0.07

    @property
    def has_tags(self) -> bool:
        return self.annotation != "marks"


OURS = Recipe()
# Their tagged set is a fifth of the size of the plain one.
THEIRS = Recipe("dictionary", "masked", CRITERIA, without_terms=5 / 6)


def add_recipe_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("Lingua Custodia's methods")
    group.add_argument("--terms", choices=("aligned", "dictionary"), default=OURS.terms)
    group.add_argument(
        "--annotation",
        choices=("marks", "tags", "masked"),
        default=OURS.annotation,
        help="only an adapter with marks can be exported",
    )
    group.add_argument("--resample", nargs="+", choices=CRITERIA, default=OURS.resample)
    group.add_argument("--without-terms", type=float, default=OURS.without_terms, metavar="SHARE")


def recipe_of(args: argparse.Namespace) -> Recipe:
    return Recipe(args.terms, args.annotation, tuple(args.resample), args.without_terms)
