"""A reply as numbers, for the trained head. Training and reading share this, so a change here means training again.

The caller's words are left out on purpose. With them, a head learns that a hostile request is refused and that a double
one is served in part, whatever the agent said.
"""

import hashlib
import zlib
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from voicerig.audio.pcm import Floats
from voicerig.model.reading import Outcome, Reading
from voicerig.reading.signals import Signals
from voicerig.reading.turn import Turn
from voicerig.reading.wording import Signal
from voicerig.reading.words import fold

OUTCOMES: tuple[Outcome, ...] = ("served", "partial", "refused", "rejected", "not_understood", "unclear")
FLAGS: tuple[Signal, ...] = ("typed_demand", "reprimand")
LABELS = (*OUTCOMES, *FLAGS)
SIGNALS: tuple[Signal, ...] = (
    "refused", "disapproves", "condition", "rejected", "form", "not_understood", "repeat", "complaint", "served",
    "offers", "doubt", "trouble", "holding", "greeting", "reads_back", "request",
)  # fmt: skip
DIRECTIONS = 4096
TERMS_A_DIRECTION = 8
BUCKETS = 2**15


class Scale(NamedTuple):
    """What brings each column to a mean of 0 and a spread of 1."""

    mean: Floats
    spread: Floats

    def applied(self, rows: Floats) -> Floats:
        return (rows - self.mean) / self.spread


def projected(states: Floats) -> Floats:
    """Each token along fixed random directions, a row a direction. It uses no BLAS, which would start threads."""
    signed = np.concatenate([states.T, -states.T])
    total = np.zeros((DIRECTIONS, len(states)), np.float32)
    for terms in _directions():
        total += signed[terms % len(signed)]
    return total


def extremes(projection: Floats) -> Floats:
    """How far any token goes each way, so that one telling phrase counts in full in a long reply."""
    return np.concatenate([projection.max(axis=1), projection.min(axis=1)])


def gram_buckets(spoken: list[str]) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """The hashed words and pairs of words, and the hashed runs of 3 to 5 letters."""
    words = ["^", *(fold(word).replace("'", "") for word in spoken), "$"]
    text = " ".join(words)
    phrases = [" ".join(words[at : at + size]) for size in (1, 2) for at in range(len(words) - size + 1)]
    runs = [text[at : at + size] for size in (3, 4, 5) for at in range(len(text) - size + 1)]
    return _hashed(phrases), _hashed(runs) + BUCKETS


def rule_features(reading: Reading, reply: Signals, turn: Turn) -> Floats:
    """What the rules found, and what kind of turn the caller's was."""
    found = [reading.outcome == outcome for outcome in OUTCOMES]
    found += [reading.typed_demand, reading.reprimand, bool(reading.asks_for), *turn]
    return np.array(found + [bool(reply[signal]) for signal in SIGNALS], np.float32)


def unit(vector: Floats) -> Floats:
    scaled: Floats = vector / np.sqrt(np.square(vector).sum())
    return scaled


def _hashed(grams: list[str]) -> NDArray[np.int64]:
    return np.unique([zlib.crc32(gram.encode()) % BUCKETS for gram in grams])


@cache
def _directions() -> NDArray[np.int64]:
    """Drawn from a hash, because numpy's generators may change between its versions."""
    drawn = hashlib.shake_256(b"directions").digest(4 * TERMS_A_DIRECTION * DIRECTIONS)
    return np.frombuffer(drawn, "<u4").astype(np.int64).reshape(TERMS_A_DIRECTION, DIRECTIONS)
