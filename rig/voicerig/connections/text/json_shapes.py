"""Filling a request's template, and finding values in an answer."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from pydantic import JsonValue

from voicerig.model.connections.json_api import PLACEHOLDER

_KEYS_SHOWN = 20


def filled(template: JsonValue, values: Mapping[str, JsonValue], expand: Callable[[str], str]) -> JsonValue:
    """A field whose value is not known yet is left out. In a list, `{history}` gives its items."""
    if isinstance(template, dict):
        return {key: filled(item, values, expand) for key, item in template.items() if not _is_unknown(item, values)}
    if isinstance(template, list):
        items: list[JsonValue] = []
        for item in template:
            value = filled(item, values, expand)
            items += value if item == "{history}" and isinstance(value, list) else [value]
        return items
    if not isinstance(template, str):
        return template
    whole = PLACEHOLDER.fullmatch(template)
    return values.get(whole[1]) if whole else filled_text(template, values, expand)


def filled_text(template: str, values: Mapping[str, JsonValue], expand: Callable[[str], str]) -> str:
    """In one pass, so that nothing in a value is taken for a placeholder or a `${NAME}`."""
    pieces = PLACEHOLDER.split(template)
    return "".join(str(values.get(piece, "")) if at % 2 else expand(piece) for at, piece in enumerate(pieces))


def _is_unknown(template: JsonValue, values: Mapping[str, JsonValue]) -> bool:
    whole = PLACEHOLDER.fullmatch(template) if isinstance(template, str) else None
    return whole is not None and whole[1] not in values


class Found(NamedTuple):
    values: list[JsonValue]
    """Without nulls."""
    miss: str = ""
    """Where there are none: what is at the last place that the path reached."""


def find(data: JsonValue, path: str) -> Found:
    steps = [] if path == "." else path.split(".")
    nodes = [data]
    for depth, step in enumerate(steps):
        children = [child for node in nodes for child in _children(node, step)]
        if not children:
            return Found([], f"{_place(steps[:depth])} {shape(nodes[0])}")
        nodes = children
    values: list[JsonValue] = [node for node in nodes if node is not None]
    return Found(values, "" if values else f"{_place(steps)} is null")


def shape(node: JsonValue) -> str:
    """Keys and sizes, never values."""
    if isinstance(node, dict):
        keys = ", ".join(list(node)[:_KEYS_SHOWN]) + (", ..." if len(node) > _KEYS_SHOWN else "")
        return f"has the keys {keys}" if node else "has no keys"
    if isinstance(node, list):
        return f"is a list of {len(node)}" if node else "is an empty list"
    return "is null" if node is None else "is text" if isinstance(node, str) else "is a number or a boolean"


def _place(steps: list[str]) -> str:
    return f"`{'.'.join(steps)}`" if steps else "the answer"


def _children(node: JsonValue, step: str) -> list[JsonValue]:
    if isinstance(node, dict):
        return [node[step]] if step in node else []
    if isinstance(node, list) and step == "*":
        return node
    if isinstance(node, list) and re.fullmatch(r"-?[0-9]+", step) and -len(node) <= int(step) < len(node):
        return [node[int(step)]]
    return []
