"""The tool calls that an agent shows, in a form that is safe to store."""

import json
from collections.abc import Callable
from dataclasses import dataclass

from pydantic import JsonValue

from voicerig.model.connections.credential import masked
from voicerig.model.record import ToolCall

MAX_CALLS = 100
MAX_NAME_CHARACTERS = 200
MAX_ARGUMENT_CHARACTERS = 2_000
# The rest of the room is for new names, so that a loop on one tool cannot hide the use of another.
_CALLS_WITH_REPEATS = 50


def storable(text: str) -> str:
    """JSON may hold half a surrogate pair, which no file can."""
    return text.encode(errors="replace").decode()


def stored_call(name: str, arguments: JsonValue, mask: Callable[[str], str]) -> ToolCall:
    """Masked before it is cut, or half a credential would be left."""
    return ToolCall(
        name=storable(mask(name))[:MAX_NAME_CHARACTERS],
        arguments=storable(mask(_without_credentials(arguments)))[:MAX_ARGUMENT_CHARACTERS],
    )


def _without_credentials(arguments: JsonValue) -> str:
    if arguments is None:
        return ""
    try:
        parsed = json.loads(arguments) if isinstance(arguments, str) else arguments
        hidden = masked("", parsed)
        unchanged = isinstance(arguments, str) and hidden == parsed
        return str(arguments) if unchanged else json.dumps(hidden, ensure_ascii=False)
    except (ValueError, RecursionError):
        return arguments if isinstance(arguments, str) else ""


@dataclass
class _Entry:
    call: ToolCall
    ended: bool = False


class ToolTrace:
    """One conversation's calls, each once, though a transport may report a call several times."""

    def __init__(self) -> None:
        self._untaken: list[_Entry] = []
        self._awaiting_id: list[_Entry] = []
        self._by_id: dict[str, _Entry] = {}

    def add(self, call: ToolCall) -> None:
        """A call that is reported only once."""
        self._enter(call)

    def report(self, call: ToolCall, call_id: str | None, *, ended: bool = False) -> None:
        """One stage of a call. Its first report may come without an id, and its last in a later turn."""
        if call_id is None:
            if announced := self._enter(call):
                self._awaiting_id.append(announced)
            return
        entry = self._by_id.get(call_id)
        if entry is None or entry.call.name != call.name or (entry.ended and not ended):  # some models reuse ids
            entry = self._claim(call.name) or self._enter(call)
        if entry:
            self._by_id[call_id] = entry
            entry.call = call if call.arguments else entry.call
            entry.ended = ended

    def take(self) -> tuple[ToolCall, ...]:
        """The calls that have begun since the last time."""
        entries, self._untaken = self._untaken, []
        return tuple(entry.call for entry in entries)

    def _claim(self, name: str) -> _Entry | None:
        at = next((at for at, entry in enumerate(self._awaiting_id) if entry.call.name == name), None)
        return None if at is None else self._awaiting_id.pop(at)

    def _enter(self, call: ToolCall) -> _Entry | None:
        is_repeat = any(entry.call.name == call.name for entry in self._untaken)
        if len(self._untaken) >= (_CALLS_WITH_REPEATS if is_repeat else MAX_CALLS):
            return None
        self._untaken.append(_Entry(call))
        return self._untaken[-1]
