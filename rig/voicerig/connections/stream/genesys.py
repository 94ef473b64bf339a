"""The messages of one AudioHook session, as the Audio Connector of Genesys writes and reads them."""

import binascii
import hmac
import itertools
import secrets
import time
import uuid
from urllib.parse import urlsplit

from voicerig.audio.pcm import Samples
from voicerig.connections.stream.audio_codes import (
    KEYS,
    MuLaw,
    base64,
    compact,
    parsed,
)
from voicerig.connections.stream.dialling import Dialler
from voicerig.connections.stream.link import carrier_adapter
from voicerig.connections.stream.wire import Binary, Clear, Unplayable
from voicerig.connections.voice.link import Ending
from voicerig.errors import HopError
from voicerig.model.target import Target

_NOBODY = str(uuid.UUID(int=0))
_FRAMES_A_PING, _FRAMES_TO_OPEN = 250, 250
_SIGNATURE_LASTS_S = 10
_LONGEST_REASON = 200


class GenesysWire(MuLaw):
    carrier = "Genesys"

    def __init__(self, target: Target) -> None:
        self.call_id = str(uuid.uuid4())
        self._numbers = {"ani": target.stream.from_number, "aniName": "", "dnis": target.stream.to_number}
        self._sequence = itertools.count(1)
        self._frames = self._sent = self._server_sequence = 0
        self._is_open = self._was_dismissed = False

    def start(self, parameters: dict[str, str]) -> list[bytes]:
        media = {"type": "audio", "format": "PCMU", "channels": ["external"], "rate": self.rate}
        call = {"organizationId": _NOBODY, "conversationId": str(uuid.uuid4())}
        participant = self._numbers | {"id": str(uuid.uuid4())}
        return [self._message("open", **call, participant=participant, media=[media], inputVariables=parameters)]

    def audio(self, frame: Samples) -> list[bytes]:
        self._frames += 1
        if not self._is_open:
            if self._frames > _FRAMES_TO_OPEN:
                raise HopError("connected", "the agent did not answer `open` with `opened` within 5 s")
            return []
        ping = [self._message("ping")] if self._frames % _FRAMES_A_PING == 0 else []
        self._sent += len(frame)
        return [*ping, Binary(self.encoded(frame))]

    def key(self, key: str) -> bytes | None:
        return self._message("dtmf", digit=key) if key in KEYS else None

    def mark(self, name: str) -> bytes:
        return b""

    def stop(self) -> bytes:
        return self._message("close", reason="disconnect" if self._was_dismissed else "end")

    def read(self, text: bytes, binary: bool) -> bytes | Clear | Unplayable | Ending | None:
        if binary:
            return text if self._is_open else Unplayable("it came before `opened`")
        message = parsed(text)
        if isinstance(message, dict) and isinstance(message.get("seq"), int):
            self._server_sequence = message["seq"]
        match message:
            case {"type": "opened"}:
                self._is_open = True
            case {"type": "event", "parameters": {"entities": list(entities)}}:
                barges_in = any(isinstance(each, dict) and each.get("type") == "barge_in" for each in entities)
                return Clear() if barges_in else None
            case {"type": "disconnect", "parameters": dict(why)}:
                self._was_dismissed = True
                reason = f"{why.get('reason')} {why.get('info', '')}"[:_LONGEST_REASON]
                return Ending(why.get("reason") == "completed", f"the agent disconnected with the reason {reason}")
        return None

    def _message(self, kind: str, **parameters: object) -> bytes:
        order = {"seq": next(self._sequence), "serverseq": self._server_sequence}
        position = f"PT{self._sent / self.rate:.3f}S"
        return compact(
            {"version": "2", "id": self.call_id, "type": kind, **order, "position": position, "parameters": parameters}
        )


class GenesysDialler(Dialler):
    def _socket_headers(self, url: str, call_id: str) -> dict[str, str]:
        ids = {
            "audiohook-session-id": call_id,
            "audiohook-organization-id": _NOBODY,
            "audiohook-correlation-id": call_id,
        }
        headers = self._token_as("x-api-key", url) | ids
        if not self._target.stream.auth_token:
            return headers
        try:
            secret, key = (
                binascii.a2b_base64(self._credentials.expand(self._target.stream.auth_token)),
                headers["x-api-key"],
            )
        except (ValueError, KeyError):
            raise HopError("connected", "to sign, Genesys needs `token`, and stream.auth_token in base64") from None
        parts, now = urlsplit(url), int(time.time())
        path = (parts.path or "/") + f"?{parts.query}" * bool(parts.query)
        covered = {"@request-target": path, **ids, "x-api-key": key, "@authority": parts.netloc}
        names = " ".join(f'"{name}"' for name in covered)
        terms = f'({names});created={now};expires={now + _SIGNATURE_LASTS_S};keyid="{key}"'
        terms += f';nonce="{secrets.token_urlsafe(18)}";alg="hmac-sha256"'
        signed = "\n".join(f'"{name}": {value}' for name, value in (covered | {"@signature-params": terms}).items())
        signature = base64(hmac.digest(secret, signed.encode(), "sha256"))
        return headers | {"signature-input": f"sig1={terms}", "signature": f"sig1=:{signature}:"}


adapter = carrier_adapter(GenesysWire, GenesysDialler)
