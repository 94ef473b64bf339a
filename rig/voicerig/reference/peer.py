"""The reference agent at the far end of an in-memory call."""

from collections import deque
from collections.abc import Collection

import numpy as np

from voicerig.audio.pcm import FRAME_S, Clip, Samples, frame_size
from voicerig.reference import vad
from voicerig.reference.conversation import Conversation

_GREETING_FRAME = round(0.3 / FRAME_S)


class _Handset:
    def __init__(self) -> None:
        self.playing: deque[Samples] = deque()
        self.texts: list[str] = []
        self.hung_up = False

    def play(self, clip: Clip, text: str) -> None:
        self.playing.extend(clip.frames())
        self.texts.append(text)

    def stop(self) -> None:
        self.playing.clear()

    def report_heard(self, text: str) -> None:
        """An in-memory call has no way to carry it."""

    def hang_up(self) -> None:
        self.hung_up = True


class ReferencePeer:
    """Greets, listens and answers on a clock of frames, which stands still while the models work."""

    rate = vad.RATE

    def __init__(self, defects: Collection[str] = (), seed: int = 0) -> None:
        self._handset = _Handset()
        self._conversation = Conversation(self._handset, lambda work: work, defects, seed)
        self._frames = 0

    @property
    def hung_up(self) -> bool:
        return self._handset.hung_up

    def exchange(self, frame: Samples) -> Samples:
        silence = np.zeros(frame_size(self.rate), np.int16)
        if self.hung_up:
            return silence
        self._frames += 1
        if self._frames == _GREETING_FRAME:
            self._conversation.greet()
        self._conversation.hear(frame, self._frames * FRAME_S)
        self._conversation.advance(self._frames * FRAME_S)
        return self._handset.playing.popleft() if self._handset.playing else silence

    def press(self, key: str) -> None:
        self._conversation.press(key, self._frames * FRAME_S)

    def take_texts(self) -> list[str]:
        texts, self._handset.texts = self._handset.texts, []
        return texts
