"""The messages on a pipecat data channel."""

import json
import uuid

from voicerig.links.link import Ending, Notice
from voicerig.version import VERSION

_PROTOCOL_VERSION = "2.0.0"
_MAX_TEXT_CHARACTERS = 10_000


def client_ready() -> str:
    data = {"version": _PROTOCOL_VERSION, "about": {"library": "voicerig", "library_version": VERSION}}
    return json.dumps({"label": "rtvi-ai", "type": "client-ready", "id": uuid.uuid4().hex[:8], "data": data})


def understand(message: str | bytes) -> Notice | Ending | None:
    """None for everything that the rig has no use for. It trusts the audio, not "started speaking" events."""
    try:
        parsed = json.loads(message)
    except (ValueError, RecursionError):
        return None
    match parsed:
        case {"type": "signalling", "message": {"type": "peerLeft"}}:
            return Ending(by_agent=True)
        case {"type": "user-transcription", "data": {"text": str(text), "final": True}}:
            return Notice("agent_heard", _storable(text))
        case {"type": "bot-tts-text", "data": {"text": str(text)}}:
            return Notice("agent_text", _storable(text))
    return None


def _storable(text: str) -> str:
    return text[:_MAX_TEXT_CHARACTERS].encode(errors="replace").decode()
