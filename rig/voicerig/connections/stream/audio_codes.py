"""How carriers write audio, and the JSON around it."""

import binascii
import functools
import json

import numpy as np
from numpy.typing import NDArray
from pydantic_core import from_json

from voicerig.audio.codecs import Decoder, Encoder
from voicerig.audio.pcm import Samples
from voicerig.connections.stream.wire import Clear, Mark, Unplayable

TELEPHONE_RATE = 8000
KEYS = frozenset("0123456789*#")
LONGEST_MARK_CHARS = 1000
NOT_JSON = Unplayable("it came in binary frames, not as JSON text")


@functools.cache
def _tables() -> tuple[NDArray[np.uint8], Samples]:
    """The codec as two tables, because a look-up costs far less than a call into the library for each frame."""
    every_sample = np.arange(2**16, dtype=np.uint16).view(np.int16)
    codes = np.frombuffer(Encoder("pcmu", TELEPHONE_RATE).encode(every_sample), np.uint8)
    return codes, Decoder("pcmu", TELEPHONE_RATE).decode(bytes(range(256)))


class MuLaw:
    codec, rate, bytes_a_sample = "pcmu", TELEPHONE_RATE, 1

    def encoded(self, frame: Samples) -> bytes:
        return _tables()[0].take(frame.view(np.uint16)).tobytes()

    def decoded(self, codes: bytes) -> Samples:
        return _tables()[1].take(np.frombuffer(codes, np.uint8))


class Pcm:
    codec, bytes_a_sample = "pcm", 2
    _half_a_sample = b""

    def encoded(self, frame: Samples) -> bytes:
        return frame.tobytes()

    def decoded(self, codes: bytes) -> Samples:
        return np.frombuffer(codes, np.int16)

    def whole(self, codes: bytes) -> bytes:
        """A message may end in the middle of a sample."""
        codes = self._half_a_sample + codes
        self._half_a_sample = codes[len(codes) // 2 * 2 :]
        return codes[: len(codes) // 2 * 2]


def compact(message: object) -> bytes:
    return json.dumps(message, separators=(",", ":")).encode()


def parsed(text: bytes) -> object:
    """None for what is not JSON."""
    try:
        return from_json(text)
    except ValueError:
        return None


def base64(codes: bytes) -> str:
    return binascii.b2a_base64(codes, newline=False).decode()


def payload_in(message: object) -> bytes | Unplayable:
    match message:
        case {"media": {"payload": str(payload)}}:
            try:
                return binascii.a2b_base64(payload.replace("\n", ""), strict_mode=True)
            except ValueError:
                return Unplayable("media.payload is not base64")
    return Unplayable("it has no media.payload")


def event_in(text: bytes, binary: bool) -> bytes | Mark | Clear | Unplayable | None:
    """For a carrier that takes Twilio's events without a stream's id."""
    match message := None if binary else parsed(text):
        case {"event": "media"}:
            return payload_in(message)
        case {"event": "mark", "mark": {"name": str(name)}} if len(name) <= LONGEST_MARK_CHARS:
            return Mark(name)
        case {"event": "clear"}:
            return Clear()
    return NOT_JSON if binary else None
