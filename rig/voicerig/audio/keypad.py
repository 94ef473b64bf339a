"""DTMF tones, for links that cannot signal a key."""

import numpy as np
from numpy.typing import NDArray

from voicerig.audio.pcm import Clip, to_floats, to_samples

KEY_TONE_S = 0.12
KEY_PERIOD_S = 0.26

_KEYS = "123A456B789C*0#D"
_ROWS_HZ = (697, 770, 852, 941)
_COLUMNS_HZ = (1209, 1336, 1477, 1633)
_AMPLITUDE = 0.22
_LEAST_SHARE, _JOINT_SHARE = 0.15, 0.75  # of a frame's energy, for each of the two tones and for both


def key_tone(key: str, rate: int) -> Clip:
    """The key's tone, and the gap that sets it apart from the next."""
    row, column = divmod(_KEYS.index(key), 4)
    phase = 2 * np.pi * np.arange(round(KEY_TONE_S * rate)) / rate
    tone = _AMPLITUDE * (np.sin(phase * _ROWS_HZ[row]) + np.sin(phase * _COLUMNS_HZ[column]))
    return Clip(to_samples(tone), rate).then(Clip.silence(KEY_PERIOD_S - KEY_TONE_S, rate))


def keys_in(frames: NDArray[np.int16], rate: int) -> list[str | None]:
    """The key that sounds in each row, if any."""
    sound = to_floats(frames)
    waves = np.exp(-2j * np.pi * np.outer(np.arange(frames.shape[1]), _ROWS_HZ + _COLUMNS_HZ) / rate)
    power = np.square(sound @ waves.real.astype(np.float32)) + np.square(sound @ waves.imag.astype(np.float32))
    shares = 2 * power / np.maximum(frames.shape[1] * np.vecdot(sound, sound), 1e-9)[:, None]
    low, high = shares[:, :4].max(axis=1), shares[:, 4:].max(axis=1)
    sounding = (np.minimum(low, high) > _LEAST_SHARE) & (low + high > _JOINT_SHARE)
    places = 4 * shares[:, :4].argmax(axis=1) + shares[:, 4:].argmax(axis=1)
    return [_KEYS[place] if sounds else None for place, sounds in zip(places, sounding, strict=True)]
