"""The trained head: how likely each label is, from a reply's meaning, its letters and what the rules found."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from voicerig.audio.pcm import Floats
from voicerig.bundled import bundled
from voicerig.reading.features import LABELS, OUTCOMES, Scale, extremes, gram_buckets, projected, unit
from voicerig.speech.encoder import Tokens
from voicerig.speech.sources import sha256_of


@dataclass(frozen=True)
class Opinion:
    chances: dict[str, float]
    """By label. Those of the outcomes add up to 1."""
    support: dict[str, Floats]
    """By label, how much each word speaks for it."""


@dataclass(frozen=True)
class Head:
    """Two linear layers, with a column for each label. benchmarks/training/reader.py fits them."""

    token_mean: Floats
    token_spread: Floats
    extreme_mean: Floats
    extreme_spread: Floats
    rarity: Floats
    """Inverse document frequency of each bucket of grams."""
    extreme_weights: Floats
    gram_weights: Floats
    blend: Floats
    """The second layer: rows for the first layer's scores, then for the rules' findings, then a bias."""

    @classmethod
    def load(cls, path: Path) -> "Head":
        with np.load(path) as stored:
            return cls(**{name: stored[name].astype(np.float32) for name in stored.files})

    def opinion(self, spoken: list[str], tokens: Tokens, rules: Floats) -> Opinion:
        projection = projected(Scale(self.token_mean, self.token_spread).applied(tokens.states))
        pooled = unit(Scale(self.extreme_mean, self.extreme_spread).applied(extremes(projection)))
        shares = pooled[:, None] * self.extreme_weights
        scores = shares.sum(axis=0)
        for buckets in gram_buckets(spoken):
            scores += (unit(self.rarity[buckets])[:, None] * self.gram_weights[buckets]).sum(axis=0)

        # Each extreme comes from one token, which gets the credit for it.
        by_token = np.zeros((len(tokens.words), len(LABELS)), np.float32)
        np.add.at(by_token, np.concatenate([projection.argmax(axis=1), projection.argmin(axis=1)]), shares)
        by_word = np.zeros((len(spoken), len(LABELS)), np.float32)
        for word, share in zip(tokens.words, by_token, strict=True):
            if word is not None:
                by_word[word] += share
        return Opinion(blended(self.blend, scores, rules), dict(zip(LABELS, by_word.T, strict=True)))


def blended(blend: Floats, scores: Floats, rules: Floats) -> dict[str, float]:
    logits = (np.concatenate([scores, rules, [1.0]])[:, None] * blend).sum(axis=0)
    outcomes, flags = np.exp(logits[: len(OUTCOMES)]), np.exp(logits[len(OUTCOMES) :])
    return dict(zip(LABELS, map(float, [*outcomes / outcomes.sum(), *flags / (1 + flags)]), strict=True))


def head_file() -> Path:
    return bundled("scoring") / "reader-head.npz"


@cache
def bundled_head() -> Head:
    return Head.load(head_file())


def head_digest() -> str:
    return sha256_of(head_file())
