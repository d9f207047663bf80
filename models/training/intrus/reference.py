"""Writes the trainer's scores for a few canvases. A test holds the TypeScript engine to them."""

import argparse
import json
from pathlib import Path

import torch
from safetensors.torch import load_file

from .corpus import Row
from .examples import KEPT_SPAN, PLAIN, SOURCE_TERM, TARGET_LEMMA, Constraint, Example
from .network import Network
from .pieces import END, Pieces
from .scoring import score

# A source with {term=lemma}, and a target with [form=lemma] or a [kept span].
CASES = [
    ("Close both {valves=Armatur}.", "Schließen Sie beide[ Armaturen=Armatur]."),
    (
        "The {oil=Öl} in the {pump=Pumpe} of the old {tank=Behälter} must be changed by the"
        " {operator=Bediener} at least once a year, and more often in dusty places.",
        "Der[ Bediener=Bediener] muss das[ Öl=Öl] in der[ Pumpe=Pumpe] des alten"
        "[ Behälters=Behälter] mindestens einmal im Jahr wechseln, an staubigen Orten öfter.",
    ),
    ("Please restart the {device=Gerät}.", "Bitte[ starten Sie] das[ Gerät=Gerät][ neu]."),
    ("It is raining.", "Es regnet."),
]
TOKENISER_CASES = [
    "Donaudampfschifffahrt",
    "3.5 kg/m, „so“ – 40 %",
    "Änderung: Öl & Übel",
    "e.g. C++ (x)",
]


def make_example(pieces: Pieces, prompt: str, source: str, target: str) -> Example:
    parts: list[tuple[list[int], int]] = []
    places: dict[str, int] = {}
    for index, part in enumerate(f" {prompt} {source}".replace(" {", "}").split("}")):
        term, _, lemma = part.partition("=")
        shown = pieces.encode_source(f" {term}" if lemma else term)
        parts.append((shown, SOURCE_TERM if lemma else PLAIN))
        if lemma:
            parts.append((pieces.encode(f" {lemma}"), TARGET_LEMMA))
            places[lemma] = index
    parts.append(([END], PLAIN))
    ids: list[int] = []
    constraints = []
    for index, part in enumerate(f" {target}".replace("[", "]").split("]")):
        form, _, lemma = part.partition("=")
        start, ids = len(ids), ids + pieces.encode(form)
        if index % 2:
            floating = pieces.encode(f" {lemma}" if lemma else form)
            constraints.append(Constraint(floating, start, len(ids), places.get(lemma)))
            parts += [] if lemma else [(floating, KEPT_SPAN)]
    marks = [mark for part, mark in parts for _ in part]
    return Example([piece for part, _ in parts for piece in part], marks, [*ids, END], constraints)


@torch.no_grad()
def describe(network: Network, example: Example, shortlist: list[int]) -> Row:
    floating = [piece for each in example.constraints for piece in each.floating]
    vocabulary = sorted({*shortlist, *example.source, *example.target, *floating})
    scores = score(network, [example], torch.tensor(vocabulary))
    log_p = scores.log_p[torch.arange(len(example.target)), scores.column[example.target]]
    rounded = {
        name: values.double().round(decimals=4).tolist()
        for name, values in (("logP", log_p), ("closing", scores.closing), ("order", scores.order))
    }
    constraints = [vars(each) for each in example.constraints]
    pieces = {"source": example.source, "marks": example.marks, "target": example.target}
    return pieces | {"constraints": constraints} | rounded


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path, help="the model's folder")
    parser.add_argument("out", type=Path)
    args = parser.parse_args()
    manifest = json.loads((args.model / "manifest.json").read_text())
    base = manifest["base"]["repository"]
    pieces, network = Pieces(base), Network(base)
    adapter = load_file(args.model / "adapter.safetensors")
    network.restore(adapter)
    cases = [
        describe(
            network,
            make_example(pieces, manifest["prompt"], source, target),
            adapter["vocabulary"].tolist(),
        )
        for source, target in CASES
    ]
    tokens = {text: pieces.encode(text) for word in TOKENISER_CASES for text in (word, f" {word}")}
    args.out.write_text(json.dumps({"cases": cases, "tokens": tokens}, ensure_ascii=False) + "\n")


if __name__ == "__main__":
    main()
