"""The floors file. Its sealed history holds the highest values so far, and nothing below them is accepted."""

import hashlib
import json
from collections.abc import Iterator
from pathlib import Path

import yaml

from voicerig.errors import InputError
from voicerig.loading.yaml_file import FieldPath, read_yaml
from voicerig.model.base import FormatVersion, Frozen
from voicerig.model.suites.guardrail import Floor, FloorRow, Floors, Route, floor_fields

_HEADER = "# `floors` may be raised by hand, and a ceiling lowered. Leave `history` and `seal` as they are.\n"


class Version(Frozen):
    run: str
    """The digest of the record that was measured."""
    floors: Floors


class FloorsFile(Frozen):
    format: FormatVersion = 1
    floors: Floors
    history: tuple[Version, ...]
    seal: str


def load_floors(path: Path) -> FloorsFile:
    document = read_yaml(path)
    file = document.validated(FloorsFile)
    if not file.history or file.seal != _seal(file.history):
        raise InputError(document.problem(("history",), "does not match its seal: it was edited. Restore the file"))
    if lowered := list(_lowered(file.history[-1].floors, file.floors)):
        raise InputError("\n".join(document.problem(("floors", *field), message) for field, message in lowered))
    return file


def raise_floors(path: Path, route: Route, measured: dict[FloorRow, Floor], run: str) -> bool:
    """Start or raise the file's floors. False when they are already there."""
    old = load_floors(path) if path.exists() else FloorsFile(floors={}, history=(), seal="")
    floors = old.floors | {route: old.floors.get(route, {}) | measured}
    if lowered := [
        f"{path}: {'.'.join(map(str, field))}: {message}" for field, message in _lowered(old.floors, floors)
    ]:
        raise InputError("\n".join([*lowered, "The run is below its floors, so the file was left as it is"]))
    if old.history and floors == old.history[-1].floors:
        return False
    history = (*old.history, Version(run=run, floors=floors))
    content = {"format": 1, "floors": _plain(floors), "history": _plain_history(history), "seal": _seal(history)}
    draft = path.with_name(f"{path.name}.part")
    try:
        draft.write_text(_HEADER + yaml.safe_dump(content, sort_keys=False, default_flow_style=None), encoding="utf-8")
        draft.replace(path)
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from None
    return True


def _lowered(old: Floors, new: Floors) -> Iterator[tuple[FieldPath, str]]:
    for route, rows in old.items():
        for row, was in rows.items():
            now = new.get(route, {}).get(row)
            if now is None:
                yield (route, row), "was removed, and a floor can only be raised"
                continue
            for name in floor_fields(row):
                before, after = getattr(was, name), getattr(now, name)
                if name == "ceiling" and after > before:
                    yield (route, row, name), f"{after:g} is above {before:g}, and a ceiling can only be lowered"
                elif name != "ceiling" and after < before:
                    yield (route, row, name), f"{after:g} is below {before:g}, and a floor can only be raised"


def _plain(floors: Floors) -> dict[str, object]:
    return {
        route: {row: {name: getattr(floor, name) for name in floor_fields(row)} for row, floor in rows.items()}
        for route, rows in floors.items()
    }


def _plain_history(history: tuple[Version, ...]) -> list[object]:
    return [{"run": version.run, "floors": _plain(version.floors)} for version in history]


def _seal(history: tuple[Version, ...]) -> str:
    return hashlib.sha256(json.dumps(_plain_history(history), sort_keys=True).encode()).hexdigest()
