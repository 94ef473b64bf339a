"""The far end of an in-memory call."""

from typing import Protocol

from voicerig.audio.pcm import Samples
from voicerig.model.record import ToolCall


class Peer(Protocol):
    """An agent driven frame by frame. Its clock is the count of frames, so a call runs as fast as it computes."""

    @property
    def rate(self) -> int:
        """The sample rate of the frames, both ways."""

    @property
    def hung_up(self) -> bool: ...

    def exchange(self, frame: Samples) -> Samples | None:
        """Hear 20 ms of the caller, and return the agent's 20 ms, or None to send no packet. It may block."""

    def take_texts(self) -> list[str]:
        """What the agent has meant to say since this was last called, as RTVI's `bot-tts-text` gives it."""

    def take_tools(self) -> list[ToolCall]:
        """The tools that the agent has called since this was last called."""

    def close(self) -> None:
        """The call is over. It may be said more than once."""
