"""A Transformers DeBERTa-v3 classifier to an ONNX graph with 8-bit weights, without torch.

The graph takes one text's word vectors, and the bucket of each distance between two tokens. It gives the logits
of entailment, neither, and contradiction, and the summary that they come from. The tuning for meaning is merged into
the weights. A second tuning of the same parts is an input, so that one copy of the model does two jobs.
"""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from onnx import NodeProto, TensorProto, helper, numpy_helper, save

from voicerig.audio.pcm import Floats
from voicerig.speech.sources import tuning_file
from voicerig.speech.whisper.convert import Weights

_BLOCK = 128
"""Weights and activations are rounded in blocks, since this model has outliers that one scale for all would lose."""


class _Tuned(Weights):
    def __init__(self, checkpoint: Path) -> None:
        super().__init__([checkpoint / "model.safetensors"])
        with np.load(tuning_file()) as stored:
            self._tuning = {name: stored[name].astype(np.float32) for name in stored.files}

    def __getitem__(self, name: str) -> Floats:
        weight = super().__getitem__(name)
        up, down = (self._tuning.get(name.replace(".weight", part)) for part in (".up", ".down"))
        return weight if up is None or down is None else weight + np.einsum("or,ri->oi", up, down)

    def is_tuned(self, part: str) -> bool:
        return f"{part}.up" in self._tuning


class _Graph:
    def __init__(self, weights: _Tuned, epsilon: float) -> None:
        self._weights, self._epsilon = weights, epsilon
        self.nodes: list[NodeProto] = []
        self.constants: list[TensorProto] = []
        self.ports: dict[str, list[int | str]] = {}

    def __call__(self, operator: str, *inputs: Any, out: str = "", **attributes: Any) -> str:
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        self.nodes.append(helper.make_node(operator, names, [out := out or f"n{len(self.nodes)}"], **attributes))
        return out

    def _constant(self, value: Any) -> str:
        self.constants.append(numpy_helper.from_array(np.asarray(value), f"c{len(self.constants)}"))
        return self.constants[-1].name

    def linear(self, given: str, name: str) -> str:
        weight = self._weights[f"{name}.weight"]
        blocks = weight.reshape(len(weight), -1, _BLOCK)
        scales = np.abs(blocks).max(axis=2) / 127 + np.float32(1e-12)
        codes = (np.rint(blocks / scales[..., None]) + 128).astype(np.uint8)
        shape = {"N": weight.shape[0], "K": weight.shape[1], "block_size": _BLOCK}
        product = self("MatMulNBits", given, codes, scales, domain="com.microsoft", bits=8, accuracy_level=4, **shape)
        if self._weights.is_tuned(name):
            self.ports |= {f"{name}.down": ["rank", weight.shape[1]], f"{name}.up": [len(weight), "rank"]}
            narrow = self("Gemm", given, f"{name}.down", transB=1)
            product = self("Gemm", narrow, f"{name}.up", product, transB=1)
        return self("Add", product, self._weights[f"{name}.bias"])

    def norm(self, given: str, name: str) -> str:
        scale, shift = (self._weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return self("LayerNormalization", given, scale, shift, epsilon=self._epsilon)


def convert(checkpoint: Path, folder: Path) -> None:
    config = json.loads((checkpoint / "config.json").read_bytes())
    weights, heads = _Tuned(checkpoint), config["num_attention_heads"]
    width = config["hidden_size"]
    graph = _Graph(weights, config["layer_norm_eps"])
    distances = weights["deberta.encoder.rel_embeddings.weight"]
    distances = (distances - distances.mean(axis=1, keepdims=True)) / np.sqrt(
        distances.var(axis=1, keepdims=True) + config["layer_norm_eps"]
    )
    distances = distances * weights["deberta.encoder.LayerNorm.weight"] + weights["deberta.encoder.LayerNorm.bias"]

    def by_head(given: str, name: str) -> str:
        return graph(
            "Transpose", graph("Reshape", graph.linear(given, name), [-1, heads, width // heads]), perm=[1, 0, 2]
        )

    def by_distance(given: str, name: str, places: str) -> str:
        """Each token's score against each other token's distance from it."""
        table = np.einsum("dk,nk->dn", distances, weights[f"{name}.weight"]) + weights[f"{name}.bias"]
        used = graph("Cast", graph("Gather", table.astype(np.float16), "buckets"), to=TensorProto.FLOAT)
        used = graph("Transpose", graph("Reshape", used, [-1, heads, width // heads]), perm=[1, 2, 0])
        return graph("GatherElements", graph("MatMul", given, used), places, axis=2)

    state = graph.norm("vectors", "deberta.embeddings")
    reversed_places = graph("Transpose", "places", perm=[0, 2, 1])
    for number in range(config["num_hidden_layers"]):
        layer = f"deberta.encoder.layer.{number}"
        own = f"{layer}.attention.self"
        query, key, value = (by_head(state, f"{own}.{part}_proj") for part in ("query", "key", "value"))
        scores = graph(
            "Sum",
            graph("MatMul", query, graph("Transpose", key, perm=[0, 2, 1])),
            by_distance(query, f"{own}.key_proj", "places"),
            graph("Transpose", by_distance(key, f"{own}.query_proj", reversed_places), perm=[0, 2, 1]),
        )
        shares = graph("Softmax", graph("Mul", scores, np.float32((3 * width / heads) ** -0.5)))
        mixed = graph("Reshape", graph("Transpose", graph("MatMul", shares, value), perm=[1, 0, 2]), [-1, width])
        mixed = graph.linear(mixed, f"{layer}.attention.output.dense")
        state = graph.norm(graph("Add", mixed, state), f"{layer}.attention.output")
        wide = graph("Gelu", graph.linear(state, f"{layer}.intermediate.dense"))
        state = graph.norm(graph("Add", graph.linear(wide, f"{layer}.output.dense"), state), f"{layer}.output")
    pooled = graph("Gelu", graph.linear(graph("Gather", state, [0]), "pooler.dense"), out="summary")
    graph("Gemm", pooled, weights["classifier.weight"], weights["classifier.bias"], transB=1, out="logits")

    port = helper.make_tensor_value_info
    inputs = [
        port("vectors", TensorProto.FLOAT, ["tokens", width]),
        port("buckets", TensorProto.INT64, ["distances"]),
        port("places", TensorProto.INT64, [heads, "tokens", "tokens"]),
        *(port(name, TensorProto.FLOAT, shape) for name, shape in graph.ports.items()),
    ]
    outputs = [port("logits", TensorProto.FLOAT, [1, 3]), port("summary", TensorProto.FLOAT, [1, width])]
    whole = helper.make_graph(graph.nodes, "entailment", inputs, outputs, graph.constants)
    operators = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
    save(helper.make_model(whole, opset_imports=operators, ir_version=9), folder / "model.onnx")
    np.save(folder / "words.npy", weights["deberta.embeddings.word_embeddings.weight"].astype(np.float16))
    shutil.copyfile(checkpoint / "tokenizer.json", folder / "tokenizer.json")
