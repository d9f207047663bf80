"""Makes a model for a pair of languages: teaches, annotates, trains and exports.

An interrupted run resumes when it is started again. The result is for `intarsia models add`.
"""

import argparse
import hashlib
import json
import shutil
from pathlib import Path

from .annotate import annotate_folder
from .base import WEIGHT_FILES, base_file, base_files, is_marian, read_json
from .corpus import atomic_path
from .export import ADAPTER, NOT_WRITTEN, VOCABULARY, export
from .options import positive
from .pieces import Pieces
from .recipe import recipe_of
from .teach import SENTENCES, teach
from .train import add_training_options, train

SHIPPED = Path(__file__).parents[2]
DESCRIPTION = "adapter.json"
# These may change when a run is taken up again.
FREE_OPTIONS = {"data", "model", "work", "threads", "products", "vocabulary"}


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def require_loadable(base: str) -> None:
    """The app loads any Marian, but of T5 only the bases of the models that it ships."""
    if is_marian(base):
        return
    bases = [read_json(path)["base"] for path in sorted(SHIPPED.glob("*/*/manifest.json"))]
    known = {file["sha256"] for each in bases for file in each.get("files", [])}
    if _sha256(base_file(base, WEIGHT_FILES[0])) not in known:
        names = ", ".join(sorted({each["repository"] for each in bases if "files" in each}))
        raise SystemExit(f"{base}: of the T5 family, the app loads only {names}")


def require_same_run(args: argparse.Namespace) -> None:
    """Refuses to resume a run that was begun with other settings."""
    given = {name: value for name, value in vars(args).items() if name not in FREE_OPTIONS}
    settings, path = json.loads(json.dumps(given, default=str)), args.work / "settings.json"
    has_begun = any((args.work / name).exists() for name in ("taught.jsonl", "ctranslate2"))
    for name, value in (read_json(path) if has_begun and path.exists() else {}).items():
        if settings.get(name) != value:
            option = f"--{name.replace('_', '-')}"
            raise SystemExit(f"{args.work}: it was begun with {option} {value}. Use another folder")
    args.work.mkdir(parents=True, exist_ok=True)
    with atomic_path(path) as temporary:
        temporary.write_text(json.dumps(settings), encoding="utf-8")


def package(args: argparse.Namespace, prompt: str) -> None:
    """The description comes last. Its hashes tie the adapter to these very files of the base."""
    files = base_files(args.base)
    for file in files:
        with atomic_path(args.model / file.name) as temporary:
            shutil.copyfile(file, temporary)
    names = [ADAPTER, *(file.name for file in files if file.suffix != ".md")]
    source, target = args.pair.split("-")
    hashes = {name: _sha256(args.model / name) for name in names}
    description = {"from": source, "to": target, "prompt": prompt, "sha256": hashes}
    with atomic_path(args.model / DESCRIPTION) as temporary:
        temporary.write_text(json.dumps(description, indent=2) + "\n", encoding="utf-8")


def make(args: argparse.Namespace) -> None:
    if recipe_of(args).has_tags:
        raise SystemExit(f"--annotation {args.annotation} cannot be exported: {NOT_WRITTEN}")
    is_new = not args.model.exists() or (args.model.is_dir() and not any(args.model.iterdir()))
    is_ours = any(args.model.glob(f"{ADAPTER}*")) and (args.work / "settings.json").exists()
    if not (is_new or is_ours) or (args.model / "manifest.json").exists():
        raise SystemExit(f"{args.model}: it holds other files. Give a new or empty folder")
    prompt = Pieces(args.base, args.pair).prompt(args.prompt)
    require_loadable(args.base)
    require_same_run(args)
    if not (args.work / "taught.jsonl").exists():
        print("Translating the text with the base", flush=True)
        teach(args, args.taught)
    if not (args.work / "annotated.jsonl").exists():
        print("Finding terms", flush=True)
        annotate_folder(args)
    print("Training; the losses are those of tokens, closing and order", flush=True)
    train(args)
    export(args.work, args.model, args.base, args.pair, prompt, args.vocabulary)
    package(args, prompt)
    print(f"Install it with: intarsia models add {args.model}")


def parse(arguments: list[str] | None = None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of training text")
    parser.add_argument("work", type=Path, help="a folder for intermediate files")
    parser.add_argument("model", type=Path, help="the folder to write; it names the model")
    parser.add_argument("--taught", type=positive, default=SENTENCES, help="sentences to translate")
    parser.add_argument("--vocabulary", type=positive, default=VOCABULARY)
    add_training_options(parser)
    return parser.parse_args(arguments)


if __name__ == "__main__":
    make(parse())
