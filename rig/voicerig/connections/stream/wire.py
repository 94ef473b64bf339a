"""What a carrier says over a WebSocket. A wire does no I/O, so a new carrier is one of these and a row of KINDS."""

from typing import NamedTuple, Protocol

from voicerig.audio.pcm import Samples
from voicerig.connections.voice.link import Ending


class Binary(bytes):
    """A message for a binary frame. Plain bytes are text."""


class Mark(NamedTuple):
    name: str


class Clear(NamedTuple):
    """The agent takes back what has not been played."""

    receipt: bytes = b""
    """Where a carrier sends one, it does not report the marks that were waiting."""


class Unplayable(NamedTuple):
    """Meant as audio, but the carrier would drop it."""

    cause: str


class Wire(Protocol):
    """One call. Each message is sent before the next is written, and an empty one is not sent."""

    carrier: str
    codec: str
    rate: int
    bytes_a_sample: int
    call_id: str

    def start(self, parameters: dict[str, str]) -> list[bytes]: ...

    def audio(self, frame: Samples) -> bytes | list[bytes]: ...

    def key(self, key: str) -> bytes | None:
        """None for a key that the carrier cannot signal."""

    def mark(self, name: str) -> bytes:
        """Says that playback has reached it."""

    def stop(self) -> bytes: ...

    def read(self, message: bytes, binary: bool) -> bytes | Mark | Clear | Unplayable | Ending | None:
        """Audio comes as its codes. None is for a message that asks for nothing."""

    def decoded(self, codes: bytes) -> Samples: ...
