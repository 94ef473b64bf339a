"""Playing a delivery against the clock, and knowing what has been played."""

import math
from collections import deque
from collections.abc import Iterable
from typing import Protocol

from voicerig.audio.pcm import FRAME_S, SILENCE_DBFS, Clip, level_dbfs
from voicerig.model.record import ToolCall
from voicerig.reference.manners import Utterance

_LONGEST_ECHO_S = 0.7


class Handset(Protocol):
    """What a transport does for a conversation. No method may block."""

    def play(self, clip: Clip, text: str) -> None:
        """Start the clip now, and report the text where the transport can."""

    def stop(self) -> None:
        """Drop what has not been played."""

    def report_heard(self, text: str) -> None: ...

    def report_tool(self, call: ToolCall) -> None: ...

    def hang_up(self) -> None: ...


class Mouth:
    def __init__(self, handset: Handset) -> None:
        self._handset = handset
        self._waiting: deque[Utterance] = deque()
        self._levels: list[float] = []
        self._began_s = 0.0
        self._hang_up_s: float | None = None
        self.silent_from_s = -math.inf

    def is_talking(self, now_s: float) -> bool:
        return bool(self._waiting) or now_s < self.silent_from_s

    @property
    def is_leaving(self) -> bool:
        return self._hang_up_s is not None

    def say(self, delivery: Iterable[Utterance]) -> None:
        self._waiting.extend(delivery)

    def break_off(self, now_s: float) -> None:
        self._handset.stop()
        self._waiting.clear()
        self._hang_up_s = None
        self.silent_from_s = min(self.silent_from_s, now_s)
        del self._levels[self._frame_at(now_s) + 1 :]

    def advance(self, now_s: float) -> None:
        if self._waiting and now_s >= self.silent_from_s + self._waiting[0].after_s:
            utterance = self._waiting.popleft()
            self._handset.play(utterance.clip, utterance.text)
            self._levels = [level_dbfs(frame) for frame in utterance.clip.frames()]
            self._began_s, self.silent_from_s = now_s, now_s + utterance.clip.seconds
            if utterance.hang_up_at_s is not None:
                self._hang_up_s = now_s + utterance.hang_up_at_s
        if self._hang_up_s is not None and now_s >= self._hang_up_s:
            self._handset.hang_up()

    def recent_dbfs(self, now_s: float) -> float:
        """The loudest sound that could still be echoing."""
        recent = self._levels[self._frame_at(now_s - _LONGEST_ECHO_S) : self._frame_at(now_s) + 2]
        return max(recent, default=SILENCE_DBFS)

    def _frame_at(self, when_s: float) -> int:
        return max(int((when_s - self._began_s) / FRAME_S), 0)
