"""Finds where a channel has sound, from its level against the line's own noise."""

import math
from collections import deque

import numpy as np

from voicerig.audio.pcm import (
    FRAME_S,
    SILENCE_DBFS,
    Clip,
    Samples,
    frame_levels_dbfs,
    frame_size,
    level_dbfs,
    to_floats,
)
from voicerig.model.record import Sound, Span

QUIETEST_SOUND_DBFS = -52.0
_LOUDEST_NOISE_DBFS = -36.0
_ABOVE_NOISE_DB = 9.0
_NOISE_FRAMES = 150
_OPENING_FRAMES = 25
_SHORTEST_SOUND_S = 0.05  # anything shorter is a click
_BRIDGED_GAP_S = 0.3
_TONE_FRAMES = 50
_HANG_UP_LAG_S = 0.4
_FADED_DB = 10.0


class SoundDetector:
    """Takes consecutive 20 ms frames. The last of `sounds` grows for as long as it goes on."""

    def __init__(self, rate: int) -> None:
        self._rate = rate
        self._frame_size = frame_size(rate)
        self._frames = 0
        self._levels: deque[float] = deque(maxlen=_NOISE_FRAMES)
        self._voiced: list[Samples] = []
        self._start_s = 0.0
        self._end_s = -1.0
        self._voiced_frames = 0
        self._tone = False
        self._sounds: list[Sound] = []
        self._growing: tuple[float, float, bool] | None = None  # a model for each frame would cost too much

    @property
    def sounds(self) -> list[Sound]:
        self._note_growth()
        return self._sounds

    @property
    def heard_until_s(self) -> float:
        return self._frames * FRAME_S

    def push(self, samples: Samples, *, media_began_s: float = math.inf) -> None:
        """One frame or several. Silence before the first media says nothing about the line's noise."""
        frames = samples.reshape(-1, self._frame_size)
        for at, level in enumerate(frame_levels_dbfs(frames)):
            start_s = self._frames * FRAME_S
            self._frames += 1
            if self._levels or level > SILENCE_DBFS or start_s >= media_began_s:
                self._levels.append(level)
            if level > QUIETEST_SOUND_DBFS:
                self._hear(frames[at], level, start_s)

    def _hear(self, frame: Samples, level: float, start_s: float) -> None:
        if level <= _LOUDEST_NOISE_DBFS + _ABOVE_NOISE_DB and level <= self._threshold_dbfs():
            return
        if start_s - self._end_s > _BRIDGED_GAP_S:
            self._start_s = round(start_s + _onset(frame, self._threshold_dbfs()) / self._rate, 3)
            self._voiced, self._voiced_frames = [], 0
            if not self.sounds and len(self._levels) <= _OPENING_FRAMES and self._levels[0] > QUIETEST_SOUND_DBFS:
                # The media opened with this sound, whose soft start was taken for the line's noise.
                self._start_s = round(self.heard_until_s - len(self._levels) * FRAME_S, 3)
        self._end_s = round(self.heard_until_s, 3)
        self._grow(frame)

    def _threshold_dbfs(self) -> float:
        return max(min(self._noise_dbfs(), _LOUDEST_NOISE_DBFS) + _ABOVE_NOISE_DB, QUIETEST_SOUND_DBFS)

    def _noise_dbfs(self) -> float:
        # Not the quietest frame: one lost packet would make the comfort noise around it count as sound.
        levels = sorted(self._levels)
        return levels[min(2 + len(levels) // 10, len(levels) - 1)]

    def _grow(self, frame: Samples) -> None:
        self._voiced_frames += 1
        if self._voiced_frames * FRAME_S < _SHORTEST_SOUND_S:
            self._tone = True
            return
        if self._tone:
            self._voiced.append(frame)
            if len(self._voiced) == 1 or len(self._voiced) % 5 == 0:
                self._tone = _is_tone(np.concatenate(self._voiced[-_TONE_FRAMES:]), self._rate)
        if self._growing and self._growing[0] != self._start_s:
            self._note_growth()
        self._growing = (self._start_s, self._end_s, self._tone)

    def _note_growth(self) -> None:
        if self._growing:
            (start_s, end_s, tone), self._growing = self._growing, None
            if self._sounds and self._sounds[-1].start_s == start_s:
                self._sounds.pop()
            self._sounds.append(Sound(start_s=start_s, end_s=end_s, tone=tone))


def _onset(frame: Samples, threshold_dbfs: float) -> int:
    return int(np.argmax(np.abs(to_floats(frame)) > 10 ** (threshold_dbfs / 20)))


def _is_tone(samples: Samples, rate: int) -> bool:
    """Whether one or two steady frequencies hold nearly all the power."""
    power = np.abs(np.fft.rfft(to_floats(samples) * np.hanning(len(samples)))) ** 2
    total = power.sum()
    width = max(round(15 * len(samples) / rate), 2)
    for _ in range(2):
        peak = int(np.argmax(power))
        power[max(peak - width, 0) : peak + width + 1] = 0
    return bool(power.sum() < 0.03 * total)


def ends_in_mid_sound(channel: Clip, last: Sound) -> bool:
    """Whether a call's last sound stops at full level just as the call ends. Speech that is finished fades first."""
    if last.tone or channel.seconds - last.end_s > _HANG_UP_LAG_S:
        return False
    ending = channel.between(last.end_s - 3 * FRAME_S, last.end_s - FRAME_S)
    return level_dbfs(ending.samples) > level_dbfs(channel.between(last.start_s, last.end_s).samples) - _FADED_DB


def voiced_span(clip: Clip) -> Span | None:
    """From the start of a clean clip's first voiced frame to the start of its last."""
    levels = np.array(frame_levels_dbfs(clip.frames()))
    voiced = np.flatnonzero(levels > max(levels.max(initial=SILENCE_DBFS) - 30, -60))
    if not len(voiced):
        return None
    return Span(start_s=round(voiced[0] * FRAME_S, 3), end_s=round(voiced[-1] * FRAME_S, 3))
