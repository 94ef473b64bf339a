"""How to talk to a text agent with a JSON API of its own."""

import re
from collections.abc import Iterator
from typing import Annotated

from pydantic import AfterValidator, Field, JsonValue

from voicerig.model.base import Frozen, JsonObject
from voicerig.model.connections.credential import HEADER_NAME, QUERY_PAIR, masked

PLACEHOLDER = re.compile(r"(?<!\$)\{(message|history|conversation|session)\}")
_IDS = ("conversation", "session")
_ALL = ("message", "history", *_IDS)

_Field = tuple[str | int, ...]
Problem = tuple[_Field, str]


def _dotted(path: str) -> str:
    if path != "." and not re.fullmatch(r"(\*|[^.*\[\]]+)(\.(\*|[^.*\[\]]+))*", path):
        raise ValueError("should be keys, indexes and * between dots, such as messages.0.text or messages.*.text")
    return path


def _on_the_same_host(path: str) -> str:
    if not re.fullmatch(r"/(?!/)[!-~]*", path):
        raise ValueError("should be a path on the target's host, such as /api/sessions")
    return path


def _carrying_an_id(headers: dict[str, str]) -> dict[str, str]:
    for name, value in headers.items():
        if not HEADER_NAME.fullmatch(name) or not (value.isascii() and value.isprintable()):
            raise ValueError(f"the header {name!r} must be printable ASCII on one line")
        if not PLACEHOLDER.search(value):
            raise ValueError(f"{name!r} holds neither {{session}} nor {{conversation}}; move it to the top `headers`")
    return headers


AnswerPath = Annotated[str, Field(max_length=200), AfterValidator(_dotted)]


class Opening(Frozen):
    path: Annotated[str, AfterValidator(_on_the_same_host)]
    body: JsonObject = Field(default_factory=dict)


class JsonSettings(Frozen):
    body: JsonObject
    """The request for each turn, with `{message}`, `{history}`, `{conversation}` and `{session}` in it."""
    reply: AnswerPath
    """Where the answer holds the agent's words."""
    tools: AnswerPath | None = None
    """Where it holds the names of the tools that were called."""
    session: AnswerPath | None = None
    """Where it holds an id to send back as `{session}`."""
    start: Opening | None = None
    """A request to post before the first turn."""
    headers: Annotated[dict[str, str], AfterValidator(_carrying_an_id)] = Field(default_factory=dict)
    """Headers that hold `{session}` or `{conversation}`."""

    def for_record(self) -> "JsonSettings":
        start = self.start and self.start.model_copy(
            update={"path": masked_query(self.start.path), "body": masked("", self.start.body)}
        )
        return self.model_copy(update={"body": masked("", self.body), "start": start})

    def problems(self, url: str) -> Iterator[Problem]:
        """Not a validator, because a stored target must load, and masking may have taken its placeholders."""
        yield from _misplaced(self.body, ("json", "body"), _ALL)
        yield from _misplaced(dict(self.headers), ("json", "headers"), _IDS)
        yield from _misplaced(url, ("url",), _IDS)
        if self.start:
            yield from _misplaced(self.start.model_dump(), ("json", "start"), ("conversation",))
        if PLACEHOLDER.search(url.split("/")[2].partition("?")[0]):
            yield ("url",), "the host cannot hold a placeholder"
        if "message" not in _placeholders(self.body):
            yield ("json", "body"), 'has no "{message}", so the caller\'s words would not be sent'
        sends_session = "session" in _placeholders([self.body, dict(self.headers), url])
        if sends_session and not self.session:
            yield ("json", "session"), "is required, to say where an answer holds the value for {session}"
        if self.session and not sends_session:
            yield ("json", "session"), 'is never sent back; put "{session}" in the body, the URL or `json.headers`'
        if "session" in _placeholders(url.partition("?")[0]) and not self.start:
            yield ("url",), "has {session} in its path, so `json.start` must fetch one before the first turn"


def masked_query(url: str) -> str:
    hidden = QUERY_PAIR.sub(lambda pair: f"{pair[1]}={masked(pair[1], pair[2])}", url)
    return re.sub(r"(?<=\*\*\*)(&[^=&]*(?=&|$))+", "", hidden)  # the rest of a credential that holds an unescaped &


def _nodes(data: JsonValue, field: _Field) -> Iterator[tuple[_Field, JsonValue]]:
    yield field, data
    children = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    for key, child in children:
        yield from _nodes(child, (*field, key))


def _placeholders(data: JsonValue) -> set[str]:
    return {name for _, node in _nodes(data, ()) if isinstance(node, str) for name in PLACEHOLDER.findall(node)}


def _misplaced(data: JsonValue, root: _Field, allowed: tuple[str, ...]) -> Iterator[Problem]:
    for field, node in _nodes(data, root):
        if bare := next((name for name in _ALL if node == {name: None}), None):
            yield field, f'write "{{{bare}}}" in quotes, or YAML takes it for a mapping'
        elif isinstance(node, str):
            # Other braces inside a longer text are left alone: GraphQL and prompts have them.
            names = [node[1:-1]] if re.fullmatch(r"\{\w+\}", node) else PLACEHOLDER.findall(node)
            if wrong := next((name for name in names if name not in allowed), None):
                yield field, f"{{{wrong}}} is not known here; use {', '.join(f'{{{name}}}' for name in allowed)}"
            elif "history" in names and node != "{history}":
                yield field, "{history} is a list, so it must be the whole value"
