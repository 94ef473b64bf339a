"""Damage that shows in the agent's audio itself."""

import numpy as np

from voicerig.audio.pcm import Clip, frame_levels_dbfs, level_dbfs, to_floats

_STEP_S = 0.005
_LOUD_DB, _GONE_DB = 12.0, 38.0
_EDGE_STEPS, _SHORTEST_STEPS, _LONGEST_STEPS = 3, 12, 200
_STATIC_DBFS, _STATIC_FLATNESS = -18.0, 0.3
_SPECTRUM = 256
_TELEPHONE_RATE, _TELEPHONE_BINS = 8000, slice(10, 108)


def dropouts(speech: Clip) -> int:
    """Gaps that both begin and end at full level, as a pause between words never does."""
    size = round(_STEP_S * speech.rate)
    levels = np.array(frame_levels_dbfs(speech.samples[: len(speech.samples) // size * size].reshape(-1, size)))
    usual = level_dbfs(speech.samples)
    loud = levels > usual - _LOUD_DB
    gaps = np.flatnonzero(np.diff(levels < usual - _GONE_DB, prepend=False, append=False)).reshape(-1, 2)
    return sum(
        bool(loud[max(start - _EDGE_STEPS, 0) : start].any() and loud[end : end + _EDGE_STEPS].any())
        for start, end in gaps
        if _SHORTEST_STEPS <= end - start <= _LONGEST_STEPS
    )


def is_static(sound: Clip) -> bool:
    """Loud, and alike at every frequency."""
    floats = to_floats(sound.resampled(_TELEPHONE_RATE).samples)
    if len(floats) < _SPECTRUM or level_dbfs(sound.samples) < _STATIC_DBFS:
        return False
    windows = floats[: len(floats) // _SPECTRUM * _SPECTRUM].reshape(-1, _SPECTRUM) * np.hanning(_SPECTRUM)
    power = np.mean(np.abs(np.fft.rfft(windows)) ** 2, axis=0)[_TELEPHONE_BINS] + 1e-12
    return bool(np.exp(np.log(power).mean()) / power.mean() > _STATIC_FLATNESS)
