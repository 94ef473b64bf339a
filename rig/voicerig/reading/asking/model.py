"""What an agent's turn does, and what it says of each of the caller's details, by the entailment model."""

from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from voicerig.audio.pcm import Floats
from voicerig.bundled import bundled
from voicerig.reading.asking.pairs import ACTS, OF_A_DETAIL, Act, about_a_detail, about_the_turn
from voicerig.reading.meaning.questions import Pair
from voicerig.speech.entailment import shared_entailment
from voicerig.speech.sources import sha256_of


class Chances(NamedTuple):
    asked: float
    reversed: float
    """A yes to the question would mean that this detail is a no."""
    misstated: float
    """The turn gives another value for it."""


def act_of(heard: str) -> Act:
    return likeliest_act(heard)[0]


@lru_cache(maxsize=1024)
def likeliest_act(heard: str) -> tuple[Act, float]:
    """With its chance."""
    odds = np.exp(_logits(about_the_turn(heard))[len(OF_A_DETAIL) :])
    return ACTS[int(odds.argmax())], float(odds.max() / odds.sum())


@lru_cache(maxsize=4096)
def chances_of(heard: str, name: str, value: str) -> Chances:
    logits = _logits(about_a_detail(heard, name, value))[: len(OF_A_DETAIL)]
    return Chances(*map(float, 1 / (1 + np.exp(-logits))))


def digest() -> str:
    return sha256_of(tuning_file())


def tuning_file() -> Path:
    return bundled("scoring") / "asking-tuning.npz"


def _logits(pair: Pair) -> Floats:
    tuning, head = _tuning()
    logits: Floats = (head[:, :-1] * shared_entailment().summary(*pair, tuning)).sum(axis=1) + head[:, -1]
    return logits


@cache
def _tuning() -> tuple[dict[str, Floats], Floats]:
    """The head's last column is its bias."""
    with np.load(tuning_file()) as stored:
        tuning = {name: stored[name].astype(np.float32) for name in stored.files}
    head = tuning.pop("head")
    return tuning, head
