"""Doubles or halves the rate of a live stream, as G.711 needs, at a fraction of the general resampler's cost."""

import numpy as np

from voicerig.audio.pcm import FULL_SCALE, Samples

_HALF_WIDTH = 32  # at the higher rate, and so also the delay: 2 ms at 16 kHz
_CUTOFF = 0.97
_KAISER_BETA = 9


class OctaveResampler:
    def __init__(self, *, doubles: bool) -> None:
        self._doubles = doubles
        offsets = np.arange(-_HALF_WIDTH, _HALF_WIDTH + 1)
        taps = np.sinc(offsets * (1 if doubles else _CUTOFF) / 2) * np.kaiser(len(offsets), _KAISER_BETA)
        self._taps = taps * (2 if doubles else 1) / taps.sum()
        self._held = np.zeros(2 * _HALF_WIDTH)
        self._skipped = 0

    def push(self, samples: Samples) -> Samples:
        held, step = len(self._held), 2 if self._doubles else 1
        stream = np.zeros(held + step * len(samples))
        stream[:held] = self._held
        stream[held::step] = samples
        self._held = stream[-held:]
        if len(samples) and np.count_nonzero(stream):
            filtered = np.correlate(stream, self._taps)
            result: Samples = np.minimum(np.maximum(np.rint(filtered), -FULL_SCALE), FULL_SCALE - 1).astype(np.int16)
        else:
            result = np.zeros(len(stream) - held, np.int16)
        if self._doubles:
            return result
        first, self._skipped = self._skipped, (self._skipped + len(samples)) % 2
        return result[first::2]
