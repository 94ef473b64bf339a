"""DTMF tones, for links that cannot signal a key."""

import numpy as np

from voicerig.audio.pcm import Clip, to_samples

KEY_TONE_S = 0.12
KEY_PERIOD_S = 0.26

_KEYS = "123A456B789C*0#D"
_ROWS_HZ = (697, 770, 852, 941)
_COLUMNS_HZ = (1209, 1336, 1477, 1633)
_AMPLITUDE = 0.22


def key_tone(key: str, rate: int) -> Clip:
    """The key's tone, and the gap that sets it apart from the next."""
    row, column = divmod(_KEYS.index(key), 4)
    phase = 2 * np.pi * np.arange(round(KEY_TONE_S * rate)) / rate
    tone = _AMPLITUDE * (np.sin(phase * _ROWS_HZ[row]) + np.sin(phase * _COLUMNS_HZ[column]))
    return Clip(to_samples(tone), rate).then(Clip.silence(KEY_PERIOD_S - KEY_TONE_S, rate))
