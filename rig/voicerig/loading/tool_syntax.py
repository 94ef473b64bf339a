"""A tool call as an author writes it: `book(day=Tuesday | Friday, party.size=2) | reserve`."""

import re
from collections.abc import Mapping
from typing import NamedTuple

_QUOTED = r""""(?:[^"\\]|\\.)*"|“[^”]*”|'[^']*'"""
# A quote opens only where a value begins, so that O'Brien is a name. The comma of 1,200 parts nothing.
_PIECE = re.compile(rf"(?<=[=|\[,])\s*(?:{_QUOTED})(?=\s*(?:[,|)\]]|$))|(?<=\d),\d{{3}}(?![\w.]*\s*=)|.", re.DOTALL)
_EXAMPLE = "book(day=Tuesday, party_size=2)"


class WantedCall(NamedTuple):
    name: str
    arguments: Mapping[str, list[str]]
    """By dotted name, the values of which one is enough, each as it was written."""

    def __str__(self) -> str:
        arguments = ", ".join(f"{name}={' | '.join(values)}" for name, values in self.arguments.items())
        return f"{self.name}({arguments})" if arguments else self.name


def split_outside(text: str, separators: str) -> list[str]:
    """At each separator that is in no bracket or quote."""
    parts, depth = [""], 0
    for piece in _PIECE.findall(text):
        depth += (piece in ("(", "[", "{")) - (piece in (")", "]", "}"))
        if depth <= 0 and len(piece) == 1 and piece in separators:
            parts.append("")
        else:
            parts[-1] += piece
    return [part.strip() for part in parts]


def has_brackets(tool: str) -> bool:
    return "(" in tool


def wanted_calls(tool: str) -> list[WantedCall]:
    """One for each alternative. Raises ValueError, with the cause."""
    try:
        return [_call(part) for part in split_outside(tool, "|")]
    except ValueError as error:
        raise ValueError(f"{tool[:80]!r} {error}") from None


def unquoted(value: str) -> str:
    if not re.fullmatch(_QUOTED, value, re.DOTALL):
        return value
    return re.sub(r'\\(["\\])', r"\1", value[1:-1]) if value[0] == '"' else value[1:-1]


def quoted(value: str) -> str:
    """Only where it would not be read back as one value."""
    is_plain = value and not re.search(r"""[,|=()\[\]"]|^['“]""", value)
    return value if is_plain else '"' + re.sub(r'(["\\])', r"\\\1", value) + '"'


def items_of(value: str) -> list[str] | None:
    """Of a list, written `[a, b]`."""
    if not (value.startswith("[") and value.endswith("]")):
        return None
    return [item for item in split_outside(f",{value[1:-1]}", ",") if item]


def _call(text: str) -> WantedCall:
    name, bracket, rest = (part.strip() for part in text.partition("("))
    signs = _PIECE.findall(text)
    if any(signs.count(opening) != signs.count(closing) for opening, closing in ("()", "[]")):
        raise ValueError("has a bracket with no partner. In a YAML [list] or a CSV file, put the whole call in quotes")
    if not name or "=" in name or (bracket and (not rest.endswith(")") or "," in name)):
        raise ValueError(f"is not one tool call; write it as in {_EXAMPLE}")
    arguments: dict[str, list[str]] = {}
    for argument in filter(None, split_outside(rest[:-1], ",")):
        key, equals, given = (part.strip() for part in argument.partition("="))
        if not equals or not re.fullmatch(r"[\w$@-]+(\.[\w$@-]+)*", key):
            raise ValueError(f'has {argument[:40]!r}, which should be name=value. Put a value with a comma in "quotes"')
        if key in arguments:
            raise ValueError(f"gives {key} twice; write {key}=a | b to accept either")
        arguments[key] = [_value(key, each) for each in split_outside(f"|{given}", "|")[1:]]
    return WantedCall(name, arguments)


def _value(key: str, value: str) -> str:
    if not value:
        raise ValueError(f'gives {key} no value; write {key}="" for an empty one')
    if unquoted(value) != value:
        return value
    if value[0] in '"“':
        raise ValueError(f"has a quote with no partner in {key}")
    if re.search(r"\{[^}]*[:=]", value):
        raise ValueError(f"gives {key} an object; name each field in it, as in {key}.city=Paris")
    if re.search(r"[\s;]\w+\s*=|^[^(]*\)", value):
        raise ValueError("runs two arguments or calls together; put a comma between them, or the value in quotes")
    return value
