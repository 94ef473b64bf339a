"""Finding the caller's turns in what arrives, among line noise and the agent's own echo."""

from collections import deque
from dataclasses import dataclass
from statistics import median

import numpy as np

from voicerig.audio.pcm import FRAME_S, SILENCE_DBFS, Clip, Samples, frame_size, level_dbfs
from voicerig.reference.voice import vad

_FRAME = frame_size(vad.RATE)
_START_S = 0.1
_START_FRAMES = round(_START_S / FRAME_S)
_LEAD_IN_FRAMES = round(0.5 / FRAME_S)
_TAIL_FRAMES = round(0.5 / FRAME_S)
_LONGEST_TURN_FRAMES = round(30 / FRAME_S)
_NOISE_FRAMES = round(2 / FRAME_S)
_TO_OPEN_A_TURN = (vad.CONFIDENCE, 3.0)
"""The least confidence, and the least decibels above the line's noise."""
_TO_GO_ON = (0.3, 0.0)
"""Lower, or noise would hide the ends of words and lengthen every pause."""
_ECHO_LOSS_DB = 15.0
_LATE_AUDIO_S = 0.3


@dataclass
class CallerTurn:
    frames: list[Samples]
    first_voiced: int
    last_voiced: int
    """One past the last frame of speech."""
    voiced_s: float
    is_talked_over: bool = False
    """It is the rest of a turn that the agent cut into."""

    @property
    def seconds(self) -> float:
        return (self.last_voiced - self.first_voiced) * FRAME_S

    @property
    def is_full(self) -> bool:
        return len(self.frames) >= _LONGEST_TURN_FRAMES

    def clip(self) -> Clip:
        return Clip(np.concatenate(self.frames[: self.last_voiced + _TAIL_FRAMES]), vad.RATE)


class Listener:
    """Opens a turn when the caller speaks. It stays open, through any pause, until it is taken."""

    def __init__(self) -> None:
        self.turn: CallerTurn | None = None
        self._detector = vad.SpeechDetector()
        self._unframed: Samples = np.zeros(0, np.int16)
        self._unjudged: Samples = np.zeros(0, np.int16)
        self._lead_in: deque[Samples] = deque(maxlen=_LEAD_IN_FRAMES)
        self._between_turns_dbfs = deque([SILENCE_DBFS] * _NOISE_FRAMES, maxlen=_NOISE_FRAMES)
        self._voiced = False
        self._voiced_frames = self._quiet_frames = 0
        self._arrived_s = 0.0

    def hear(self, samples: Samples, now_s: float, own_dbfs: float) -> None:
        """`own_dbfs` is the loudest that the agent has lately been."""
        self._arrived_s = now_s
        self._unframed = np.concatenate([self._unframed, samples])
        while len(self._unframed) >= _FRAME:
            frame, self._unframed = self._unframed[:_FRAME], self._unframed[_FRAME:]
            self._take_in(frame, self._is_voiced(frame, own_dbfs))

    def quiet_s(self, now_s: float) -> float:
        """Counted in audio, so that a late packet is no pause, and by the clock once packets have stopped."""
        starved_s = max(now_s - self._arrived_s - _LATE_AUDIO_S, 0)
        may_be_resuming = self._voiced_frames and not starved_s
        return 0.0 if may_be_resuming else self._quiet_frames * FRAME_S + starved_s

    def close_turn(self) -> None:
        self.turn = None

    def _take_in(self, frame: Samples, voiced: bool) -> None:
        self._voiced_frames = self._voiced_frames + 1 if voiced else 0
        speaking = self._voiced_frames >= _START_FRAMES  # anything shorter is a click
        self._quiet_frames = 0 if speaking else self._quiet_frames + 1
        if self.turn is None:
            self._lead_in.append(frame)
            self._between_turns_dbfs.append(level_dbfs(frame))
            if speaking:
                frames = list(self._lead_in)
                self._lead_in.clear()
                self.turn = CallerTurn(frames, max(len(frames) - _START_FRAMES, 0), len(frames), _START_S)
        elif not self.turn.is_full:
            self.turn.frames.append(frame)
            self.turn.voiced_s += FRAME_S * voiced
            if speaking:
                self.turn.last_voiced = len(self.turn.frames)

    def _is_voiced(self, frame: Samples, own_dbfs: float) -> bool:
        if self.turn is None and not frame.any():
            # A shortcut for clean lines. It also cuts the same audio the same way, so its transcript is remembered.
            self._detector, self._unjudged, self._voiced = vad.SpeechDetector(), frame[:0], False
            return False
        self._unjudged = np.concatenate([self._unjudged, frame])
        if len(self._unjudged) >= vad.WINDOW:
            window, self._unjudged = self._unjudged[: vad.WINDOW], self._unjudged[vad.WINDOW :]
            confidence, above_noise_db = _TO_GO_ON if self.turn else _TO_OPEN_A_TURN
            # Silero takes an echo or a distant voice for speech, however faint.
            self._voiced = self._detector.confidence(window) >= confidence and level_dbfs(window) > max(
                median(self._between_turns_dbfs) + above_noise_db, own_dbfs - _ECHO_LOSS_DB
            )
        return self._voiced
