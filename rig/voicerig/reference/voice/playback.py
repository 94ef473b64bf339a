"""A handset for transports that ask for the agent's sound a frame at a time."""

from collections import deque

import numpy as np

from voicerig.audio.pcm import Clip, Samples, frame_size
from voicerig.model.record import ToolCall
from voicerig.reference.voice import vad


class Playback:
    def __init__(self) -> None:
        self._frames: deque[Samples] = deque()
        self.texts: list[str] = []
        self.tools: list[ToolCall] = []
        self.hung_up = False

    def next_frame(self) -> Samples:
        return self._frames.popleft() if self._frames else np.zeros(frame_size(vad.RATE), np.int16)

    def play(self, clip: Clip, text: str) -> None:
        self._frames.extend(clip.frames())
        self.texts.append(text)

    def stop(self) -> None:
        self._frames.clear()

    def report_heard(self, text: str) -> None:
        """These transports have no way to carry it."""

    def report_tool(self, call: ToolCall) -> None:
        self.tools.append(call)

    def hang_up(self) -> None:
        self.hung_up = True
