"""How long the rig's audio waits before Twilio plays it, measured by marks.

A mark's echo takes the way to Twilio, the wait in its buffer and the way back. All three lie between the rig's
last word and the agent's first, and none is the agent's doing.
"""

from collections import deque
from typing import NamedTuple

from voicerig.audio.pcm import FRAME_S

_FRAMES_BETWEEN_MARKS = 5
_PAUSE_FRAMES = 15  # a shorter quiet belongs to the speech, or sets two keys apart
_ALLOWED_BACKLOG_S = 0.04


class _Mark(NamedTuple):
    due_s: float
    """When its echo would come, were there no delay."""
    skipped: int
    in_speech: bool


class Playback:
    def __init__(self) -> None:
        self.played = False
        """Twilio has played some of the rig's audio into the call."""
        self._pending: dict[str, _Mark] = {}
        self._sent = self._skipped = self._quiet_frames = 0
        self._least_s = float("inf")
        self._backlog_s = 0.0
        self._speech_delays_s: deque[float] = deque(maxlen=3)

    @property
    def delay_s(self) -> float:
        """That of the rig's latest speech. A late echo can only overstate it, so the least of a few is taken."""
        return min(self._speech_delays_s, default=0.0)

    def admit(self, quiet: bool) -> bool:
        """Whether to send a frame. Twilio never catches up after a stall, so a pause gives the time back."""
        self._quiet_frames = self._quiet_frames + 1 if quiet else 0
        if self._quiet_frames > _PAUSE_FRAMES and self._backlog_s > _ALLOWED_BACKLOG_S:
            self._skipped += 1
            self._backlog_s -= FRAME_S
            return False
        self._sent += 1
        return True

    def mark(self, now_s: float) -> str | None:
        """The name of a mark to send, if one is due. The first goes before any audio, to time the empty buffer."""
        if self._sent % _FRAMES_BETWEEN_MARKS:
            return None
        due_s = now_s + (FRAME_S if self._sent else 0)
        self._pending[str(self._sent)] = _Mark(due_s, self._skipped, self._quiet_frames <= _PAUSE_FRAMES)
        return str(self._sent)

    def echoed(self, name: str, now_s: float) -> None:
        if not (mark := self._pending.pop(name, None)):
            return
        self.played |= name != "0"
        delay_s = max(now_s - mark.due_s, 0)
        self._least_s = min(self._least_s, delay_s)
        self._backlog_s = delay_s - self._least_s - (self._skipped - mark.skipped) * FRAME_S
        if mark.in_speech:
            self._speech_delays_s.append(delay_s)
