"""The messages of one stream, as Exotel writes and reads them."""

import itertools
import secrets
from urllib.parse import parse_qsl, urlsplit

from voicerig.audio.pcm import Samples
from voicerig.connections.stream.audio_codes import KEYS, Pcm, base64, compact, event_in
from voicerig.connections.stream.dialling import Dialler
from voicerig.connections.stream.link import carrier_adapter
from voicerig.connections.stream.wire import Clear, Mark, Unplayable
from voicerig.model.target import Target


class ExotelWire(Pcm):
    carrier = "Exotel"

    def __init__(self, target: Target) -> None:
        asked = dict(parse_qsl(urlsplit(target.url).query)).get("sample-rate")
        self.rate = target.stream.sample_rate or (int(asked) if asked in ("16000", "24000") else 8000)
        self.call_id, self._stream_sid = secrets.token_hex(16), secrets.token_hex(16)
        self._call = {"call_sid": self.call_id, "account_sid": "voicerig"}
        self._numbers = {"from": target.stream.from_number, "to": target.stream.to_number}
        self._sequence, self._chunks = itertools.count(1), itertools.count(1)

    def start(self, parameters: dict[str, str]) -> list[bytes]:
        audio = {"encoding": "base64", "sample_rate": str(self.rate), "bit_rate": f"{self.rate * 16 // 1000}kbps"}
        details = {"stream_sid": self._stream_sid, "custom_parameters": parameters, "media_format": audio}
        return [compact({"event": "connected"}), self._event("start", {**details, **self._call, **self._numbers})]

    def audio(self, frame: Samples) -> bytes:
        chunk = next(self._chunks)
        return self._event(
            "media", {"chunk": chunk, "timestamp": str(20 * (chunk - 1)), "payload": base64(self.encoded(frame))}
        )

    def key(self, key: str) -> bytes | None:
        return self._event("dtmf", {"digit": key, "duration": "160"}) if key in KEYS else None

    def mark(self, name: str) -> bytes:
        return self._event("mark", {"name": name})

    def stop(self) -> bytes:
        return self._event("stop", self._call | {"reason": "callended"})

    def read(self, text: bytes, binary: bool) -> bytes | Mark | Clear | Unplayable | None:
        event = event_in(text, binary)
        return self.whole(event) if isinstance(event, bytes) else event

    def _event(self, event: str, body: object) -> bytes:
        return compact(
            {"event": event, "sequence_number": next(self._sequence), "stream_sid": self._stream_sid, event: body}
        )


class ExotelDialler(Dialler):
    def _socket_headers(self, url: str, call_id: str) -> dict[str, str]:
        return self._token_as("Authorization", url, lambda login: f"Basic {base64(login.encode())}")


adapter = carrier_adapter(ExotelWire, ExotelDialler)
