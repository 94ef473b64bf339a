"""Commands, names and schemas only grow. Never edit a release's file: add the next one's."""

import json
from pathlib import Path

import pytest

from tests.release import surface

RELEASES = sorted(Path(__file__).parent.glob("*.json"))


@pytest.fixture(params=RELEASES, ids=lambda path: path.stem)
def released(request):
    return json.loads(request.param.read_text())


def breaks(released, present):
    for owner, members in released.items():
        if owner not in present:
            yield f"{owner}: is gone"
            continue
        now = present[owner]
        for name, shape in members.items():
            # What was required may become optional.
            kept = {key: value for key, value in shape.items() if key != "required"}
            if name not in now:
                yield f"{owner}: {name} is gone"
            elif not kept.items() <= now[name].items():
                yield f"{owner}: {name} was {shape}, and is {now[name]}"
        for name, shape in now.items():
            if "required" in shape and "required" not in members.get(name, {}):
                yield f"{owner}: {name} is newly required"


def schema_breaks(released, present):
    for path, entry in released.items():
        if path not in present:
            yield f"{path}: is gone"
            continue
        accepts = present[path]["accepts"]
        for each in entry["accepts"]:
            if each not in accepts and not (each.startswith('="') and "string" in accepts):
                yield f"{path}: no longer accepts {each}"
    for path, entry in present.items():
        was_an_object = "object" in released.get(path.rpartition(".")[0], {}).get("accepts", ())
        if was_an_object and "required" in entry and "required" not in released.get(path, {}):
            yield f"{path}: is newly required"


def test_every_command_argument_and_flag_is_kept(released):
    assert list(breaks(released["commands"], surface.commands())) == []


def test_every_public_name_parameter_and_field_is_kept(released):
    assert list(breaks(released["python"], surface.python())) == []


def test_every_property_of_a_file_is_still_accepted(released):
    assert list(schema_breaks(released["schemas"], surface.schemas())) == []


def test_a_break_is_told_from_an_addition():
    old = {"run": {"--a": {"default": 0}, "--b": {"default": 0}, "--c": {"required": True}}, "score": {}}
    new = {"run": {"--a": {"default": 1}, "--c": {"default": 0}, "--d": {"required": True}, "--e": {"default": 0}}}
    assert list(breaks(old, new)) == [
        "run: --a was {'default': 0}, and is {'default': 1}",
        "run: --b is gone",
        "run: --d is newly required",
        "score: is gone",
    ]
    old = {"t": {"accepts": ["object"]}, "t.a": {"accepts": ['="x"', '="y"']}, "t.b": {"accepts": ["string"]}}
    new = {"t": old["t"], "t.a": {"accepts": ['="x"', '="z"']}, "t.c": {"accepts": ["string"], "required": True}}
    assert list(schema_breaks(old, new)) == ['t.a: no longer accepts ="y"', "t.b: is gone", "t.c: is newly required"]
