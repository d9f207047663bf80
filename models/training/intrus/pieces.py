"""The base model's tokeniser, able to start in the middle of a word."""

from huggingface_hub import hf_hub_download
from sentencepiece import SentencePieceProcessor

START, END, UNKNOWN = 0, 1, 2


class Pieces:
    def __init__(self, base: str) -> None:
        self._model = SentencePieceProcessor(model_file=hf_hub_download(base, "spiece.model"))

    def encode(self, text: str) -> list[int]:
        """Only a leading space makes the first piece start a word."""
        # SentencePiece puts a space before its input: an unknown character takes it, and
        # merges with any unknown one that follows.
        ids = list(self._model.encode(f"\N{SNOWMAN}{text}"))
        return ids[1:] if text.startswith(("Ä", "Ö")) else ids[2:]

    def text(self, piece: int) -> str:
        """T5 has no piece for Ä or Ö and writes its unknown piece for both. It is shown as Ä."""
        special = {END: "", UNKNOWN: "Ä"}
        return special.get(piece, str(self._model.id_to_piece(piece)).replace("▁", " "))
