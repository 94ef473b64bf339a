"""The messages of one stream, as Twilio writes and reads them."""

import secrets

from voicerig.audio.pcm import Samples
from voicerig.connections.stream.audio_codes import (
    KEYS,
    LONGEST_MARK_CHARS,
    NOT_JSON,
    TELEPHONE_RATE,
    MuLaw,
    base64,
    compact,
    parsed,
    payload_in,
)
from voicerig.connections.stream.link import stream_adapter
from voicerig.connections.stream.twilio_webhook import ACCOUNT_SID, TwilioDialler
from voicerig.connections.stream.wire import Clear, Mark, Unplayable

RATE = TELEPHONE_RATE


def _compact(message: dict[str, object]) -> str:
    return compact(message).decode()


class TwilioWire(MuLaw):
    carrier = "Twilio"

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
            self._last_frame, self._last_payload = raw, base64(self.encoded(frame))
        payload, at_ms = self._last_payload, self._samples_sent * 1000 // RATE
        self._chunks += 1
        self._samples_sent += len(frame)
        body = f'{{"track":"inbound","chunk":"{self._chunks}","timestamp":"{at_ms}","payload":"{payload}"}}'
        return self._numbered("media", body)

    def key(self, key: str) -> bytes | None:
        return self._numbered("dtmf", _compact({"track": "inbound_track", "digit": key})) if key in KEYS else None

    def mark(self, name: str) -> bytes:
        return self._numbered("mark", _compact({"name": name}))

    def stop(self) -> bytes:
        return self._numbered("stop", _compact({"accountSid": ACCOUNT_SID, "callSid": self.call_id}))

    def read(self, text: bytes, binary: bool) -> bytes | Mark | Clear | Unplayable | None:
        if binary:
            return NOT_JSON
        match message := parsed(text):
            case {"event": "media", "streamSid": self._stream_sid}:
                return payload_in(message)
            case {"event": "media"}:
                return Unplayable("its streamSid is not the one in the `start` message")
            case {"event": "mark", "streamSid": self._stream_sid, "mark": {"name": str(name)}}:
                return Mark(name) if len(name) <= LONGEST_MARK_CHARS else None
            case {"event": "clear", "streamSid": self._stream_sid}:
                return Clear()
        return None

    def _numbered(self, event: str, body: str) -> bytes:
        self._sequence += 1
        return (
            f'{{"event":"{event}","sequenceNumber":"{self._sequence}",'
            f'"{event}":{body},"streamSid":"{self._stream_sid}"}}'
        ).encode()


adapter = stream_adapter(TwilioWire, TwilioDialler)
