"""Which packets miss their turn, and what is played in their place."""

import numpy as np
from numpy.typing import NDArray

from voicerig.audio.line.signal import Signal
from voicerig.audio.pcm import Clip, frame_size, to_floats, to_samples
from voicerig.model.line import Jitter, Loss

Mask = NDArray[np.bool_]

_PITCH_PERIODS_S = (0.005, 0.015)
_HOLD_S, _SILENT_AFTER_S = 0.01, 0.06
_BLEND_S = 0.004


def dropped(loss: Loss, count: int, random: np.random.Generator) -> Mask:
    """Gilbert's two-state chain, begun in its steady state so that a short probe has the same odds as a long one."""
    share = loss.percent / 100
    stays_bad = 1 - 1 / loss.burst
    turns_bad = share / (1 - share) / loss.burst
    lost = np.zeros(count, bool)
    chance = share
    for at, draw in enumerate(random.random(count)):
        lost[at] = draw < chance
        chance = stays_bad if lost[at] else turns_bad
    return lost


def late(jitter: Jitter, count: int, random: np.random.Generator) -> Mask:
    return random.exponential(jitter.mean_ms, count) > jitter.buffer_ms


def silenced(clip: Clip, lost: Mask) -> Clip:
    frames = clip.frames()
    frames[lost] = 0
    return Clip(frames.ravel()[: len(clip.samples)], clip.rate)


def concealed(clip: Clip, lost: Mask) -> Clip:
    """Each gap repeats the last pitch period as it fades, and blends into the next packet that arrives."""
    size, blend = frame_size(clip.rate), round(_BLEND_S * clip.rate)
    history = 2 * size
    signal = np.pad(to_floats(clip.frames().ravel()), (history, blend))
    edges = np.flatnonzero(np.diff(lost, prepend=False, append=False)) * size + history
    for start, end in edges.reshape(-1, 2):
        seconds = np.arange(end - start + blend) / clip.rate
        fade = np.interp(seconds, (_HOLD_S, _SILENT_AFTER_S), (1, 0))
        fill = np.resize(_last_period(signal[start - history : start], clip.rate), len(seconds)) * fade
        signal[start:end] = fill[:-blend]
        signal[end : end + blend] += (fill[-blend:] - signal[end : end + blend]) * np.linspace(1, 0, blend)
    return Clip(to_samples(signal[history : history + len(clip.samples)]), clip.rate)


def _last_period(history: Signal, rate: int) -> Signal:
    shortest, longest = (round(seconds * rate) for seconds in _PITCH_PERIODS_S)
    size = frame_size(rate)
    earlier = np.lib.stride_tricks.sliding_window_view(history.astype(np.float64), size)[::-1][shortest : longest + 1]
    likeness = (earlier * history[-size:]).sum(axis=1) / np.sqrt(np.square(earlier).sum(axis=1) + 1e-12)
    return history[-(shortest + int(np.argmax(likeness))) :]
