import gzip
import random
import re
import shutil
from pathlib import Path
from unittest import mock

from intrus import corpus, scoring, teach, train
from intrus.corpus import Row, draw_sources, read_rows
from intrus.export import export
from safetensors.torch import load_file

from . import toy

SHARED = toy.base("shared")


def breaking(module: object, name: str, at: int) -> "mock._patch[mock.Mock]":
    """As if the user pressed Ctrl+C at this call of a function."""
    real = getattr(module, name)

    def call(*arguments: object) -> object:
        if mocked.call_count == at:
            raise KeyboardInterrupt
        return real(*arguments)

    mocked = mock.Mock(side_effect=call)
    return mock.patch.object(module, name, mocked)


class Make(toy.InFolder):
    def terms(self) -> list[tuple[str, Row]]:
        rows = read_rows(self.folder / "work" / "annotated.jsonl")
        return [(row["src"][slice(*t["source"])], t) for row in rows for t in row["terms"]]

    def test_finds_terms_and_learns_to_obey_them(self) -> None:
        toy.write_data(self.folder / "data")
        printed = toy.make_model(self.folder, SHARED, "--sentences", "2500")
        found = {(text, term["lemma"]) for text, term in self.terms()}
        self.assertLessEqual({("valves", "ventil"), ("cover", "kryt")}, found)
        self.assertNotIn("the", dict(found))
        first, *_, last = map(float, re.findall(r" s: ([\d.]+)", printed))
        self.assertLess(last, first / 2)

    def test_a_broken_run_ends_as_a_whole_one_does(self) -> None:
        for name in ("whole", "broken"):
            toy.write_data(self.folder / name / "data", "en/toy.txt")
        options = toy.base("separate"), "--prompt", ">>ces<<", "--sentences", "1200"
        with mock.patch.object(teach, "CHUNK", 80):
            toy.make_model(self.folder / "whole", *options)
            for stop in (breaking(teach, "write_rows", 2), breaking(train, "losses", 28)):
                with stop, self.assertRaises(KeyboardInterrupt):
                    toy.make_model(self.folder / "broken", *options)
            with mock.patch.object(train, "losses", wraps=scoring.losses) as counted:
                printed = toy.make_model(self.folder / "broken", *options)
        self.assertEqual(counted.call_count, int(re.findall(r"of (\d+),", printed)[-1]) - 25)
        whole, broken = (self.folder / n / "model" / "adapter.json" for n in ("whole", "broken"))
        self.assertEqual(whole.read_text(), broken.read_text())
        with self.assertRaisesRegex(SystemExit, "begun with --sentences 1200"):
            toy.make_model(self.folder / "broken", *options, "--sentences", "9")

    def test_refuses_before_any_work(self) -> None:
        toy.write_data(self.folder / "data")
        other = shutil.copytree(SHARED, self.folder / "other")
        (other / "config.json").write_text('{"model_type": "m2m_100"}')
        for options, message in [
            ([SHARED, "--annotation", "masked"], "never writes <S>"),
            ([toy.base("separate")], "--prompt must be one of >>ces<< >>slk<<"),
            ([str(self.folder)], "found no config.json"),
            ([str(other)], "only T5 and Marian"),
        ]:
            with self.assertRaisesRegex(SystemExit, message):
                toy.make_model(self.folder, *options)
            self.assertFalse((self.folder / "work").exists())
        other.rename(self.folder / "model")
        with self.assertRaisesRegex(SystemExit, "holds other files"):
            toy.make_model(self.folder, SHARED)

    def test_scaling_an_export_changes_only_the_low_rank_updates(self) -> None:
        toy.write_data(self.folder / "data")
        toy.make_model(self.folder, SHARED, "--sentences", "50")
        with mock.patch("builtins.print"):
            export(self.folder / "work", self.folder / "out", SHARED, "en-cs", "", 100, scale=0.5)
        trained = load_file(self.folder / "work" / "trained.safetensors")
        scaled = load_file(self.folder / "out" / "adapter.safetensors")
        self.assertTrue(any(t.any() for name, t in trained.items() if name.endswith(".up")))
        for name, tensor in trained.items():
            self.assertTrue(scaled[name].equal(tensor * (0.5 if name.endswith(".up") else 1)), name)

    def test_an_adapter_that_reads_tags_is_not_exported(self) -> None:
        toy.write_data(self.folder / "data")
        toy.make_model(self.folder, SHARED, "--sentences", "50")
        work = self.folder / "work"
        options = ["--base", SHARED, "--pair", "en-cs", "--sentences", "50", "--annotation", "tags"]
        with mock.patch("sys.argv", ["train", str(work), *options]), mock.patch("builtins.print"):
            with self.assertRaisesRegex(SystemExit, "it was trained with"):
                train.main()
            (work / "checkpoint.pt").unlink()
            train.main()
        with self.assertRaisesRegex(SystemExit, "trained on tags"):
            export(work, self.folder / "out", SHARED, "en-cs", "", 100)
        self.assertFalse((self.folder / "out").exists())


class Text(toy.InFolder):
    def write(self, name: str, content: bytes) -> Path:
        (self.folder / name).parent.mkdir(exist_ok=True)
        (self.folder / name).write_bytes(content)
        return self.folder / name

    def test_pairs_serve_both_directions_and_small_files_are_made_up_for(self) -> None:
        self.write("en-cs/a.tsv", "\ufeffYes\tAno\r\n\r\n".encode())
        self.write("cs/b.txt.gz", gzip.compress(b"Ne\n" * 9))
        drawn = draw_sources(self.folder, "cs-en", 6, random.Random(1))
        self.assertEqual(sorted(drawn), ["Ano", *["Ne"] * 5])
        self.assertEqual(draw_sources(self.folder, "en-cs", 6, random.Random(1)), ["Yes"])

    def test_bad_text_is_named(self) -> None:
        for name, content, message in [
            ("a.tsv", b"Yes\tAno\nNo Ne\n", r"a\.tsv, line 2: expected two texts"),
            ("b.txt", "Příliš".encode("cp1250"), r"b\.txt: it cannot be read as UTF-8"),
            ("c.txt.gz", b"plain", r"c\.txt\.gz: it cannot be read"),
        ]:
            with self.assertRaisesRegex(SystemExit, message):
                corpus.read_columns(self.write(name, content))
        with self.assertRaisesRegex(SystemExit, r"no sentences in fi/\*\.txt or fi-sv/\*\.tsv"):
            draw_sources(self.folder, "fi-sv", 6, random.Random(1))
