"""What is always on the line: hiss, hum, or the voices of an office. A level must stand out from it to count.

Far-off talk is speech to any detector, so it is told from the agent's voice by this: it never stops.
"""

from collections import deque
from typing import NamedTuple

from voicerig.audio.pcm import SILENCE_DBFS

QUIETEST_SOUND_DBFS = -52.0
_LOUDEST_BACKGROUND_DBFS = -21.0
_ABOVE_THE_LULL_DB, _ABOVE_THE_FLOOR_DB = 10.0, 22.0
_EDGE_DB = 5.0
_BLOCK_FRAMES, _LULL_BLOCKS, _REMEMBERED_BLOCKS = 5, 5, 100
_FLOOR_FRAMES = 150


class Thresholds(NamedTuple):
    """In dBFS."""

    voice: float
    """Speech this loud is the agent's."""
    edge: float
    """Its soft start and end."""
    sound: float
    """Music or typing. Unlike the others, this does not rise as a sound goes on."""


class Background:
    def __init__(self, voice_dbfs: float = 0.0) -> None:
        """Speech as loud as `voice_dbfs` always counts, where the speaker's level is known beforehand."""
        self._voice_dbfs = voice_dbfs
        self.frames = 0
        """Since the first that was not digital silence, which says nothing about the line."""
        self._levels: deque[float] = deque(maxlen=_FLOOR_FRAMES)
        self._peaks: deque[float] = deque(maxlen=_LULL_BLOCKS)
        self._lulls: deque[float] = deque(maxlen=_REMEMBERED_BLOCKS)
        self._block_peak = SILENCE_DBFS
        self._deepest_lull = 0.0
        self._measuring = False

    def measure_afresh(self) -> None:
        """While the caller speaks the agent is silent, so that is when the line shows."""
        self._deepest_lull, self._measuring = 0.0, True

    def add(self, levels: list[float]) -> None:
        for level in levels:
            if not (self.frames or self._measuring or level > SILENCE_DBFS):
                continue
            self.frames += 1
            self._levels.append(level)
            self._block_peak = max(self._block_peak, level)
            if self.frames % _BLOCK_FRAMES == 0:
                self._end_block()

    def thresholds(self) -> Thresholds:
        if not self._levels:
            return Thresholds(*[QUIETEST_SOUND_DBFS] * 3)
        levels = sorted(self._levels)
        # Not the quietest frame, which may be a lost packet. It serves where speech has had no lull yet.
        floor = levels[min(2 + len(levels) // 10, len(levels) - 1)]
        lull = min(self._lulls, default=0.0)
        voice = min(lull + _ABOVE_THE_LULL_DB, floor + _ABOVE_THE_FLOOR_DB, _LOUDEST_BACKGROUND_DBFS)
        sound = min(self._deepest_lull + _ABOVE_THE_LULL_DB, voice)
        voice = min(voice, self._voice_dbfs)
        return Thresholds(*(max(each, QUIETEST_SOUND_DBFS) for each in (voice, voice - _EDGE_DB, sound)))

    def _end_block(self) -> None:
        self._peaks.append(self._block_peak)
        self._block_peak = SILENCE_DBFS
        if len(self._peaks) == _LULL_BLOCKS:
            self._lulls.append(max(self._peaks))
            self._deepest_lull = min(self._deepest_lull, self._lulls[-1])
