"""A base's tensors under T5's names, as src-main/engine/families has them."""

import re

import torch
import torch.nn.functional as F
from safetensors.torch import load_file
from torch import Tensor

from .base import WEIGHT_FILES, base_file, is_marian, read_config
from .canvas import DISTANCE_BUCKETS
from .pieces import END, marian_vocabularies

MASKED = -1e9
POSITION_BIAS = "{}.block.0.layer.0.SelfAttention.relative_attention_bias.weight"
# T5 1.0 has no output layer of its own, and uses its embedding for one.
OWN_HEAD = "lm_head.weight"
# Added to the logits. Only Marian has it.
HEAD_BIAS = "final_logits_bias"

RENAMING = [
    (r"^model\.(\w+)\.layers\.(\d+)", r"\1.block.\2.layer"),
    (r"self_attn", "0.SelfAttention"),
    (r"encoder_attn", "1.EncDecAttention"),
    (r"\.(q|k|v|o)(ut)?_proj", r".\1"),
    (r"^(encoder.*)\.(fc|final)", r"\1.1.\2"),
    (r"^(decoder.*)\.(fc|final)", r"\1.2.\2"),
    (r"fc1", "DenseReluDense.wi"),
    (r"fc2", "DenseReluDense.wo"),
]


def _renamed(name: str) -> str:
    for pattern, replacement in RENAMING:
        name = re.sub(pattern, replacement, name)
    return name


def _as_t5(base: str, tensors: dict[str, Tensor]) -> dict[str, Tensor]:
    config = read_config(base)
    source, target = marian_vocabularies(base)
    # Tied tensors are saved under any one of their names, and some files hold a wrong lm_head.
    names = [f"model.{stack}.embed_tokens.weight" for stack in ("encoder", "decoder")]
    if source is target:
        names = [next(name for name in ("model.shared.weight", *names) if name in tensors)] * 2
    encoder, decoder = (tensors[name] for name in names)
    head = (decoder if config["tie_word_embeddings"] else tensors[OWN_HEAD])[target.rows]
    bias = tensors.get(HEAD_BIAS, torch.zeros(len(decoder))).flatten()[target.rows]
    embedding = decoder[target.rows]
    if source is not target:
        # The source's own pieces follow the target's, and cannot be written. Only the encoder
        # ever reads the end.
        embedding[END] = encoder[source.rows[END]]
        embedding = torch.cat([embedding, encoder[source.rows]])
        head = F.pad(head, (0, 0, 0, len(source.rows)))
        bias = F.pad(bias, (0, len(source.rows)), value=MASKED)
    weights = {_renamed(name): tensors[name] for name in sorted(tensors) if ".layers." in name}
    for stack in ("encoder", "decoder"):
        weights[POSITION_BIAS.format(stack)] = torch.zeros(DISTANCE_BUCKETS, config["num_heads"])
    return weights | {"shared.weight": embedding, OWN_HEAD: head, HEAD_BIAS: bias}


def read_weights(base: str) -> dict[str, Tensor]:
    """In float32. A .bin file is read as data, and none of its code is run."""
    path = base_file(base, *WEIGHT_FILES)
    try:
        is_pickled = path.suffix == ".bin"
        stored = torch.load(path, "cpu", weights_only=True) if is_pickled else load_file(path)
    except Exception as error:  # Each format has errors of its own.
        raise SystemExit(f"{path}: it cannot be read ({error})") from None
    tensors = {name: tensor.float() for name, tensor in stored.items()}
    return _as_t5(base, tensors) if is_marian(base) else tensors
