"""A model behind OpenAI-style chat completions that works for the rig, as its judge or its caller."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from pydantic import JsonValue

from voicerig.connections.http import Answer, Endpoint
from voicerig.connections.text.failures import reported_error, unfinished_completion
from voicerig.connections.text.poster import Poster, Service
from voicerig.errors import HopError, InputError
from voicerig.loading.credentials import Credentials
from voicerig.loading.targets import TOKEN_VARIABLE, load_target
from voicerig.model.connections.settings import ChatSettings
from voicerig.model.target import Target

UNNAMED = ChatSettings().model
_PATH = "/chat/completions"


class Role(NamedTuple):
    flag: str
    name: str
    token_variable: str


JUDGE = Role("--judge", "the judge", "VOICERIG_JUDGE_TOKEN")
CALLER = Role("--caller-model", "the caller's model", "VOICERIG_CALLER_TOKEN")


class NoAnswerError(Exception):
    """It could not be reached, or gave no chat completion."""


class UnfinishedError(NoAnswerError):
    """It is there, but its answer was cut off or withheld."""


def load_model(role: Role, address: str | Path, model: str | None) -> Target:
    not_chat = f"{role.flag} should be a chat+http:// or chat+https:// URL, or a target file with one"
    is_url = isinstance(address, str) and re.match(r"[A-Za-z][\w+.-]+:", address) is not None
    if not (str(address).startswith("chat+") if is_url else Path(address).exists()):
        raise InputError(not_chat if is_url else f"{address}: no such file. {not_chat}")
    try:
        target = load_target(address)
    except InputError as error:
        raise InputError(f"{role.flag}: {error}") from None
    if target.kind != "chat":
        raise InputError(f"{address}: {not_chat}")
    if is_url:
        target = target.model_copy(update={"token": None})  # a bare URL is given the agent's token
    if f"${{{TOKEN_VARIABLE}}}" in target.model_dump_json():
        raise InputError(
            f"{role.flag}: {TOKEN_VARIABLE} is the agent's. Put {role.name}'s key in {role.token_variable}"
        )
    has_key = target.token or any("${" in value for value in target.headers.values())
    if not has_key and Credentials().has(role.token_variable):
        target = target.model_copy(update={"token": f"${{{role.token_variable}}}"})
    return target.model_copy(update={"chat": target.chat.model_copy(update={"model": model or target.chat.model})})


def model_name(model: Target) -> str:
    """Two servers' default models are two models."""
    return f"{UNNAMED} at {urlsplit(model.url).netloc}" if model.chat.model == UNNAMED else model.chat.model


class HelperModel:
    """Making one sends nothing. `on_named` is given the model that each answer names."""

    def __init__(self, role: Role, target: Target, on_named: Callable[[str], None] = lambda name: None) -> None:
        self._role, self._chat, self._on_named = role, target.chat, on_named
        endpoint = Endpoint(target)
        self.masked = endpoint.credentials.masked
        self._service = Service(target, endpoint, is_helper=True)
        url = urlsplit(endpoint.url)
        self._url = url._replace(path=url.path.rstrip("/").removesuffix(_PATH) + _PATH).geturl()
        expand = endpoint.credentials.expand_json
        self._fields = {"temperature": 0} | {name: expand(value) for name, value in target.chat.body.items()}

    def poster(self) -> Poster:
        return Poster(self._service)

    async def ask(self, poster: Poster, instructions: str, turns: Sequence[str], **optional: JsonValue) -> str:
        """`turns` are the user's and its own by turns, and end with the user's. A server may refuse `optional`."""
        answer = await self._post(poster, instructions, turns, optional)
        if answer.status in (400, 422) and ("temperature" in self._fields or optional):
            self._fields.pop("temperature", None)  # reasoning models take none, and each server words that differently
            answer = await self._post(poster, instructions, turns, {})
        data = answer.json()
        if answer.ok and (failure := reported_error(data)):
            raise NoAnswerError(poster.reported(failure))
        match data:
            case {"choices": [{"message": dict(message)}, *_], **rest} if answer.ok:
                if isinstance(model := rest.get("model"), str):
                    self._on_named(model)
            case _:
                raise NoAnswerError(poster.unusable(answer, "a chat completion"))
        if failure := unfinished_completion(data):
            raise UnfinishedError(poster.reported(failure))
        content = message.get("content")
        parts = (
            [part.get("text") for part in content if isinstance(part, dict)] if isinstance(content, list) else [content]
        )
        text = "".join(part for part in parts if isinstance(part, str))
        return self.masked(text.encode(errors="replace").decode())

    async def _post(
        self, poster: Poster, instructions: str, turns: Sequence[str], optional: dict[str, JsonValue]
    ) -> Answer:
        system = f"{instructions}\n\n{self._chat.system}" if self._chat.system else instructions
        messages: list[JsonValue] = [{"role": "system", "content": system}]
        messages += [
            {"role": "user" if (len(turns) - at) % 2 else "assistant", "content": text} for at, text in enumerate(turns)
        ]
        body = {**optional, **self._fields, "model": self._chat.model, "messages": messages, "stream": False}
        try:
            return await poster.post(self._url, body)
        except HopError as error:
            raise NoAnswerError(str(error).replace("the agent", self._role.name)) from None
