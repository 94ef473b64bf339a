"""The reference agent at the far end of an in-memory call."""

from collections.abc import Collection
from contextlib import ExitStack

import numpy as np

from voicerig.audio.pcm import FRAME_S, Samples
from voicerig.model.record import ToolCall
from voicerig.reference.office import Office
from voicerig.reference.voice import vad
from voicerig.reference.voice.conversation import Conversation
from voicerig.reference.voice.key_tones import key_in
from voicerig.reference.voice.playback import Playback

_GREETING_FRAME = round(0.3 / FRAME_S)


class ReferencePeer:
    """Greets, listens and answers on a clock of frames, which stands still while the models work."""

    rate = vad.RATE

    def __init__(self, defects: Collection[str] = (), seed: int = 0, *, office: Office | None = None) -> None:
        """Peers that share an `office` are one agent: it learns from their calls, and feels their load."""
        office = office or Office(defects, seed)
        self._playback = Playback()
        self._conversation = Conversation(self._playback, lambda work: work, office)
        self._frames = 0
        self._hears_tones = office.ivr
        self._key: str | None = None
        self._call = ExitStack()
        self._call.enter_context(office.attending())

    @property
    def hung_up(self) -> bool:
        return self._playback.hung_up

    def exchange(self, frame: Samples) -> Samples:
        if self.hung_up:
            return np.zeros_like(frame)
        self._frames += 1
        if self._frames == _GREETING_FRAME:
            self._conversation.greet()
        key = key_in(frame) if self._hears_tones else None
        if key and key != self._key:
            self.press(key)
        self._key = key
        self._conversation.hear(np.zeros_like(frame) if key else frame, self._frames * FRAME_S)
        self._conversation.advance(self._frames * FRAME_S)
        if self.hung_up:
            self.close()
        return self._playback.next_frame()

    def press(self, key: str) -> None:
        self._conversation.press(key, self._frames * FRAME_S)

    def take_texts(self) -> list[str]:
        texts, self._playback.texts = self._playback.texts, []
        return texts

    def take_tools(self) -> list[ToolCall]:
        tools, self._playback.tools = self._playback.tools, []
        return tools

    def close(self) -> None:
        self._call.close()
