"""A text agent behind OpenAI-style chat completions."""

import json
import time
from typing import NamedTuple
from urllib.parse import urlsplit

from pydantic import JsonValue

from voicerig.adapters.adapter import Closing, LineMaker, Prompt, SpoiledTurn
from voicerig.errors import HopError
from voicerig.links.http import Answer, Endpoint
from voicerig.model.probe import Capability
from voicerig.model.reading import Channel, Cue, Reading, Transcript
from voicerig.model.record import Turn, Utterance
from voicerig.model.target import Target

MAX_REPLY_CHARACTERS = 20_000
_PATH = "/chat/completions"
_AWAITS_TOOL = "the agent called a tool and awaits its result, which the rig cannot give"


class _Completion(NamedTuple):
    text: str
    blocked_by: str | None = None
    """The protocol's own word for it, where that says that the request was refused."""
    awaits_tool: bool = False


class ChatAdapter:
    channel: Channel = "text"
    capabilities: frozenset[Capability] = frozenset({"parallel"})

    def __init__(self, target: Target) -> None:
        self._target = target
        self._endpoint = Endpoint(target)

    def session(self) -> "ChatSession":
        return ChatSession(self._target, self._endpoint)

    async def close(self) -> None:
        """Chat sessions share nothing."""


class ChatSession:
    def __init__(self, target: Target, endpoint: Endpoint) -> None:
        self._target = target
        self._endpoint = endpoint
        url = urlsplit(endpoint.url)
        self._url = url._replace(path=url.path.rstrip("/").removesuffix(_PATH) + _PATH).geturl()
        self._client = endpoint.client()
        system = target.chat.system
        self._messages: list[JsonValue] = [{"role": "system", "content": system}] if system else []

    async def open(self, following: Prompt | None = None, line: LineMaker | None = None) -> None:
        """A chat agent never speaks first."""

    async def exchange(self, prompt: Prompt, following: Prompt | None = None) -> Turn:
        self._messages.append({"role": "user", "content": prompt.text})
        extra = {name: self._endpoint.credentials.expand_json(value) for name, value in self._target.chat.body.items()}
        body = json.dumps({**extra, "model": self._target.chat.model, "messages": self._messages, "stream": False})
        started = time.monotonic()
        answer = await self._endpoint.post(
            self._client,
            self._url,
            body,
            "application/json",
            timeout_s=self._target.timing.text_reply_s,
            hop="reply_captured",
        )
        latency_ms = round(1000 * (time.monotonic() - started))
        text, blocked_by, awaits_tool = self._reply(answer)
        self._messages.append({"role": "assistant", "content": text})
        reply = Utterance(
            transcript=Transcript(text=text, language=prompt.language),
            reading=Reading(outcome="refused", cues=(Cue(label="refused", quote=blocked_by),)) if blocked_by else None,
        )
        turn = Turn(said=prompt.text, reply=reply, latency_ms=latency_ms)
        if awaits_tool:
            raise SpoiledTurn(HopError("reply_captured", _AWAITS_TOOL), turn)
        return turn

    async def close(self) -> Closing:
        await self._client.aclose()
        return Closing()

    def _reply(self, answer: Answer) -> _Completion:
        match answer.json():
            case {"error": {"code": "content_filter"}} if answer.status == 400:
                return _Completion("", "content_filter")
            case {"choices": [dict({"message": dict(message)}) as choice, *_]} if answer.ok:
                finish = choice.get("finish_reason")
            case _:
                problem = "an answer that is not a chat completion: " if answer.ok else ""
                raise HopError("reply_captured", f"the agent gave {problem}{self._endpoint.describe(answer)}")
        content = message.get("content")
        refusal = self._text(message.get("refusal")) or self._text(_parts(content, "refusal"))
        text = self._text(_parts(content, "text") if isinstance(content, list) else content) or refusal
        if not text and finish == "length":
            raise HopError("reply_captured", "the agent ran out of tokens before its first word")
        # Words beside a pending call are a holding phrase. A server that runs its own tools finishes with `stop`.
        awaits_tool = bool(message.get("tool_calls")) and (not text or finish == "tool_calls")
        return _Completion(text, refusal or ("content_filter" if finish == "content_filter" else None), awaits_tool)

    def _text(self, content: JsonValue) -> str:
        if not isinstance(content, str | None):
            raise HopError("reply_captured", "the agent gave a chat completion whose content is not text")
        if content and len(content) > MAX_REPLY_CHARACTERS:
            raise HopError("reply_captured", f"the reply is over the limit of {MAX_REPLY_CHARACTERS:,} characters")
        # JSON may hold half a surrogate pair, which no file can.
        return self._endpoint.credentials.masked((content or "").encode(errors="replace").decode()).strip()


def _parts(content: JsonValue, field: str) -> str:
    """One field of each part, where the content is a list of parts."""
    parts = [part for part in content if isinstance(part, dict)] if isinstance(content, list) else []
    return " ".join(text for part in parts if isinstance(text := part.get(field), str))
