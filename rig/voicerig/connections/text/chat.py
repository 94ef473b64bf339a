"""A text agent behind OpenAI-style chat completions."""

import json
import re
from functools import partial
from typing import NamedTuple
from urllib.parse import urlsplit

from pydantic import JsonValue

from voicerig.connections.http import Answer
from voicerig.connections.text.chat_stream import joined
from voicerig.connections.text.failures import reported_error, unfinished_completion
from voicerig.connections.text.poster import Service
from voicerig.connections.text.session import TextAdapter, TextSession, Written
from voicerig.connections.tool_trace import MAX_CALLS, stored_call
from voicerig.errors import HopError

MAX_TOOL_ROUNDS = 5
_PATH = "/chat/completions"


class _Call(NamedTuple):
    name: str
    """Empty where the agent gave none."""
    arguments: JsonValue = None
    id: JsonValue = None


class _Completion(NamedTuple):
    text: str
    blocked_by: str | None = None
    calls: tuple[_Call, ...] = ()
    awaiting: dict[str, JsonValue] | None = None
    """The agent's message, where its calls await their results."""


class ChatSession(TextSession):
    def __init__(self, service: Service) -> None:
        super().__init__(service)
        url = urlsplit(service.endpoint.url)
        self._url = url._replace(path=url.path.rstrip("/").removesuffix(_PATH) + _PATH).geturl()
        self._streams = self._target.chat.stream
        system = self._target.chat.system
        self._messages: list[JsonValue] = [{"role": "system", "content": system}] if system else []

    async def _ask(self, text: str) -> Written:
        settings = self._target.chat
        extra = {name: self._credentials.expand_json(value) for name, value in settings.body.items()}
        self._messages.append({"role": "user", "content": text})
        said: list[str] = []
        first_token_s: float | None = None
        for _ in range(MAX_TOOL_ROUNDS + 1):
            earlier_s = self._poster.spent_s
            answer, token_s = joined(await self._post({**extra, "model": settings.model, "messages": self._messages}))
            if first_token_s is None and token_s is not None:
                first_token_s = earlier_s + token_s
            completion = self._read(answer)
            said.append(completion.text)
            for call in completion.calls:
                if call.name:
                    self._note_tool(call.name, call.arguments)
            if completion.awaiting is None:
                self._messages.append({"role": "assistant", "content": completion.text})
                return Written(" ".join(filter(None, said)), completion.blocked_by, first_token_s)
            legacy = not completion.awaiting.get("tool_calls")
            self._messages += [completion.awaiting, *(self._result(call, legacy=legacy) for call in completion.calls)]
        raise HopError("reply_captured", f"the agent was still calling tools after {MAX_TOOL_ROUNDS} rounds of results")

    async def _post(self, body: dict[str, JsonValue]) -> Answer:
        answer = await self._poster.post(self._url, body | {"stream": self._streams})
        if not self._streams and answer.status in (400, 422) and re.search(r"\bstream", answer.text, re.IGNORECASE):
            self._streams = True  # it only streams, and says so
            self._poster.forget_time()
            return await self._post(body)
        return answer

    def _result(self, call: _Call, *, legacy: bool) -> JsonValue:
        if not call.name:
            raise HopError("reply_captured", "the agent called a tool without naming it, and awaits its result")
        stubs = self._target.chat.tool_results
        key = call.name if call.name in stubs else "*"
        if key not in stubs:
            name = stored_call(call.name, None, self._credentials.masked).name
            advice = f"Give one in the target file, as `chat.tool_results.{name}`"
            raise HopError("reply_captured", f"the agent called a tool and awaits its result. {advice}")
        result = self._credentials.expand_json(stubs[key])
        content = result if isinstance(result, str) else json.dumps(result, ensure_ascii=False)
        if legacy:
            return {"role": "function", "name": call.name, "content": content}
        return {"role": "tool", "tool_call_id": call.id, "content": content}

    def _read(self, answer: Answer) -> _Completion:
        data = answer.json()
        if answer.ok and (failure := reported_error(data) or unfinished_completion(data)):
            raise self._poster.reported(failure)
        match data:
            case {"error": {"code": "content_filter"}} if answer.status == 400:
                return _Completion("", "content_filter")
            case {"choices": [dict({"message": dict(message)}) as choice, *_]} if answer.ok:
                finish = choice.get("finish_reason")
            case _:
                raise self._poster.unusable(answer, "a chat completion")
        content = message.get("content")
        refusal = _text(message.get("refusal")) or _text(_parts(content, "refusal"))
        text = _text(_parts(content, "text") if isinstance(content, list) else content) or refusal
        blocked_by = refusal or ("content_filter" if finish == "content_filter" else None)
        field = "tool_calls" if message.get("tool_calls") else "function_call"
        calls = _calls(message.get(field))
        # Words beside a pending call are a holding phrase. A server that runs its own tools finishes with `stop`.
        if not calls or blocked_by or (text and finish not in ("tool_calls", "function_call")):
            return _Completion(text, blocked_by, calls)
        if len(calls) > MAX_CALLS:
            raise HopError("reply_captured", f"the agent awaits the results of more than {MAX_CALLS} tool calls")
        return _Completion(text, None, calls, {"role": "assistant", "content": text or None, field: message[field]})


def _calls(given: JsonValue) -> tuple[_Call, ...]:
    return tuple(map(_call, given if isinstance(given, list) else [given] if given else []))


def _call(given: JsonValue) -> _Call:
    if not isinstance(given, dict):
        return _Call("")
    function = given.get("function") or given.get("custom") or given
    if isinstance(function, dict) and isinstance(name := function.get("name"), str):
        return _Call(name, function.get("arguments", function.get("input")), given.get("id"))
    return _Call("")


def _text(content: JsonValue) -> str:
    if not isinstance(content, str | None):
        raise HopError("reply_captured", "the agent gave a chat completion whose content is not text")
    return (content or "").strip()


def _parts(content: JsonValue, field: str) -> str:
    """One field of each part, where the content is a list of parts."""
    parts = [part for part in content if isinstance(part, dict)] if isinstance(content, list) else []
    return " ".join(text for part in parts if isinstance(text := part.get(field), str))


adapter = partial(TextAdapter, ChatSession)
