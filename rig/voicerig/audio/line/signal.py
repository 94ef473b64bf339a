"""Audio as the line works on it: floats, where full scale is 1."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Signal: TypeAlias = NDArray[np.floating]

_ACTIVE_RANGE_DB = 30.0
_LEVEL_WINDOW_S = 0.01


def amplitude(db: float) -> float:
    return float(10 ** (db / 20))


def rms(signal: Signal) -> float:
    return float(np.sqrt(np.mean(np.square(signal, dtype=np.float64))))


def active_rms(signal: Signal, rate: int) -> float:
    """Over the stretches that hold speech, so that pauses do not lower it. Zero for silence."""
    size = round(rate * _LEVEL_WINDOW_S)
    powers = np.square(np.pad(signal, (0, size - len(signal) % size)), dtype=np.float64).reshape(-1, size).mean(axis=1)
    return float(np.sqrt(powers[powers >= powers.max() * amplitude(-_ACTIVE_RANGE_DB) ** 2].mean()))
