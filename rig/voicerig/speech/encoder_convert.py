"""A Transformers BERT checkpoint to an int8 CTranslate2 encoder, without torch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import Activation, EmbeddingsMerge, TransformerEncoderModelSpec, TransformerEncoderSpec

from voicerig.speech.whisper.convert import Weights

LAYERS = 8
"""The last four of the twelve blur a sentence into its topic, and the reader does better without them."""


def convert(checkpoint: Path, folder: Path) -> None:
    config = json.loads((checkpoint / "config.json").read_bytes())
    weights = Weights([checkpoint / "model.safetensors"])

    def norm(spec: Any, name: str) -> None:
        spec.gamma, spec.beta = weights[f"{name}.LayerNorm.weight"], weights[f"{name}.LayerNorm.bias"]

    def linear(spec: Any, *names: str) -> None:
        spec.weight = np.concatenate([weights[f"{name}.weight"] for name in names])
        spec.bias = np.concatenate([weights[f"{name}.bias"] for name in names])

    stack = TransformerEncoderSpec(
        LAYERS,
        config["num_attention_heads"],
        pre_norm=False,
        activation=Activation.GELU,
        layernorm_embedding=True,
        num_source_embeddings=2,
        embeddings_merge=EmbeddingsMerge.ADD,
    )
    stack.scale_embeddings = False
    stack.embeddings[0].weight = weights["embeddings.word_embeddings.weight"]
    stack.embeddings[1].weight = weights["embeddings.token_type_embeddings.weight"]
    stack.position_encodings.encodings = weights["embeddings.position_embeddings.weight"]
    norm(stack.layernorm_embedding, "embeddings")
    for number, layer in enumerate(stack.layer):
        prefix = f"encoder.layer.{number}"
        attention = layer.self_attention
        linear(attention.linear[0], *(f"{prefix}.attention.self.{part}" for part in ("query", "key", "value")))
        linear(attention.linear[1], f"{prefix}.attention.output.dense")
        norm(attention.layer_norm, f"{prefix}.attention.output")
        linear(layer.ffn.linear_0, f"{prefix}.intermediate.dense")
        linear(layer.ffn.linear_1, f"{prefix}.output.dense")
        norm(layer.ffn.layer_norm, f"{prefix}.output")

    spec = TransformerEncoderModelSpec(stack)
    spec.config.layer_norm_epsilon = config["layer_norm_eps"]
    # The encoder is given token ids, so its vocabulary only has to be of the right size.
    spec.register_vocabulary([str(number) for number in range(config["vocab_size"])])
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(folder))
    shutil.copyfile(checkpoint / "tokenizer.json", folder / "tokenizer.json")
