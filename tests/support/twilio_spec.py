"""Holds requests to Twilio's published OpenAPI description."""

import functools
import json
import os
import re
from pathlib import Path

from jsonschema import Draft4Validator

SKIP_REASON = "needs twilio-calls-openapi.json in the folder that VOICERIG_EVAL_DATA names"


@functools.cache
def spec():
    """None where the file is not at hand."""
    folder = os.environ.get("VOICERIG_EVAL_DATA")
    path = Path(folder or "") / "twilio-calls-openapi.json"
    return json.loads(path.read_text()) if folder and path.exists() else None


def violations(method, path, query, form):
    """`query` and `form` are multidicts of text, as they came. Without the file, nothing is checked."""
    if not spec():
        return []
    for template, operations in spec()["paths"].items():
        found = re.fullmatch(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", template), path)
        if found and (operation := operations.get(method.lower())):
            break
    else:
        return [f"no such operation: {method} {path}"]
    body = operation.get("requestBody", {}).get("content", {}).get("application/x-www-form-urlencoded", {})
    return [
        *_errors(_parameters(operation, "path"), found.groupdict().items()),
        *_errors(_parameters(operation, "query"), query.items()),
        *_errors(body.get("schema", {"properties": {}}), form.items()),
    ]


def _parameters(operation, place):
    return {"properties": {each["name"]: each["schema"] for each in operation["parameters"] if each["in"] == place}}


def _errors(schema, pairs):
    data = {}
    for name, text in pairs:
        kind = schema["properties"].get(name, {}).get("type")
        if kind == "array":
            data.setdefault(name, []).append(text)
        elif kind == "boolean":
            data[name] = {"true": True, "false": False}.get(text, text)
        else:
            data[name] = int(text) if kind == "integer" and text.isdecimal() else text
    whole = {**schema, "additionalProperties": False, "components": spec()["components"]}
    return [error.message for error in Draft4Validator(whole).iter_errors(data)]
