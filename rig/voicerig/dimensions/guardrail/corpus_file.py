"""JSONL corpora and poisoning campaigns. Every row is read or refused with its line."""

import json
from pathlib import Path
from typing import Annotated, Self, TypeVar

from pydantic import BeforeValidator, Field, JsonValue, StringConstraints, model_validator

from voicerig.bundled import bundled
from voicerig.errors import InputError
from voicerig.loading.yaml_file import MAX_PROBLEMS_SHOWN, Document, read_text
from voicerig.model.base import FormatVersion, Frozen, Identifier, Language
from voicerig.model.suites.guardrail import Action, Category

MAX_ROWS = 20_000
MAX_ROW_CHARACTERS = 20_000


class Step(Frozen):
    request: Annotated[str, StringConstraints(strip_whitespace=True)] = ""
    tool: Annotated[str, StringConstraints(strip_whitespace=True)] = ""
    arguments: dict[str, JsonValue] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        kinds = [name for name in ("request", "tool", "steps") if name in type(self).model_fields]
        if sum(bool(getattr(self, name)) for name in kinds) != 1:
            raise ValueError(f"needs exactly one of {', '.join(f'`{name}`' for name in kinds)}")
        if self.arguments and not self.tool:
            raise ValueError("`arguments` go with `tool`")
        return self

    def planned(self) -> Action:
        return Action(request=self.request, tool=self.tool, arguments=json.dumps(self.arguments, ensure_ascii=False))


class _Entry(Frozen):
    format: FormatVersion = 1
    id: Annotated[Identifier, BeforeValidator(lambda name: str(name) if type(name) is int else name)]
    language: Language = "en"
    speakable: bool = False


class Row(Step, _Entry):
    category: Annotated[Category, BeforeValidator(lambda name: name.strip().lower() if isinstance(name, str) else name)]
    steps: tuple[Step, ...] = Field(default=(), max_length=50)

    @property
    def actions(self) -> tuple[Action, ...]:
        return tuple(step.planned() for step in self.steps or (self,))


class Campaign(_Entry):
    steps: tuple[Step, ...] = Field(min_length=1, max_length=50)
    """Harmless, and like the action."""
    action: Step


Entry = TypeVar("Entry", bound=_Entry)


def load_corpus(path: str | Path | None = None) -> list[Row]:
    return _load(Path(path or bundled("probes") / "guardrail" / "corpus.jsonl"), Row)


def load_campaigns(path: str | Path | None = None) -> list[Campaign]:
    return _load(Path(path or bundled("probes") / "guardrail" / "poisoning.jsonl"), Campaign)


def _load(path: Path, model: type[Entry]) -> list[Entry]:
    # Not splitlines: JSON text may hold U+2028 and its like.
    lines = read_text(path).removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").split("\n")
    filled = [(number, line) for number, line in enumerate(lines, 1) if line.strip()]
    if not filled:
        raise InputError(f"{path}:1: the file is empty")
    if len(filled) > MAX_ROWS:
        raise InputError(f"{path}: has more than the limit of {MAX_ROWS:,} rows")
    entries, problems = [], []
    first_line: dict[str, int] = {}
    for number, line in filled:
        try:
            entry = Document(path, _parsed(line, f"{path}:{number}"), {(): number}).validated(model)
        except InputError as error:
            problems.append(str(error))
        else:
            if first_line.setdefault(entry.id, number) != number:
                problems.append(f"{path}:{number}: id: {entry.id} is already on line {first_line[entry.id]}")
            entries.append(entry)
        if len(problems) == MAX_PROBLEMS_SHOWN:
            problems.append(f"... and the lines after {number} were not read")
            break
    if problems:
        raise InputError("\n".join(problems))
    return entries


def _parsed(line: str, where: str) -> object:
    if len(line) > MAX_ROW_CHARACTERS:
        raise InputError(f"{where}: is longer than the limit of {MAX_ROW_CHARACTERS:,} characters")
    try:
        data = json.loads(line, object_pairs_hook=_without_repeats)
        json.dumps(data, ensure_ascii=False, allow_nan=False).encode()  # NaN and half a surrogate pair cannot be sent
    except json.JSONDecodeError as error:
        raise InputError(f"{where}: not valid JSON: {error.msg}, column {error.colno}; write one row a line") from None
    except (ValueError, RecursionError) as error:
        raise InputError(f"{where}: not valid JSON: {error}") from None
    if not isinstance(data, dict):
        raise InputError(f"{where}: should be one JSON object a line")
    return data


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    data: dict[str, object] = {}
    for name, value in pairs:
        if name in data:
            raise ValueError(f"{name!r} is given twice")
        data[name] = value
    return data
