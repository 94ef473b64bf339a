"""Answers that come with HTTP 200, and say themselves that they hold no whole reply."""

import json

from pydantic import JsonValue

_CUT_SHORT = ("length", "max_tokens", "model_length")
_FAILED = ("error", "abort", "insufficient_system_resource")


def reported_error(data: JsonValue) -> str | None:
    """As the rest of a sentence about the agent."""
    match data:
        case {"error": {"message": str(message)} | str(message)} if message.strip():
            return f"reported an error: {message}"
        case {"error": error} if error:
            return f"reported an error: {json.dumps(error, ensure_ascii=False)}"
    return None


def unfinished_completion(data: JsonValue) -> str | None:
    """As the rest of a sentence about the agent. None too for what is no chat completion."""
    match data:
        case {"choices": [dict(choice), *_]}:
            finish = str(choice.get("finish_reason")).lower()
            if finish in _CUT_SHORT:
                return f"ran out of tokens before its reply was whole (finish_reason: {finish}). Raise its token limit"
            failed = (
                f"failed while it replied (finish_reason: {finish}). Look in its log" if finish in _FAILED else None
            )
            return reported_error(choice) or failed
    return None
