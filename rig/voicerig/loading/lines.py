"""A line by its name, or from a user's file."""

import os
import re
from dataclasses import replace
from pathlib import Path

from pydantic import field_validator

from voicerig.errors import InputError
from voicerig.loading.yaml_file import read_yaml
from voicerig.model.base import FormatVersion
from voicerig.model.line import LINES, Line

_LONGEST_NAME = 60


class _LineFile(Line):
    format: FormatVersion = 1
    based_on: str = "clean"

    @field_validator("name")
    @classmethod
    def _not_a_named_line(cls, name: str) -> str:
        if name in LINES:
            raise ValueError(f"{name} is a built-in line; choose another name, and write `based_on: {name}`")
        return name


def load_line(name_or_path: str | Path | Line) -> Line:
    if isinstance(name_or_path, Line):
        return name_or_path
    if isinstance(name_or_path, str) and name_or_path in LINES:
        return LINES[name_or_path]
    path = Path(name_or_path)
    # Unlike Path.is_file, this raises nothing for a name that is too long.
    if path.suffix.lower() in (".yaml", ".yml") or os.path.isfile(path):  # noqa: PTH113
        return _from_file(path)
    raise InputError(f"unknown line {str(name_or_path)!r}; the lines are {', '.join(LINES)}, or give a YAML file")


def _from_file(path: Path) -> Line:
    document = read_yaml(path)
    if isinstance(document.data, dict):
        base = document.data.get("based_on", "clean")
        if not isinstance(base, str) or base not in LINES:
            raise InputError(document.problem(["based_on"], f"should be one of {', '.join(LINES)}"))
        inherited = LINES[base].model_dump() | {"name": _name_for(path)}
        document = replace(document, data=_merged(inherited, document.data))
    return Line.model_validate(document.validated(_LineFile).model_dump(exclude={"format", "based_on"}))


def _name_for(path: Path) -> str:
    name = re.sub(r"[^\w.]+", "-", path.stem).strip("-.")[:_LONGEST_NAME] or "line"
    return f"own-{name}" if name in LINES else name


def _merged(inherited: dict[str, object], own: dict[str, object]) -> dict[str, object]:
    """A group such as `noise` keeps those of its inherited fields that the file leaves out."""
    merged = inherited | own
    for field, value in own.items():
        if isinstance(value, dict) and isinstance(group := inherited.get(field), dict):
            merged[field] = group | value
    return merged
