"""The base model's tokeniser, able to start in the middle of a word.

Pieces have the ids that the app gives them: see src-main/engine/families.
"""

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from sentencepiece import SentencePieceProcessor
from sentencepiece.sentencepiece_model_pb2 import ModelProto

from .base import base_file, find_file, is_marian, read_config, read_json

START, END, UNKNOWN = 0, 1, 2

# OPUS-MT was trained on text with ASCII punctuation.
PLAIN_PUNCTUATION = str.maketrans("、。【】’“”《》「」", ",.[]'" + '"' * 6)
TARGET_TOKEN = re.compile(r">>\w+<<")
T5_LANGUAGES = {"en": "English", "de": "German", "fr": "French", "ro": "Romanian"}


@dataclass(frozen=True)
class Vocabulary:
    """Marian's pieces in our order: the start, the end, the unknown piece, then all others."""

    names: list[str]
    # Each one's row in the model's tensors.
    rows: list[int]


def _read_vocabulary(path: Path, ends: list[int] | None = None) -> Vocabulary:
    rows = read_json(path)
    special = [*(ends or [rows["</s>"]] * 2), rows["<unk>"]]
    names = [name for name, row in rows.items() if row not in special and name != "<pad>"]
    # The app has them in the order of a JavaScript object's keys, where whole numbers come first.
    names.sort(key=lambda n: min(int(n), 2**32) if re.fullmatch("0|[1-9][0-9]*", n) else 2**32)
    return Vocabulary(["", "", "", *names], [*special, *(rows[name] for name in names)])


def marian_vocabularies(base: str) -> tuple[Vocabulary, Vocabulary]:
    """The source's and the target's, which are one object if both sides have one embedding."""
    config, joint = read_config(base), base_file(base, "vocab.json")
    ends = [config["decoder_start_token_id"], config.get("eos_token_id", 0)]
    if config["share_encoder_decoder_embeddings"]:
        shared = _read_vocabulary(joint, ends)
        return shared, shared
    own = find_file(base, "target_vocab.json")
    return _read_vocabulary(joint), _read_vocabulary(own or joint, ends)


class _Side:
    """SentencePiece splits the text, and the parts are looked up by name. Ids start at `first`."""

    def __init__(self, path: Path, vocabulary: Vocabulary | None = None, first: int = 0) -> None:
        model = ModelProto.FromString(path.read_bytes())
        model.normalizer_spec.add_dummy_prefix = False
        model.normalizer_spec.remove_extra_whitespaces = False
        if vocabulary:
            model.normalizer_spec.precompiled_charsmap = b""
        self._model = SentencePieceProcessor(model_proto=model.SerializeToString())
        self._whole = {piece.piece for piece in model.pieces}
        self.names = vocabulary.names if vocabulary else [piece.piece for piece in model.pieces]
        self._ids = {name: first + at for at, name in enumerate(self.names) if at > UNKNOWN}
        self._unknown = first + UNKNOWN

    def split(self, text: str) -> list[str]:
        """A character that no piece holds is a part by itself."""
        parts = self._model.encode(re.sub(r"\s+", " ", text).rstrip(), out_type=str)
        return [each for part in parts for each in ([part] if part in self._whole else part)]

    def encode(self, text: str) -> list[int]:
        token = TARGET_TOKEN.match(text, 1)
        if token and token[0] in self._ids:
            return [self._ids[token[0]], *self.encode(text[token.end() :])]
        ids = [self._ids.get(part, self._unknown) for part in self.split(text)]
        return [i for at, i in enumerate(ids) if not (at and i == ids[at - 1] == self._unknown)]


class Pieces:
    def __init__(self, base: str, pair: str = "en-de") -> None:
        self._base, self._is_marian = base, is_marian(base)
        self.source_language, self.target_language = pair.split("-")
        if self._is_marian:
            source, target = marian_vocabularies(base)
            first = 0 if source is target else len(target.rows)
            self._source = _Side(base_file(base, "source.spm"), source, first)
            self._target = _Side(base_file(base, "target.spm"), target)
        else:
            self._source = self._target = _Side(base_file(base, "spiece.model"))
        # The target's pieces by id, as SentencePiece spells them.
        self.names = self._target.names
        # T5 has no piece for Ä or Ö and writes its unknown piece for both.
        self.writes_unknown = not self._is_marian and self.target_language == "de"

    def encode(self, text: str) -> list[int]:
        """Text of the target language. Only a leading space makes the first piece start a word."""
        return self._target.encode(text)

    def encode_source(self, text: str) -> list[int]:
        if self._is_marian:
            text = unicodedata.normalize("NFKC", text.translate(PLAIN_PUNCTUATION))
        elif self.source_language == "de":
            text = text.replace("Ä", "ä").replace("Ö", "ö")
        return self._source.encode(text)

    def split(self, text: str, language: str) -> list[str]:
        """The pieces of text in either language, which serve as words where it has no spaces."""
        return (self._source if language == self.source_language else self._target).split(text)

    def text(self, piece: int) -> str:
        """The unknown piece is shown as Ä."""
        special = {END: "", UNKNOWN: "Ä"}
        return special.get(piece, self.names[piece].replace("▁", " "))

    def prompt(self, given: str | None) -> str:
        """What every source starts with: T5's instruction, or Marian's token for the target."""
        if self._is_marian:
            tokens = sorted(filter(TARGET_TOKEN.fullmatch, self._source.names)) or [""]
            if (given or "") not in tokens:
                choices = f"one of {' '.join(tokens)}" if tokens[0] else "left out"
                raise SystemExit(f"{self._base}: --prompt must be {choices}")
            return given or ""
        if given is not None:
            return given
        if not {self.source_language, self.target_language} <= T5_LANGUAGES.keys():
            raise SystemExit(f"{self._base}: give this pair's instruction with --prompt")
        source, target = T5_LANGUAGES[self.source_language], T5_LANGUAGES[self.target_language]
        return f"translate {source} to {target}:"
