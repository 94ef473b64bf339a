"""A chat completion that came as server-sent events, put together again."""

import json
from dataclasses import replace
from typing import Any, NamedTuple

from voicerig.connections.http import Answer
from voicerig.errors import HopError

_TEXTS = ("content", "refusal")


class Joined(NamedTuple):
    answer: Answer
    first_token_s: float | None = None


def joined(answer: Answer) -> Joined:
    """An answer that is no stream is left as it is."""
    lines = enumerate(answer.text.split("\n"), 1)
    events = [(number, line[5:].strip()) for number, line in lines if line.startswith("data:") and line[5:].strip()]
    if not (answer.ok and events):
        return Joined(answer)
    message: dict[str, Any] = {}
    calls: dict[object, dict[str, Any]] = {}
    finish = first_line = None
    try:
        for number, data in events:
            chunk = {} if data == "[DONE]" else json.loads(data)
            if chunk.get("error"):
                return Joined(replace(answer, text=data))
            choice = (chunk.get("choices") or [{}])[0]
            delta, finish = choice.get("delta") or {}, choice.get("finish_reason") or finish
            message |= {name: message.get(name, "") + delta[name] for name in _TEXTS if delta.get(name)}
            first_line = first_line or (number if message else None)
            for piece in delta.get("tool_calls") or ():
                _add(calls, piece)
    except (ValueError, TypeError, AttributeError, LookupError, RecursionError):
        raise HopError("reply_captured", "the agent streamed something that is not a chat completion") from None
    if finish is None and events[-1][1] != "[DONE]":
        raise HopError("reply_captured", "the agent's stream ended before its reply was whole", "cut_off")
    whole = {"choices": [{"message": message | {"tool_calls": list(calls.values())}, "finish_reason": finish}]}
    first_s = next((at_s for at_s, count in answer.arrivals if first_line and count >= first_line), None)
    return Joined(replace(answer, text=json.dumps(whole)), first_s)


def _add(calls: dict[object, dict[str, Any]], piece: dict[str, Any]) -> None:
    empty = {"id": piece.get("id"), "type": "function", "function": {"name": "", "arguments": ""}}
    function = calls.setdefault(piece.get("index", piece.get("id")), empty)["function"]
    for name in function:
        function[name] += (piece.get("function") or {}).get(name) or ""
