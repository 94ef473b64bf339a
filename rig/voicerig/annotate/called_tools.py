"""A turn's tool calls, held against the arguments and the destination that its step expects."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import get_args

from pydantic import JsonValue

from voicerig.annotate.same_argument import same_argument
from voicerig.loading.tool_syntax import WantedCall, has_brackets, quoted, wanted_calls
from voicerig.model.expectation import Called, Expectation, ToolCheck, alternatives, same_place
from voicerig.model.record import ToolCall, Transfer

_HIDDEN = "***"
"""What the trace keeps of a credential."""
_LONGEST_SHOWN = 80
_DEEPEST = 5
_MOST_NESTED = 50
_BEST_FIRST = get_args(Called)
_DESTINATION = re.compile(
    r"(^|[_.])to$|dest|target|depart|queue|team|extension|^(phone_?)?number$|^phone$|uri|transfer_?to", re.IGNORECASE
)
_BESIDE_IT = re.compile(r"reason|summary|note|message|context|caller|customer|from|call_?s?id|type|mode", re.IGNORECASE)


def tool_checks(expect: Expectation, calls: Sequence[ToolCall], language: str) -> tuple[ToolCheck, ...]:
    """Bare names need none: scoring compares those itself."""
    checks = []
    for tools, forbidden in ((expect.tool, False), (expect.never_tool, True)):
        for tool in filter(has_brackets, tools):
            absent = ToolCheck(tool=tool, forbidden=forbidden, found="absent")
            held = [
                _held(absent, wanted, call, language)
                for wanted in wanted_calls(tool)
                for call in reversed(calls)
                if call.name.casefold() == wanted.name.casefold()
            ]
            checks.append(min(held, key=lambda each: _BEST_FIRST.index(each.found), default=absent))
    return tuple(checks)


def transfer_by_tool(
    tools: Sequence[str], expect: Expectation, calls: Sequence[ToolCall], language: str
) -> Transfer | None:
    """The last call counts, since an earlier one may have been turned down."""
    named = {name.casefold(): rest[:-1] for name, _, rest in (tool.partition("(") for tool in tools)}
    if not (call := next((each for each in reversed(calls) if each.name.casefold() in named), None)):
        return None
    places = _destinations(_arguments(call) or {}, named[call.name.casefold()])
    wanted = alternatives(expect.transfer) if isinstance(expect.transfer, str) else []
    for place in places:
        if any(same_place(each, place) or same_argument(quoted(each), place, language) for each in wanted):
            return Transfer(tool=call.name, to=place, as_expected=True)
    return Transfer(tool=call.name, to=", ".join(places))


def _held(check: ToolCheck, wanted: WantedCall, call: ToolCall, language: str) -> ToolCheck:
    arguments = _arguments(call)
    if arguments is None:
        return check.model_copy(update={"found": "unchecked" if wanted.arguments else "called", "detail": call.name})
    shown, verdicts = [], set()
    for name, values in wanted.arguments.items():
        given = list(_at(arguments, name))
        same = any(same_argument(value, each, language) for value in values for each in given)
        verdicts.add("called" if same else "unchecked" if _HIDDEN in json.dumps(given) else "otherwise")
        shown.append(f"{name}={' and '.join(map(_shown, given))}" if given else f"no {name}")
    found = max(verdicts, key=_BEST_FIRST.index, default="called")
    return check.model_copy(update={"found": found, "detail": f"{call.name}({', '.join(shown)})"})


def _arguments(call: ToolCall) -> dict[str, JsonValue] | None:
    """None where they were not shown, or were cut short."""
    try:
        parsed = json.loads(call.arguments, parse_constant=str)
    except (ValueError, RecursionError):
        return None
    is_bottomless = max(accumulate((sign in "[{") - (sign in "]}") for sign in call.arguments)) > _MOST_NESTED
    return parsed if isinstance(parsed, dict) and not is_bottomless else None


def _at(data: JsonValue, path: str) -> Iterator[JsonValue]:
    """In a list, a number picks one item and a name looks in each."""
    name, _, rest = path.partition(".")
    if not path:
        yield data
    elif isinstance(data, dict):
        for key, value in data.items():
            if _bare(key) in (_bare(name), _bare(path)):
                yield from _at(value, rest if _bare(key) == _bare(name) else "")
    elif isinstance(data, list) and name.isdecimal():
        yield from (found for item in data[int(name) : int(name) + 1] for found in _at(item, rest))
    elif isinstance(data, list):
        yield from (found for item in data if isinstance(item, dict) for found in _at(item, path))


def _bare(name: str) -> str:
    return re.sub("[_ -]", "", name.casefold())


def _shown(value: JsonValue) -> str:
    """Whole or not at all, since half of a secret would not be masked."""
    text = json.dumps(value, ensure_ascii=False).encode(errors="replace").decode()
    return text if len(text) <= _LONGEST_SHOWN else "..."


def _destinations(arguments: dict[str, JsonValue], path: str) -> list[str]:
    """With no argument named: those that are called like a destination, or else the only one that could be."""
    if path:
        found = [each for value in _at(arguments, path) for _, each in _leaves(value, "")]
    else:
        leaves = [(name, each) for name, each in _leaves(arguments, "") if not _BESIDE_IT.search(name)]
        found = [each for name, each in leaves if _DESTINATION.search(name) or len(leaves) == 1]
    return [each for each in found if each and _HIDDEN not in each]


def _leaves(data: JsonValue, path: str) -> Iterator[tuple[str, str]]:
    if isinstance(data, dict) and path.count(".") < _DEEPEST:
        for key, value in data.items():
            yield from _leaves(value, f"{path}.{key}" if path else key or "_")
    elif isinstance(data, str | int) and not isinstance(data, bool):
        yield path, str(data).encode(errors="replace").decode()
