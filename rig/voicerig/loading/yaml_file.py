"""YAML to a model, with errors that name the file, line and field.

Every scalar stays text until the model says what it is, so `no` is a word and `0123` keeps its zero.
"""

import difflib
import logging
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, TypeVar

import yaml
from bs4.dammit import UnicodeDammit
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from voicerig.errors import InputError
from voicerig.loading.western_text import SAVE_AS_UNICODE, garbling
from voicerig.model.base import Unquoted

MAX_BYTES = 5_000_000
MAX_DEPTH = 20
MAX_NODES = 500_000
MAX_EXPANDED_CHARACTERS = 4 * MAX_BYTES
MAX_PROBLEMS_SHOWN = 10
_SMALL_FILE_BYTES = 65_536

Model = TypeVar("Model", bound=BaseModel)
FieldPath = tuple[str | int, ...]
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_SLIPS = {
    r"^ *\t": "indent with spaces, not tabs",
    r"^```": "remove the ``` lines around the text",
    r"(^ *-?|:)\xa0": "there is a no-break space on this line or the one before; use a plain space",
}
logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())  # it takes an empty file for a failure


class Decoded(NamedTuple):
    text: str
    is_unicode: bool


@dataclass(frozen=True)
class Document:
    """A file's content as dicts, lists and text, and the line of each field."""

    path: Path
    data: object
    lines: dict[FieldPath, int]
    is_unicode: bool = True

    def problem(self, field: Sequence[str | int], message: str) -> str:
        nearest = tuple(field)
        while nearest not in self.lines:
            nearest = nearest[:-1]
        name = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in field).lstrip(".")
        return f"{self.path}:{self.lines[nearest]}: {name + ': ' if name else ''}{message}"

    def validated(self, model: type[Model]) -> Model:
        try:
            return model.model_validate(self.data, context={"folder": self.path.parent})
        except ValidationError as error:
            details = root_causes(error.errors())
            problems = [self.problem(detail["loc"], explain(detail, model)) for detail in details[:MAX_PROBLEMS_SHOWN]]
            raise refusal(problems, len(details)) from None


def refusal(problems: Sequence[str], count: int = 0) -> InputError:
    """The first few problems, and how many more there are."""
    more = max(count, len(problems)) - MAX_PROBLEMS_SHOWN
    return InputError("\n".join([*problems[:MAX_PROBLEMS_SHOWN], *([f"... and {more} more"] if more > 0 else [])]))


def load_yaml(path: Path, model: type[Model]) -> Model:
    return read_yaml(path).validated(model)


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            raw = file.read(_SMALL_FILE_BYTES)  # a read sets aside all the memory that it is allowed
            if len(raw) == _SMALL_FILE_BYTES:
                raw += file.read(min(MAX_BYTES, path.stat().st_size or MAX_BYTES))
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from None
    if len(raw) > MAX_BYTES:
        raise InputError(f"{path}: is larger than the limit of {MAX_BYTES // 1_000_000} MB; split it")
    return raw


def decode(path: Path, raw: bytes) -> Decoded:
    # A byte-order mark, or else the first of these that fits. Latin-1 fits any bytes, so the library never guesses.
    decoded = UnicodeDammit(raw, user_encodings=["utf-8", "windows-1252", "latin-1"])
    text, encoding = decoded.unicode_markup or "", decoded.original_encoding or ""
    if encoding == "latin-1" or "\0" in text[:100]:
        raise InputError(f"{path}: is not text in UTF-8, UTF-16 or Windows-1252; {SAVE_AS_UNICODE}")
    return Decoded(text, encoding != "windows-1252")


def _read(path: Path) -> Decoded:
    decoded = decode(path, read_bytes(path))
    for number, line in enumerate(() if decoded.is_unicode else decoded.text.splitlines(), 1):
        if cause := garbling(line):
            raise InputError(f"{path}:{number}: {cause}")
    return decoded


def read_text(path: Path) -> str:
    return _read(path).text


def read_yaml(path: Path) -> Document:
    text, is_unicode = _read(path)
    try:
        _refuse_deep_nesting(path, text)
        root = yaml.compose(text, Loader=_Loader)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        begun = f" ({error.context}, line {error.context_mark.line + 1})" if error.context_mark else ""
        line = mark.line + 1 if mark else 1
        cause = _unseen_cause(text, line) or f"{error.problem}{begun}"
        raise InputError(f"{path}:{line}: not valid YAML: {cause}") from None
    except yaml.YAMLError as error:
        raise InputError(f"{path}:1: not valid YAML: {str(error).splitlines()[0]}") from None
    if root is None:
        raise InputError(f"{path}:1: the file is empty")
    builder = _Builder(path)
    return Document(path, builder.build(root, (), root.start_mark.line + 1), builder.lines, is_unicode)


def _unseen_cause(text: str, line: int) -> str | None:
    """The slips of pasted text, which the parser's own message does not name."""
    nearby = "\n".join(text.split("\n", line)[max(line - 2, 0) : line])
    return next((cause for pattern, cause in _SLIPS.items() if re.search(pattern, nearby, re.MULTILINE)), None)


def _refuse_deep_nesting(path: Path, text: str) -> None:
    # The parser streams, but composing recurses, and the C version would overflow its stack.
    depth = 0
    for event in yaml.parse(text, Loader=_Loader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH:
            line = event.start_mark.line + 1 if event.start_mark else 1
            raise InputError(f"{path}:{line}: nested deeper than the limit of {MAX_DEPTH} levels")


class _Builder:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._nodes = 0
        self._characters = 0
        self.lines: dict[FieldPath, int] = {}

    def build(self, node: yaml.Node, field: FieldPath, line: int) -> object:
        self.lines[field] = line
        self._nodes += 1
        self._characters += len(node.value) if isinstance(node, yaml.ScalarNode) else 0
        if len(field) > MAX_DEPTH or self._nodes > MAX_NODES or self._characters > MAX_EXPANDED_CHARACTERS:
            raise InputError(
                f"{self._path}:{line}: with its aliases expanded, the file passes the limit of "
                f"{MAX_DEPTH} levels, {MAX_NODES:,} values or {MAX_EXPANDED_CHARACTERS:,} characters"
            )
        if isinstance(node, yaml.SequenceNode):
            return [self.build(item, (*field, at), item.start_mark.line + 1) for at, item in enumerate(node.value)]
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, field)
        if node.tag.endswith(":null"):
            return None
        return node.value if getattr(node, "style", None) else Unquoted(node.value)

    def _mapping(self, node: yaml.MappingNode, field: FieldPath) -> dict[str, object]:
        inherited: dict[str, object] = {}
        own: dict[str, object] = {}
        for key, value in node.value:
            line = key.start_mark.line + 1
            if not isinstance(key, yaml.ScalarNode):
                raise InputError(f"{self._path}:{line}: a key must be a plain word; quote text that starts with {{")
            if key.value in own:
                raise InputError(f"{self._path}:{line}: {key.value}: given twice")
            built = self.build(value, (*field, key.value), line)
            parents = built if isinstance(built, list) else [built]
            if key.tag.endswith(":merge") and all(isinstance(parent, dict) for parent in parents):
                for parent in reversed(parents):
                    inherited |= parent
            else:
                own[key.value] = built
        return inherited | own


def root_causes(details: list[ErrorDetails]) -> list[ErrorDetails]:
    """Without the "too short" that pydantic adds to a list whose items were all wrong."""
    parents = {detail["loc"][:end] for detail in details for end in range(len(detail["loc"]))}
    return [detail for detail in details if detail["type"] != "too_short" or detail["loc"] not in parents]


def explain(detail: ErrorDetails, model: type[BaseModel]) -> str:
    match detail["type"]:
        case "extra_forbidden":
            schema = model.model_json_schema()
            known = {
                name for part in (schema, *schema.get("$defs", {}).values()) for name in part.get("properties", ())
            }
            written = str(detail["loc"][-1])
            close = difflib.get_close_matches(written.lower(), sorted(known - {written}), n=1)
            return f"unknown field; did you mean {close[0]}?" if close else "unknown field"
        case "string_pattern_mismatch" if "stun" in detail["ctx"]["pattern"]:
            return "should start with stun:, stuns:, turn: or turns:"
        case "string_pattern_mismatch":
            wanted = (
                "a two-letter language code" if "[a-z]{2}" in detail["ctx"]["pattern"] else "letters, digits, _, . or -"
            )
            return f"should be {wanted}, not {detail['input'][:60]!r}"
        case _ if detail["input"] is None:
            return "has no value; give one, or remove the line"
        case "missing":
            return "is required"
        case "value_error":
            return detail["msg"].removeprefix("Value error, ")
        case "model_type" | "dict_type":
            return "should be a mapping of `name: value` lines"
        case "tuple_type" | "list_type":
            return "should be a list"
        case "too_short" | "string_too_short":
            return "must not be empty"
    given = f", not {detail['input'][:60]!r}" if isinstance(detail["input"], str) else ""
    return detail["msg"].removeprefix("Input ") + given
