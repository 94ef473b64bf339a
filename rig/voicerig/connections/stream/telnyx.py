"""The messages of one stream, as Telnyx writes and reads them in its RTP mode."""

import itertools
import secrets
import uuid

from voicerig.audio.pcm import Samples
from voicerig.connections.stream.audio_codes import KEYS, MuLaw, base64, compact, event_in
from voicerig.connections.stream.dialling import Dialler
from voicerig.connections.stream.link import carrier_adapter
from voicerig.connections.stream.wire import Clear, Mark, Unplayable
from voicerig.model.target import Target


class TelnyxWire(MuLaw):
    carrier = "Telnyx"

    def __init__(self, target: Target) -> None:
        self.call_id, self._stream_id = f"v3:{secrets.token_urlsafe(32)}", str(uuid.uuid4())
        self._numbers = {"from": target.stream.from_number, "to": target.stream.to_number}
        self._sequence, self._chunks = itertools.count(1), itertools.count(1)

    def start(self, parameters: dict[str, str]) -> list[bytes]:
        audio = {"encoding": "PCMU", "sample_rate": self.rate, "channels": 1}
        details = {"call_control_id": self.call_id, "media_format": audio, "custom_parameters": parameters}
        return [compact({"event": "connected", "version": "1.0.0"}), self._event("start", details | self._numbers)]

    def audio(self, frame: Samples) -> bytes:
        chunk = next(self._chunks)
        place = {"track": "inbound", "chunk": str(chunk), "timestamp": str(20 * (chunk - 1))}
        return self._event("media", place | {"payload": base64(self.encoded(frame))})

    def key(self, key: str) -> bytes | None:
        return self._event("dtmf", {"digit": key}) if key in KEYS else None

    def mark(self, name: str) -> bytes:
        return self._event("mark", {"name": name})

    def stop(self) -> bytes:
        return self._event("stop", {"call_control_id": self.call_id})

    def read(self, text: bytes, binary: bool) -> bytes | Mark | Clear | Unplayable | None:
        return event_in(text, binary)

    def _event(self, event: str, body: object) -> bytes:
        return compact(
            {"event": event, "sequence_number": str(next(self._sequence)), "stream_id": self._stream_id, event: body}
        )


class TelnyxDialler(Dialler):
    def _socket_headers(self, url: str, call_id: str) -> dict[str, str]:
        return self._token_as("x-telnyx-streaming-auth-token", url)


adapter = carrier_adapter(TelnyxWire, TelnyxDialler)
