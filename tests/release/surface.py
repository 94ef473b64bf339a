"""Describes what users' programs and files rely on, as plain data.

To pin a release, with its source first on the path: `python -m tests.release.surface > tests/release/VERSION.json`.
"""

import inspect
import json
from importlib import import_module
from pkgutil import resolve_name
from typing import get_args

from pydantic import BaseModel
from pydantic_core import to_jsonable_python
from typer.main import get_command

import voicerig
from voicerig.cli.main import app
from voicerig.loading.schemas import json_schema

TAUGHT_IN_THE_DOCS = (
    "run.sweep.sweep",
    "speech.stt.Transcriber",
    "speech.stt.Transcriber.transcribe",
    "speech.audio_file.read_audio",
    "reference.peer.ReferencePeer",
    "reference.peer.ReferencePeer.press",
    "reference.process.running_agent",
    "reference.process.RunningAgent",
)
REQUIRED = {"required": True}


def commands(command=None, path="voicerig"):
    """Each command's arguments by position, and its flags by every spelling."""
    command = command or get_command(app)
    inputs, position = {}, 0
    for each in command.params:
        shape = (REQUIRED if each.required else _default(each.default)) | {
            key: True
            for key, holds in (("many", each.multiple or each.nargs < 0), ("switch", getattr(each, "is_flag", False)))
            if holds
        }
        if each.param_type_name == "argument":
            inputs[f"argument {position}"] = shape
            position += 1
        else:
            inputs |= dict.fromkeys([*each.opts, *each.secondary_opts], shape)
    found = {path: inputs}
    for name, child in getattr(command, "commands", {}).items():
        found |= commands(child, f"{path} {name}")
    return found


def python():
    """Each public name's parameters or fields. The models that those fields hold are listed by their path."""
    values = (f"values.{name}" for name in import_module("voicerig.values").__all__)
    found = {}
    for name in (*voicerig.__all__, *TAUGHT_IN_THE_DOCS, *values):
        thing = _find(name)
        if isinstance(thing, type) and issubclass(thing, BaseModel):
            found |= _models(thing, name)
        elif isinstance(thing, type) and issubclass(thing, Exception):
            found[name] = {f"is a {base.__name__}": {} for base in thing.__mro__[1:-2]}
        else:
            found[name] = _parameters(thing) if callable(thing) else {}
    return found


def _find(name):
    return resolve_name(f"voicerig.{name}") if "." in name else getattr(voicerig, name)


def _parameters(function):
    found = {}
    for position, each in enumerate(inspect.signature(function).parameters.values()):
        place = {} if each.kind is each.KEYWORD_ONLY else {"position": position}
        found[each.name] = (REQUIRED if each.default is each.empty else _default(each.default)) | place
    return found


def _models(model, path, within=()):
    found, within = {path: {}}, (*within, model)
    for name, field in model.model_fields.items():
        default = None if field.is_required() else field.get_default(call_default_factory=True)
        # A model's default is its fields' defaults, which are listed with it.
        shape = {} if isinstance(default, BaseModel) else _default(default)
        found[path][name] = REQUIRED if field.is_required() else shape
        for inner in _held(field.annotation):
            if inner not in within:
                found |= _models(inner, f"{path}.{name}", within)
    return found


def _held(annotation):
    if not get_args(annotation) and isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for each in get_args(annotation):
        yield from _held(each)


def _default(value):
    return {"default": to_jsonable_python(value, fallback=lambda other: type(other).__name__)}


def schemas():
    """For each kind of file, each property by its path in a document, with the types and values that it accepts."""
    found = {}
    for kind in ("cases", "probes", "target"):
        schema = json_schema(kind)
        _walk(schema, kind, schema["$defs"], found)
    return found


def _walk(schema, path, definitions, found):
    entry = found.setdefault(path, {"accepts": []})
    if "$ref" in schema:
        _walk(definitions[schema["$ref"].rpartition("/")[2]], path, definitions, found)
    for branch in (*schema.get("anyOf", ()), *(schema[key] for key in ("then", "else") if key in schema)):
        _walk(branch, path, definitions, found)
    if values := [schema["const"]] if "const" in schema else schema.get("enum"):
        accepts = [f"={json.dumps(value)}" for value in values]
    else:
        accepts = [types] if isinstance(types := schema.get("type", []), str) else types
    entry["accepts"] = sorted({*entry["accepts"], *accepts})
    for name, inner in schema.get("properties", {}).items():
        _walk(inner, f"{path}.{name}", definitions, found)
        if name in schema.get("required", ()):
            found[f"{path}.{name}"] |= REQUIRED
    for inner in (schema.get("items"), schema.get("additionalProperties"), *schema.get("prefixItems", ())):
        if isinstance(inner, dict):
            _walk(inner, f"{path}.*", definitions, found)


if __name__ == "__main__":
    parts = []
    for part in (commands, python, schemas):
        lines = ",\n".join(f"  {json.dumps(name)}: {json.dumps(entry)}" for name, entry in part().items())
        parts.append(f'"{part.__name__}": {{\n{lines}\n}}')
    print("{" + ",\n".join(parts) + "}")
