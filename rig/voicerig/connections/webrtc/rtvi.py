"""The messages on a pipecat data channel."""

import json
import uuid
from typing import NamedTuple

from pydantic import JsonValue

from voicerig.connections.tool_trace import MAX_CALLS, storable
from voicerig.connections.voice.link import Ending, Notice, Work
from voicerig.version import VERSION

_PROTOCOL_VERSION = "2.1.0"
_MAX_TEXT_CHARACTERS = 10_000
_TOOL_ENDED = "llm-function-call-stopped"
# The first two are from before pipecat 0.0.102.
_TOOL_EVENTS = (
    "llm-function-call",
    "llm-function-call-start",
    "llm-function-call-started",
    "llm-function-call-in-progress",
    _TOOL_ENDED,
)


class BotReady:
    """The agent speaks RTVI, and so takes keys as messages."""


class BotError(NamedTuple):
    """A service in the agent's pipeline failed."""

    text: str


class ToolEvent(NamedTuple):
    """One stage of a tool call."""

    name: str
    arguments: JsonValue
    call_id: str | None
    ended: bool


def client_ready() -> str:
    data = {"version": _PROTOCOL_VERSION, "about": {"library": "voicerig", "library_version": VERSION}}
    return _message("client-ready", data)


def key_press(key: str) -> str:
    return _message("dtmf", {"buttons": [key], "button": key})  # pipecat 1.5 reads only the second


def _message(kind: str, data: object) -> str:
    return json.dumps({"label": "rtvi-ai", "type": kind, "id": uuid.uuid4().hex[:8], "data": data})


def understand(message: str | bytes) -> Notice | Ending | BotReady | BotError | ToolEvent | None:
    """None for everything that the rig has no use for. It trusts the audio, not "started speaking" events."""
    match _parsed(message):
        case {"type": "bot-ready"}:
            return BotReady()
        case {"type": "error", "data": {"error": str(text)} | {"message": str(text)}}:
            return BotError(_storable(text))
        case {"type": "error-response", "data": {"error": str(text)}} if "dtmf" in text:
            return BotError(f"{_storable(text)}: a pipecat bot takes keys over WebRTC from version 1.5")
        case {"type": "signalling", "message": {"type": "peerLeft"}}:
            return Ending(by_agent=True)
        case {"type": "user-transcription", "data": {"text": str(text), "final": True}}:
            return Notice("agent_heard", _storable(text))
        case {"type": "bot-tts-text", "data": {"text": str(text)}}:
            return Notice("agent_text", _storable(text))
        case {"type": kind, "data": dict({"function_name": str(name)}) as data} if name and kind in _TOOL_EVENTS:
            call_id = data.get("tool_call_id")
            arguments = data.get("arguments", data.get("args"))
            return ToolEvent(name, arguments, None if call_id is None else str(call_id), kind == _TOOL_ENDED)
    return None


def note_work(message: str | bytes, work: Work) -> None:
    """These events come even from a bot that hides its tools' names."""
    match _parsed(message):
        case {"type": "llm-function-call-in-progress", "data": {"tool_call_id": str(call_id)}}:
            if len(work.running) < MAX_CALLS:
                work.running.add(call_id)
        case {"type": "llm-function-call-stopped", "data": {"tool_call_id": str(call_id)}}:
            work.running.discard(call_id)
        case {"type": kind} if kind == "bot-llm-started" or kind in _TOOL_EVENTS:
            pass
        case _:
            return
    work.events += 1


def _parsed(message: str | bytes) -> object:
    try:
        return json.loads(message)
    except (ValueError, RecursionError):
        return None


def _storable(text: str) -> str:
    return storable(text[:_MAX_TEXT_CHARACTERS])
