"""The messages of one socket, as Vonage writes and reads them."""

import uuid

from voicerig.audio.pcm import Samples
from voicerig.connections.stream.audio_codes import (
    KEYS,
    LONGEST_MARK_CHARS,
    Pcm,
    compact,
    parsed,
)
from voicerig.connections.stream.link import carrier_adapter
from voicerig.connections.stream.wire import Binary, Clear, Mark, Unplayable
from voicerig.model.target import Target


class VonageWire(Pcm):
    carrier = "Vonage"

    def __init__(self, target: Target) -> None:
        self.rate: int = target.stream.sample_rate or 16000
        self.call_id = str(uuid.uuid4())

    def start(self, parameters: dict[str, str]) -> list[bytes]:
        return [compact(parameters | {"event": "websocket:connected", "content-type": f"audio/l16;rate={self.rate}"})]

    def audio(self, frame: Samples) -> bytes:
        return Binary(self.encoded(frame))

    def key(self, key: str) -> bytes | None:
        return compact({"event": "websocket:dtmf", "digit": key, "duration": 160}) if key in KEYS else None

    def mark(self, name: str) -> bytes:
        return compact({"event": "websocket:notify", "payload": parsed(name.encode())})

    def stop(self) -> bytes:
        return b""

    def read(self, message: bytes, binary: bool) -> bytes | Mark | Clear | Unplayable | None:
        if binary:
            return self.whole(message)
        match parsed(message):
            case {"action": "clear"}:
                return Clear(compact({"event": "websocket:cleared"}))
            case {"action": "notify", "payload": payload} if len(message) <= LONGEST_MARK_CHARS:
                return Mark(compact(payload).decode())
            case {"media": _}:
                return Unplayable("it came as JSON text, not in binary frames")
        return None


adapter = carrier_adapter(VonageWire)
