"""Hears keys that come as tones, which is how an in-memory call sends them."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from voicerig.audio.pcm import Samples, to_floats
from voicerig.reference.voice import vad

_KEYS = ("123A", "456B", "789C", "*0#D")
_HERTZ = (697, 770, 852, 941, 1209, 1336, 1477, 1633)
_LEAST_SHARE = 0.35  # of the frame's energy, for each of the two tones


@cache
def _waves(length: int) -> NDArray[np.complex128]:
    return np.exp(-2j * np.pi * np.outer(_HERTZ, np.arange(length)) / vad.RATE)


def key_in(frame: Samples) -> str | None:
    sound = to_floats(frame)
    energy = float(sound @ sound)
    if not energy:
        return None
    shares = 2 * np.abs(_waves(len(sound)) @ sound) ** 2 / (len(sound) * energy)
    low, high = shares[:4], shares[4:]
    return _KEYS[int(low.argmax())][int(high.argmax())] if min(low.max(), high.max()) > _LEAST_SHARE else None
