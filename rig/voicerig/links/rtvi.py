"""The messages on a pipecat data channel."""

import json
import uuid

from voicerig.links.link import Ending, Notice
from voicerig.version import VERSION

_PROTOCOL_VERSION = "2.1.0"
_MAX_TEXT_CHARACTERS = 10_000


class BotReady:
    """The agent speaks RTVI, and so takes keys as messages."""


def client_ready() -> str:
    data = {"version": _PROTOCOL_VERSION, "about": {"library": "voicerig", "library_version": VERSION}}
    return _message("client-ready", data)


def key_press(key: str) -> str:
    return _message("dtmf", {"buttons": [key]})


def _message(kind: str, data: object) -> str:
    return json.dumps({"label": "rtvi-ai", "type": kind, "id": uuid.uuid4().hex[:8], "data": data})


def understand(message: str | bytes) -> Notice | Ending | BotReady | None:
    """None for everything that the rig has no use for. It trusts the audio, not "started speaking" events."""
    try:
        parsed = json.loads(message)
    except (ValueError, RecursionError):
        return None
    match parsed:
        case {"type": "bot-ready"}:
            return BotReady()
        case {"type": "signalling", "message": {"type": "peerLeft"}}:
            return Ending(by_agent=True)
        case {"type": "user-transcription", "data": {"text": str(text), "final": True}}:
            return Notice("agent_heard", _storable(text))
        case {"type": "bot-tts-text", "data": {"text": str(text)}}:
            return Notice("agent_text", _storable(text))
    return None


def _storable(text: str) -> str:
    return text[:_MAX_TEXT_CHARACTERS].encode(errors="replace").decode()
