"""Mono 16-bit audio, and the few operations that everything else needs."""

import math
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
import soxr
from numpy.typing import NDArray

Samples: TypeAlias = NDArray[np.int16]
Floats: TypeAlias = NDArray[np.float32]

FRAME_S = 0.02
FULL_SCALE = 32768.0
SILENCE_DBFS = -100.0


def to_floats(samples: Samples) -> Floats:
    return samples.astype(np.float32) / np.float32(FULL_SCALE)


def to_samples(floats: NDArray[np.floating]) -> Samples:
    return np.clip(np.rint(floats * FULL_SCALE), -FULL_SCALE, FULL_SCALE - 1).astype(np.int16)


def frame_size(rate: int) -> int:
    return round(rate * FRAME_S)


def level_dbfs(samples: Samples) -> float:
    """RMS level, where a full-scale square wave is 0."""
    floats = samples.astype(np.float32)
    return _dbfs(float(floats.dot(floats)), len(floats))


def frame_levels_dbfs(frames: NDArray[np.int16]) -> list[float]:
    """The level of each row, for much less than a call for each."""
    floats = frames.astype(np.float32)
    return [_dbfs(energy, frames.shape[1]) for energy in np.vecdot(floats, floats).tolist()]


def _dbfs(energy: float, count: int) -> float:
    return max(10 * math.log10(energy / (FULL_SCALE**2 * count)), SILENCE_DBFS) if energy else SILENCE_DBFS


@dataclass(frozen=True, eq=False)
class Clip:
    samples: Samples
    rate: int

    @classmethod
    def silence(cls, seconds: float, rate: int) -> "Clip":
        return cls(np.zeros(round(seconds * rate), np.int16), rate)

    @property
    def seconds(self) -> float:
        return len(self.samples) / self.rate

    def resampled(self, rate: int) -> "Clip":
        if rate == self.rate:
            return self
        # Through floats, because soxr dithers integer output, and the same clip must give the same bytes.
        return Clip(to_samples(soxr.resample(to_floats(self.samples), self.rate, rate)), rate)

    def between(self, start_s: float, end_s: float) -> "Clip":
        return Clip(self.samples[max(round(start_s * self.rate), 0) : max(round(end_s * self.rate), 0)], self.rate)

    def then(self, *others: "Clip") -> "Clip":
        parts = [self.samples, *(other.resampled(self.rate).samples for other in others)]
        return Clip(np.concatenate(parts), self.rate)

    def frames(self) -> NDArray[np.int16]:
        """A row for each 20 ms, the last padded with silence."""
        size = frame_size(self.rate)
        return np.pad(self.samples, (0, -len(self.samples) % size)).reshape(-1, size)
