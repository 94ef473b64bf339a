"""The one interface to an agent, spoken or written."""

from dataclasses import dataclass
from typing import Literal, Protocol

from voicerig.audio.pcm import Clip
from voicerig.errors import HopError
from voicerig.model.probe import Capability
from voicerig.model.reading import Channel
from voicerig.model.record import Fault, Rendering, Span, Turn, Utterance


@dataclass(frozen=True)
class Prompt:
    """One turn of the caller, ready to send."""

    text: str
    language: str = "en"
    audio: Clip | None = None
    voiced: Span | None = None
    """Where in `audio` the caller speaks."""
    rendering: Rendering | None = None


@dataclass(frozen=True)
class Closing:
    """What is known once a conversation is over."""

    recording: tuple[Clip, Clip] | None = None
    """The caller and the agent, as sent and received."""
    hung_up_by: Literal["rig", "agent"] | None = None
    send_lag_ms: int | None = None
    fault: Fault | None = None
    """A failed hop that only the whole conversation shows."""


class SpoiledTurn(HopError):
    """A turn was sent whole, but what came back is no evidence."""

    def __init__(self, cause: HopError, turn: Turn) -> None:
        super().__init__(cause.hop, str(cause))
        self.turn = turn


class Session(Protocol):
    """One conversation. `open` and `exchange` raise `HopError`; `close` is always called, and does not."""

    async def open(self) -> Utterance | None:
        """Connect, and return the greeting."""

    async def exchange(self, prompt: Prompt) -> Turn: ...

    async def close(self) -> Closing: ...


class Adapter(Protocol):
    @property
    def channel(self) -> Channel: ...

    @property
    def capabilities(self) -> frozenset[Capability]: ...

    def session(self) -> Session: ...

    async def close(self) -> None:
        """Release what its sessions share. It is called once, on the loop that they ran on."""
