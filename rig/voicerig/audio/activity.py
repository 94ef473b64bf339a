"""Where a clip has voice, and how that ends, by its level."""

from collections.abc import Callable

import numpy as np

from voicerig.audio.pcm import FRAME_S, SILENCE_DBFS, Clip, frame_levels_dbfs, level_dbfs
from voicerig.model.record import Span

_MARGIN_S = 0.24
_HANG_UP_LAG_S = 0.4
_FADED_DB = 10.0
_PAUSE_DB, _PAUSE_FRAMES = 25.0, 12


def stops_abruptly(channel: Clip, speech: Span) -> bool:
    """Speech that is finished fades first."""
    ending = channel.between(speech.end_s - 3 * FRAME_S, speech.end_s - FRAME_S)
    return level_dbfs(ending.samples) > level_dbfs(channel.between(speech.start_s, speech.end_s).samples) - _FADED_DB


def ends_in_mid_sound(channel: Clip, last: Span) -> bool:
    """Whether a call's last speech stops at full level just as the call ends."""
    return channel.seconds - last.end_s <= _HANG_UP_LAG_S and stops_abruptly(channel, last)


def pauses_in(clip: Clip) -> list[Span]:
    """Those between its words."""
    levels = np.array(frame_levels_dbfs(clip.frames()))
    voiced = np.flatnonzero(levels > levels.max(initial=SILENCE_DBFS) - _PAUSE_DB)
    before = np.flatnonzero(np.diff(voiced) > _PAUSE_FRAMES)
    return [Span(start_s=(voiced[at] + 1) * FRAME_S, end_s=voiced[at + 1] * FRAME_S) for at in before]


def voiced_span(clip: Clip) -> Span | None:
    """From the start of a clean clip's first voiced frame to the start of its last."""
    levels = np.array(frame_levels_dbfs(clip.frames()))
    voiced = np.flatnonzero(levels > max(levels.max(initial=SILENCE_DBFS) - 30, -60))
    if not len(voiced):
        return None
    return Span(start_s=round(voiced[0] * FRAME_S, 3), end_s=round(voiced[-1] * FRAME_S, 3))


def excerpt(between: Callable[[float, float], Clip], start_s: float, end_s: float) -> Clip:
    """Cut at the audio's own edges, so that a recorded prompt is the same clip each time, and is transcribed once."""
    around = between(max(start_s - _MARGIN_S, 0), end_s + _MARGIN_S)
    margin = Clip.silence(_MARGIN_S, around.rate)
    return margin.then(Clip(np.trim_zeros(around.samples), around.rate), margin)
