"""The messages of one stream, as Twilio writes and reads them."""

import binascii
import functools
import json
import secrets

import numpy as np
from numpy.typing import NDArray
from pydantic_core import from_json

from voicerig.audio.codecs import Decoder, Encoder
from voicerig.audio.pcm import Samples
from voicerig.connections.stream.link import stream_adapter
from voicerig.connections.stream.twilio_webhook import ACCOUNT_SID, TwilioDialler
from voicerig.connections.stream.wire import Clear, Mark, Unplayable

RATE = 8000
_KEYS = frozenset("0123456789*#")
_LONGEST_MARK_CHARS = 1000


@functools.cache
def _mu_law() -> tuple[NDArray[np.uint8], Samples]:
    """The codec as two tables, because a look-up costs far less than a call into the library for each frame."""
    every_sample = np.arange(2**16, dtype=np.uint16).view(np.int16)
    codes = np.frombuffer(Encoder("pcmu", RATE).encode(every_sample), np.uint8)
    return codes, Decoder("pcmu", RATE).decode(bytes(range(256)))


def _compact(message: dict[str, object]) -> str:
    return json.dumps(message, separators=(",", ":"))


class TwilioWire:
    carrier, codec, rate, bytes_a_sample = "Twilio", "pcmu", RATE, 1

    def __init__(self) -> None:
        self.call_id = f"CA{secrets.token_hex(16)}"
        self._stream_sid = f"MZ{secrets.token_hex(16)}"
        self._sequence = self._chunks = self._samples_sent = 0
        self._last_frame, self._last_payload = b"", ""

    def start(self, parameters: dict[str, str]) -> list[bytes]:
        details = {
            "accountSid": ACCOUNT_SID,
            "streamSid": self._stream_sid,
            "callSid": self.call_id,
            "tracks": ["inbound"],
            "mediaFormat": {"encoding": "audio/x-mulaw", "sampleRate": RATE, "channels": 1},
            "customParameters": parameters,
        }
        connected = _compact({"event": "connected", "protocol": "Call", "version": "1.0.0"})
        return [connected.encode(), self._numbered("start", _compact(dict(details)))]

    def audio(self, frame: Samples) -> bytes:
        if (raw := frame.tobytes()) != self._last_frame:  # most of a call is the same silence
            codes = _mu_law()[0].take(np.frombuffer(raw, np.uint16)).tobytes()
            self._last_frame, self._last_payload = raw, binascii.b2a_base64(codes, newline=False).decode()
        payload, at_ms = self._last_payload, self._samples_sent * 1000 // RATE
        self._chunks += 1
        self._samples_sent += len(frame)
        body = f'{{"track":"inbound","chunk":"{self._chunks}","timestamp":"{at_ms}","payload":"{payload}"}}'
        return self._numbered("media", body)

    def key(self, key: str) -> bytes | None:
        return self._numbered("dtmf", _compact({"track": "inbound_track", "digit": key})) if key in _KEYS else None

    def mark(self, name: str) -> bytes:
        return self._numbered("mark", _compact({"name": name}))

    def stop(self) -> bytes:
        return self._numbered("stop", _compact({"accountSid": ACCOUNT_SID, "callSid": self.call_id}))

    def decoded(self, codes: bytes) -> Samples:
        return _mu_law()[1].take(np.frombuffer(codes, np.uint8))

    def read(self, text: bytes, binary: bool) -> bytes | Mark | Clear | Unplayable | None:
        if binary:
            return Unplayable("it came in binary frames, not as JSON text")
        try:
            message = from_json(text)
        except ValueError:
            return None
        if isinstance(message, dict) and message.get("event") == "media":
            return self._audio(message)
        match message:
            case {"event": "mark", "streamSid": self._stream_sid, "mark": {"name": str(name)}}:
                return Mark(name) if len(name) <= _LONGEST_MARK_CHARS else None
            case {"event": "clear", "streamSid": self._stream_sid}:
                return Clear()
        return None

    def _audio(self, message: dict[str, object]) -> bytes | Unplayable:
        if message.get("streamSid") != self._stream_sid:
            return Unplayable("its streamSid is not the one in the `start` message")
        media = message.get("media")
        if not isinstance(media, dict) or not isinstance(payload := media.get("payload"), str):
            return Unplayable("it has no media.payload")
        try:
            return binascii.a2b_base64(payload.replace("\n", ""), strict_mode=True)
        except ValueError:
            return Unplayable("media.payload is not base64")

    def _numbered(self, event: str, body: str) -> bytes:
        self._sequence += 1
        return (
            f'{{"event":"{event}","sequenceNumber":"{self._sequence}",'
            f'"{event}":{body},"streamSid":"{self._stream_sid}"}}'
        ).encode()


adapter = stream_adapter(TwilioWire, TwilioDialler)
