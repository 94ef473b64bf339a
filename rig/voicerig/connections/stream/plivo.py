"""The messages of one stream, as Plivo writes and reads them."""

import hmac
import itertools
import secrets
import time
import uuid
from urllib.parse import parse_qsl, urlsplit

from voicerig.audio.pcm import Samples
from voicerig.connections.stream.audio_codes import (
    KEYS,
    LONGEST_MARK_CHARS,
    NOT_JSON,
    MuLaw,
    base64,
    compact,
    parsed,
    payload_in,
)
from voicerig.connections.stream.dialling import Dialler
from voicerig.connections.stream.link import carrier_adapter
from voicerig.connections.stream.wire import Clear, Mark, Unplayable
from voicerig.model.target import Target

_MU_LAW = "audio/x-mulaw"


class PlivoWire(MuLaw):
    carrier = "Plivo"

    def __init__(self, target: Target) -> None:
        self.call_id, self._stream_id = str(uuid.uuid4()), str(uuid.uuid4())
        self._sequence, self._chunks = itertools.count(1), itertools.count(1)
        self._extra = ""

    def start(self, parameters: dict[str, str]) -> list[bytes]:
        self._extra = ";".join(f"{name}={value}" for name, value in parameters.items())
        ids = {"callId": self.call_id, "streamId": self._stream_id, "accountId": "MA" + "0" * 18}
        audio = {"tracks": ["inbound"], "mediaFormat": {"encoding": _MU_LAW, "sampleRate": self.rate}}
        return [self._event("start", start={**ids, **audio})]

    def audio(self, frame: Samples) -> bytes:
        media = {"chunk": next(self._chunks), "payload": base64(self.encoded(frame))}
        return self._event("media", media={**_now(), **media})

    def key(self, key: str) -> bytes | None:
        return self._event("dtmf", dtmf=_now() | {"digit": key}) if key in KEYS else None

    def mark(self, name: str) -> bytes:
        return self._event("playedStream", name=name)

    def stop(self) -> bytes:
        return b""

    def read(self, text: bytes, binary: bool) -> bytes | Mark | Clear | Unplayable | None:
        match message := None if binary else parsed(text):
            case {"event": "playAudio", "media": {"contentType": str(kind), "sampleRate": 8000 | "8000"}} if (
                kind.startswith(_MU_LAW)
            ):
                return payload_in(message)
            case {"event": "playAudio"}:
                return Unplayable(f"its contentType and sampleRate are not the stream's, {_MU_LAW} at 8000")
            case {"event": "media"}:
                return Unplayable("its event is `media`, and not `playAudio`")
            case {"event": "checkpoint", "name": str(name)} if len(name) <= LONGEST_MARK_CHARS:
                return Mark(name)
            case {"event": "clearAudio"}:
                return Clear(self._event("clearedAudio"))
        return NOT_JSON if binary else None

    def _event(self, event: str, **body: object) -> bytes:
        common = {"sequenceNumber": next(self._sequence), "streamId": self._stream_id, "extra_headers": self._extra}
        return compact({"event": event, **common, **body})


def _now() -> dict[str, str]:
    return {"track": "inbound", "timestamp": str(time.time_ns() // 1_000_000)}


class PlivoDialler(Dialler):
    def _socket_headers(self, url: str, call_id: str) -> dict[str, str]:
        headers = self._headers(url, {})
        if secret := self._target.stream.auth_token:
            # The suffix is what Plivo's own streaming SDK checks against.
            parts, nonce = urlsplit(f"{url}/websocket"), str(secrets.randbits(64))
            query = "&".join(map("=".join, sorted(parse_qsl(parts.query, keep_blank_values=True))))
            signed = f"{parts._replace(scheme='http', query=query).geturl()}.{nonce}"
            signature = hmac.digest(self._credentials.expand(secret).encode(), signed.encode(), "sha256")
            headers |= {"X-Plivo-Signature-V3": base64(signature), "X-Plivo-Signature-V3-Nonce": nonce}
        return headers


adapter = carrier_adapter(PlivoWire, PlivoDialler)
