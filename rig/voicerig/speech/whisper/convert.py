"""A Transformers Whisper checkpoint to an int8 CTranslate2 model, without torch."""

import json
import shutil
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401 - teaches numpy bfloat16
import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors import SafetensorError, safe_open
from tokenizers import Tokenizer

from voicerig.audio.pcm import Floats

_TIMESTAMP_STEP_S = 0.02


def weight_files(checkpoint: Path) -> list[str]:
    index = checkpoint / "model.safetensors.index.json"
    if not index.is_file():
        return ["model.safetensors"]
    return sorted({Path(shard).name for shard in json.loads(index.read_bytes())["weight_map"].values()})


def convert(checkpoint: Path, folder: Path) -> None:
    """Raises ValueError or KeyError when the checkpoint is damaged or of another architecture."""
    config = json.loads((checkpoint / "config.json").read_bytes())
    weights = Weights([checkpoint / name for name in weight_files(checkpoint)])
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    _fill_stack(spec.encoder, weights, "encoder")
    _fill_stack(spec.decoder, weights, "decoder")
    for name in ("conv1", "conv2"):
        convolution = getattr(spec.encoder, name)
        convolution.weight, convolution.bias = (weights[f"encoder.{name}.{part}"] for part in ("weight", "bias"))
    embeddings = weights["decoder.embed_tokens.weight"]
    spec.decoder.embeddings.weight = embeddings
    spec.decoder.projection.weight = weights["proj_out.weight"] if weights.has("proj_out.weight") else embeddings

    generation_file = checkpoint / "generation_config.json"
    generation = config | (json.loads(generation_file.read_bytes()) if generation_file.is_file() else {})
    spec.config.suppress_ids = generation.get("suppress_tokens") or []
    spec.config.suppress_ids_begin = generation.get("begin_suppress_tokens") or []
    spec.config.alignment_heads = generation.get("alignment_heads") or []
    tokens = _vocabulary(checkpoint / "tokenizer.json", config["vocab_size"])
    # Older checkpoints do not list their languages; the tokens lie between these two in every Whisper.
    spec.config.lang_ids = list(range(tokens.index("<|startoftranscript|>") + 1, tokens.index("<|translate|>")))
    spec.register_vocabulary(tokens)

    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(folder))
    shutil.copyfile(checkpoint / "tokenizer.json", folder / "tokenizer.json")
    (folder / "preprocessor_config.json").write_text(json.dumps({"feature_size": config["num_mel_bins"]}))


class Weights:
    """Tensors of safetensors files, by name, read only when asked for."""

    def __init__(self, files: list[Path]) -> None:
        try:
            opened: list[Any] = [safe_open(path, "numpy") for path in files]
        except SafetensorError as error:
            raise ValueError(f"its weights are not a safetensors file ({error})") from None
        self._entries = {name.removeprefix("model."): (file, name) for file in opened for name in file.offset_keys()}

    def has(self, name: str) -> bool:
        return name in self._entries

    def __getitem__(self, name: str) -> Floats:
        file, stored_as = self._entries[name]
        return np.asarray(file.get_tensor(stored_as), np.float32)


def _fill_stack(stack: Any, weights: Weights, side: str) -> None:
    def norm(spec: Any, name: str) -> None:
        spec.gamma, spec.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]

    def linear(spec: Any, *names: str) -> None:
        matrices = [weights[f"{name}.weight"] for name in names]
        spec.weight = np.concatenate(matrices)
        spec.bias = np.concatenate(
            [
                weights[f"{name}.bias"] if weights.has(f"{name}.bias") else np.zeros(len(matrix), np.float32)
                for name, matrix in zip(names, matrices, strict=True)
            ]
        )

    def attention(spec: Any, name: str, fused: tuple[str, ...]) -> None:
        norm(spec.layer_norm, f"{name}_layer_norm")
        for target, letters in zip(spec.linear[:-1], fused, strict=True):
            linear(target, *(f"{name}.{letter}_proj" for letter in letters))
        linear(spec.linear[-1], f"{name}.out_proj")

    stack.position_encodings.encodings = weights[f"{side}.embed_positions.weight"]
    norm(stack.layer_norm, f"{side}.layer_norm")
    for number, layer in enumerate(stack.layer):
        prefix = f"{side}.layers.{number}"
        attention(layer.self_attention, f"{prefix}.self_attn", ("qkv",))
        if side == "decoder":
            attention(layer.attention, f"{prefix}.encoder_attn", ("q", "kv"))
        norm(layer.ffn.layer_norm, f"{prefix}.final_layer_norm")
        linear(layer.ffn.linear_0, f"{prefix}.fc1")
        linear(layer.ffn.linear_1, f"{prefix}.fc2")


def _vocabulary(tokenizer_file: Path, size: int) -> list[str]:
    text = tokenizer_file.read_text(encoding="utf-8")
    json.loads(text)  # a damaged file is a ValueError here, and a bare Exception in the tokenizer
    ids: dict[str, int] = Tokenizer.from_str(text).get_vocab()
    tokens = sorted(ids, key=ids.__getitem__)[:size]
    return tokens + [f"<|{step * _TIMESTAMP_STEP_S:.2f}|>" for step in range(size - len(tokens))]
