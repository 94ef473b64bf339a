"""Splitting, levelling and cutting a recording, with pydub. It is given only raw samples, so it needs no ffmpeg."""

import math
import warnings
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np

from voicerig.audio.pcm import Clip, Samples, level_dbfs
from voicerig.errors import InputError
from voicerig.model.record import Span
from voicerig.speech.audio_file import read_stereo

with warnings.catch_warnings():
    warnings.simplefilter("ignore")  # that there is no ffmpeg program, and of its own old syntax
    from pydub import AudioSegment

_NARROW_RATE, _WIDE_RATE = 8000, 16_000
_PEAK_DBFS, _MOST_GAIN_DB = -3.0, 30.0
_SILENT_PEAK_DBFS = -70.0
_SAME_SOUND = 0.9
_MARGIN_MS, _FADE_MS = 150, 10


def left_and_right(path: Path) -> list[Clip]:
    """Each brought to the level of a call. A file that does not keep two sides apart is refused."""
    samples, rate = read_stereo(path, _WIDE_RATE)
    if not len(samples):
        raise InputError(f"{path}: holds no audio")
    sides = _segment(samples, rate, channels=2).split_to_mono()
    for name, side in zip(("left", "right"), sides, strict=True):
        if side.max_dBFS < _SILENT_PEAK_DBFS:
            raise InputError(
                f"{path}: its {name} channel is silent: the file is mono in effect, or that side never spoke"
            )
    left, right = (
        _clip(_levelled(side)).resampled(_WIDE_RATE if rate > _NARROW_RATE else _NARROW_RATE) for side in sides
    )
    if _likeness(left.samples, right.samples) > _SAME_SOUND:
        raise InputError(f"{path}: both channels hold the same sound, so it is mono in effect. Export them apart")
    return [left, right]


def cut(channel: Clip, span: Span) -> Clip:
    """One turn, to be played to an agent."""
    start_ms, end_ms = max(round(1000 * span.start_s) - _MARGIN_MS, 0), round(1000 * span.end_s) + _MARGIN_MS
    return _clip(
        _levelled(_segment(channel.samples, channel.rate)[start_ms:end_ms]).fade_in(_FADE_MS).fade_out(_FADE_MS)
    )


def silenced(channel: Clip, spans: Iterable[Span]) -> Clip:
    samples = channel.samples.copy()
    for span in spans:
        start_s, end_s = max(span.start_s - _MARGIN_MS / 1000, 0), span.end_s + _MARGIN_MS / 1000
        samples[round(start_s * channel.rate) : round(end_s * channel.rate)] = 0
    return Clip(samples, channel.rate)


def loudness_dbfs(channel: Clip, span: Span) -> float:
    return level_dbfs(channel.between(span.start_s, span.end_s).samples)


def _levelled(segment: Any) -> Any:
    return segment.apply_gain(min(_PEAK_DBFS - segment.max_dBFS, _MOST_GAIN_DB))


def _likeness(left: Samples, right: Samples) -> float:
    a, b = left[::7].astype(np.float64), right[::7].astype(np.float64)
    return abs(float(a @ b)) / max(math.sqrt(float(a @ a) * float(b @ b)), 1)


def _segment(samples: Samples, rate: int, channels: int = 1) -> Any:
    return AudioSegment(samples.tobytes(), sample_width=2, frame_rate=rate, channels=channels)


def _clip(segment: Any) -> Clip:
    return Clip(np.frombuffer(segment.raw_data, np.int16), segment.frame_rate)
