"""Holds the network, with an untrained adapter, to the scores that transformers gave."""

import json
import shutil

import torch
from intrus.corpus import Row
from intrus.examples import Example
from intrus.network import Network
from intrus.pieces import END, START, UNKNOWN, Pieces
from intrus.scoring import score
from intrus.teachers import marian_teacher
from transformers import T5Config

from . import toy

MARIAN = json.loads((toy.FIXTURES / "marian" / "expected.json").read_text(encoding="utf-8"))


def encoded(kind: str) -> list[Row]:
    pieces = Pieces(toy.base(kind), "en-cs")
    return [
        case
        | {
            "source": [*pieces.encode_source(f" {toy.PROMPTS[kind]} {case['source']}"), END],
            "target": [*pieces.encode(f" {case['target']}"), END],
        }
        for case in MARIAN[kind]
    ]


class Families(toy.InFolder):
    def assert_scores(self, base: str, cases: list[Row]) -> None:
        network = Network(base)
        examples = [Example(c["source"], [0] * len(c["source"]), c["target"], []) for c in cases]
        written = torch.tensor(sorted(set(range(len(network.embedding))) - {START, UNKNOWN}))
        scores = score(network, examples, written)
        columns = scores.column[[piece for case in cases for piece in case["target"]]]
        expected = torch.tensor([log_p for case in cases for log_p in case["logP"]])
        found = scores.log_p.gather(1, columns[:, None])[:, 0]
        torch.testing.assert_close(found, expected, atol=0.002, rtol=0)

    def test_marian_with_one_vocabulary_and_with_two(self) -> None:
        for kind in toy.KINDS:
            self.assert_scores(toy.base(kind), encoded(kind))

    def test_marian_in_the_format_of_torch(self) -> None:
        skipped = shutil.ignore_patterns("*.safetensors")
        shutil.copytree(toy.base("shared"), self.folder, ignore=skipped, dirs_exist_ok=True)
        shutil.copy(toy.FIXTURES / "marian" / "zip.bin", self.folder / "pytorch_model.bin")
        self.assert_scores(str(self.folder), encoded("shared"))
        shutil.copy(toy.FIXTURES / "marian" / "not-tensors.bin", self.folder / "pytorch_model.bin")
        with self.assertRaisesRegex(SystemExit, r"pytorch_model\.bin: it cannot be read"):
            Network(str(self.folder))

    def test_flan(self) -> None:
        shutil.copy(toy.FIXTURES / "flan" / "model.safetensors", self.folder)
        T5Config(d_model=16, num_heads=4, num_layers=2).to_json_file(self.folder / "config.json")
        cases = json.loads((toy.FIXTURES / "flan" / "expected.json").read_text())
        self.assert_scores(str(self.folder), cases)

    def test_the_teacher_writes_what_transformers_generates(self) -> None:
        for kind in toy.KINDS:
            cases, pieces = encoded(kind)[:2], Pieces(toy.base(kind), "en-cs")
            rows = marian_teacher(toy.base(kind), 1)([case["source"] for case in cases])
            for case, row in zip(cases, rows, strict=True):
                assert row
                self.assertEqual("".join(map(pieces.text, row["ids"])).strip(), case["greedy"])
                likeliest = torch.tensor(row["soft_p"])[:, 0].log()
                torch.testing.assert_close(likeliest, torch.tensor(case["logP"]), atol=2e-3, rtol=0)
