"""A carrier's playback buffer. It does no I/O and keeps no clock.

- Audio plays in order and at real time, from the moment when it finds the buffer empty.
- Only what has been played is given out, so what is cleared or cut off was never heard.
- A buffer that ran dry while the rig itself was stalled did not run dry: that gap would be blamed on the agent,
  and would delay all the rest of a stream that never pauses.
"""

import math
from collections import deque
from typing import NamedTuple

from voicerig.audio.pcm import FRAME_S

MAX_BACKLOG_S = 300.0
MAX_PIECES = 50_000
_STALL_S = 1.25 * FRAME_S
_CATCHING_UP_S = FRAME_S / 2


class Piece(NamedTuple):
    codes: bytes
    at_s: float


class Player:
    def __init__(self, rate: int = 8000, bytes_a_sample: int = 1) -> None:
        self._rate, self._width = rate, bytes_a_sample
        self._waiting: deque[tuple[float, bytearray]] = deque()  # each run plays without a gap
        self._marks: deque[tuple[float, str]] = deque()
        self._end_s = -math.inf
        self._attended_s = math.inf
        self._stalled_from_s = self._stalled_until_s = -math.inf

    def overflows(self, now_s: float) -> bool:
        return self._end_s - now_s > MAX_BACKLOG_S or len(self._waiting) + len(self._marks) > MAX_PIECES

    def attend(self, now_s: float) -> None:
        """Call it every frame, or the time since counts as a stall of the rig."""
        if now_s - self._attended_s > _STALL_S:
            self._stalled_from_s, self._stalled_until_s = self._attended_s, now_s
        self._attended_s = now_s

    def add(self, codes: bytes, now_s: float) -> None:
        self.attend(now_s)
        if not codes:
            return
        read_late = self._end_s >= self._stalled_from_s and now_s < self._stalled_until_s + _CATCHING_UP_S
        start_s = self._end_s if read_late or self._end_s > now_s else now_s
        if self._waiting and start_s == self._end_s:
            self._waiting[-1][1].extend(codes)
        else:
            self._waiting.append((start_s, bytearray(codes)))
        self._end_s = start_s + len(codes) / self._width / self._rate

    def mark(self, name: str) -> None:
        self._marks.append((self._end_s, name))

    def played(self, now_s: float) -> list[Piece]:
        """What has been played since the last call."""
        self.attend(now_s)
        played = []
        while self._waiting:
            start_s, run = self._waiting[0]
            count = int((now_s - start_s) * self._rate) * self._width
            if count <= 0:
                break
            played.append(Piece(bytes(run[:count]), start_s))
            if count < len(run):
                del run[:count]
                self._waiting[0] = (start_s + count / self._width / self._rate, run)
                break
            self._waiting.popleft()
        return played

    def reached_marks(self, now_s: float) -> list[str]:
        reached = []
        while self._marks and self._marks[0][0] <= now_s:
            reached.append(self._marks.popleft()[1])
        return reached

    def clear(self, now_s: float) -> list[Piece]:
        """Gives what was played until now, and drops the rest. Every mark counts as reached."""
        played = self.played(now_s)
        self._waiting.clear()
        self._marks = deque((now_s, name) for _, name in self._marks)
        self._end_s = min(self._end_s, now_s)
        return played
