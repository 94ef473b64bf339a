"""The messages of one stream, as Twilio writes and reads them."""

import base64
import functools
import json
import secrets
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from voicerig.audio.codecs import Decoder, Encoder
from voicerig.audio.pcm import Samples

RATE = 8000
ACCOUNT_SID = "AC" + "0" * 32
_LONGEST_MARK_CHARS = 1000


class Audio(NamedTuple):
    samples: Samples


class Mark(NamedTuple):
    name: str


class Clear:
    """The agent takes back what has not been played."""


class Unplayable(NamedTuple):
    """Meant as audio, but Twilio would drop it."""

    cause: str


@functools.cache
def _mu_law() -> tuple[NDArray[np.uint8], Samples]:
    """The codec as two tables, because a look-up costs far less than a call into the library for each frame."""
    every_sample = np.arange(2**16, dtype=np.uint16).view(np.int16)
    codes = np.frombuffer(Encoder("pcmu", RATE).encode(every_sample), np.uint8)
    return codes, Decoder("pcmu", RATE).decode(bytes(range(256)))


def _compact(message: dict[str, object]) -> str:
    return json.dumps(message, separators=(",", ":"))


class Messages:
    """Numbers what it writes, so each message must be sent before the next is written."""

    def __init__(self) -> None:
        self.call_sid = f"CA{secrets.token_hex(16)}"
        self._stream_sid = f"MZ{secrets.token_hex(16)}"
        self._sequence = self._chunks = self._samples_sent = 0

    def connected(self) -> str:
        return _compact({"event": "connected", "protocol": "Call", "version": "1.0.0"})

    def start(self, parameters: dict[str, str]) -> str:
        details = {
            "accountSid": ACCOUNT_SID,
            "streamSid": self._stream_sid,
            "callSid": self.call_sid,
            "tracks": ["inbound"],
            "mediaFormat": {"encoding": "audio/x-mulaw", "sampleRate": RATE, "channels": 1},
            "customParameters": parameters,
        }
        return self._numbered("start", _compact(dict(details)))

    def media(self, frame: Samples) -> str:
        payload = base64.b64encode(_mu_law()[0].take(frame.view(np.uint16)).tobytes()).decode()
        at_ms = self._samples_sent * 1000 // RATE
        self._chunks += 1
        self._samples_sent += len(frame)
        body = f'{{"track":"inbound","chunk":"{self._chunks}","timestamp":"{at_ms}","payload":"{payload}"}}'
        return self._numbered("media", body)

    def dtmf(self, digit: str) -> str:
        return self._numbered("dtmf", _compact({"track": "inbound_track", "digit": digit}))

    def mark(self, name: str) -> str:
        return self._numbered("mark", _compact({"name": name}))

    def stop(self) -> str:
        return self._numbered("stop", _compact({"accountSid": ACCOUNT_SID, "callSid": self.call_sid}))

    def read(self, text: str | bytes) -> Audio | Mark | Clear | Unplayable | None:
        """None for a message that asks for nothing."""
        if isinstance(text, bytes):
            return Unplayable("it came in binary frames, not as JSON text")
        try:
            message = json.loads(text)
        except (ValueError, RecursionError):
            return None
        match message:
            case {"event": "media"} if message.get("streamSid") != self._stream_sid:
                return Unplayable("its streamSid is not the one in the `start` message")
            case {"event": "media", "media": {"payload": str(payload)}}:
                try:
                    codes = base64.b64decode(payload.replace("\n", ""), validate=True)
                except ValueError:
                    return Unplayable("media.payload is not base64")
                return Audio(_mu_law()[1].take(np.frombuffer(codes, np.uint8)))
            case {"event": "media"}:
                return Unplayable("it has no media.payload")
            case {"event": "mark", "streamSid": self._stream_sid, "mark": {"name": str(name)}}:
                return Mark(name) if len(name) <= _LONGEST_MARK_CHARS else None
            case {"event": "clear", "streamSid": self._stream_sid}:
                return Clear()
        return None

    def _numbered(self, event: str, body: str) -> str:
        self._sequence += 1
        head = f'"event":"{event}","sequenceNumber":"{self._sequence}"'
        return f'{{{head},"{event}":{body},"streamSid":"{self._stream_sid}"}}'
