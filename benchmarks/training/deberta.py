"""The entailment model in torch, with low-rank changes to its upper layers."""

from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file
from torch.nn import functional

FIRST_TUNED, LAYERS, HEADS, WIDTH, RANK = 5, 12, 12, 768, 8
PARTS = ("attention.self.query_proj", "attention.self.value_proj", "intermediate.dense", "output.dense")


class Model:
    def __init__(self, checkpoint: Path, merged: Path | None = None) -> None:
        """`merged` is a tuning to start from, which is not changed."""
        weights = load_file(checkpoint / "model.safetensors")
        earlier = {name: torch.tensor(each).float() for name, each in np.load(merged).items()} if merged else {}
        for part in (name.removesuffix(".up") for name in earlier if name.endswith(".up")):
            weights[f"{part}.weight"] = weights[f"{part}.weight"] + earlier[f"{part}.up"] @ earlier[f"{part}.down"]
        self.weights = {name: each.bfloat16() for name, each in weights.items()}
        self._is_second = merged is not None  # the shipped graph gives such a tuning no say in the distances
        self.tuning = {}
        for name in (f"deberta.encoder.layer.{at}.{part}" for at in range(FIRST_TUNED, LAYERS) for part in PARTS):
            outputs, inputs = self.weights[f"{name}.weight"].shape
            self.tuning[f"{name}.down"] = (torch.randn(RANK, inputs) / inputs**0.5).requires_grad_()
            self.tuning[f"{name}.up"] = torch.zeros(outputs, RANK, requires_grad=True)
        self.distances = self.norm(self.weights["deberta.encoder.rel_embeddings.weight"], "deberta.encoder")

    def linear(self, given: torch.Tensor, name: str, *, tuned: bool = True) -> torch.Tensor:
        result = functional.linear(given, self.weights[f"{name}.weight"], self.weights[f"{name}.bias"])
        if (tuned or not self._is_second) and f"{name}.up" in self.tuning:
            result = result + given @ self.tuning[f"{name}.down"].T.bfloat16() @ self.tuning[f"{name}.up"].T.bfloat16()
        return result

    def norm(self, given: torch.Tensor, name: str) -> torch.Tensor:
        scale, shift = (self.weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return functional.layer_norm(given, (WIDTH,), scale, shift, 1e-7)

    def through(self, state: torch.Tensor, mask: torch.Tensor, layers: range) -> torch.Tensor:
        size, count = mask.shape
        places = (torch.arange(count)[:, None] - torch.arange(count) + count - 1).expand(size, HEADS, count, count)
        table = self.distances[None, 257 - count : 256 + count]  # exact within 128 tokens, as nearly every row is

        def by_head(given: torch.Tensor, name: str) -> torch.Tensor:
            return self.linear(given, name, tuned=given is not table).unflatten(2, (HEADS, -1)).transpose(1, 2)

        for layer in (f"deberta.encoder.layer.{at}" for at in layers):
            own = f"{layer}.attention.self"
            query, key, value = (by_head(state, f"{own}.{part}_proj") for part in ("query", "key", "value"))
            scores = query @ key.mT + (query @ by_head(table, f"{own}.key_proj").mT).gather(3, places)
            scores = scores + (key @ by_head(table, f"{own}.query_proj").mT).gather(3, places.mT).mT
            shares = (scores / (3 * WIDTH / HEADS) ** 0.5).masked_fill(~mask[:, None, None], -1e4).softmax(3)
            mixed = self.linear((shares @ value).transpose(1, 2).flatten(2), f"{layer}.attention.output.dense")
            state = self.norm(state + mixed, f"{layer}.attention.output")
            wide = functional.gelu(self.linear(state, f"{layer}.intermediate.dense"))
            state = self.norm(state + self.linear(wide, f"{layer}.output.dense"), f"{layer}.output")
        return state

    def lower(self, encodings: list[list[int]]) -> tuple[torch.Tensor, torch.Tensor]:
        ids = torch.nn.utils.rnn.pad_sequence(list(map(torch.tensor, encodings)), batch_first=True)
        vectors = self.norm(self.weights["deberta.embeddings.word_embeddings.weight"][ids], "deberta.embeddings")
        return self.through(vectors, ids != 0, range(FIRST_TUNED)), ids != 0

    def summary(self, state: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        first = self.through(state, mask, range(FIRST_TUNED, LAYERS))[:, 0]
        return functional.gelu(self.linear(first, "pooler.dense"))

    def odds(self, state: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        logits = self.linear(self.summary(state, mask), "classifier").float()
        return logits[:, 0] - logits[:, 1:].logsumexp(1)
