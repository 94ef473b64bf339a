"""JSON Schemas for editors. They allow the loader's shorthands, and text that YAML takes for a number."""

from typing import Any, Literal

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from voicerig.model.expectation import one_or_many
from voicerig.model.probe import ProbeSet
from voicerig.model.target import Target
from voicerig.model.team_case import CaseFile

SchemaName = Literal["cases", "probes", "target"]
_MODELS: dict[SchemaName, type[BaseModel]] = {"cases": CaseFile, "probes": ProbeSet, "target": Target}
_YES_OR_NO = [
    form for word in ("yes", "no", "true", "false", "on", "off") for form in (word, word.title(), word.upper())
]


class _AsWritten(GenerateJsonSchema):
    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        return super().str_schema(schema) | {"type": ["string", "number", "boolean"]}

    def bool_schema(self, schema: core_schema.BoolSchema) -> JsonSchemaValue:
        return {"enum": [True, False, *_YES_OR_NO]}

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> JsonSchemaValue:
        inner = super().function_before_schema(schema)
        if schema["function"]["function"] is one_or_many:
            return {"anyOf": [inner, inner["items"]]}
        return inner


def json_schema(name: SchemaName) -> dict[str, Any]:
    schema = _MODELS[name].model_json_schema(schema_generator=_AsWritten)
    parts = schema["$defs"]
    if expectation := parts.get("Expectation"):
        parts["Expectation"] = {"anyOf": [expectation, *expectation["properties"]["says"]["anyOf"]]}
    if step := parts.get("Step"):
        step["oneOf"] = [{"required": [action]} for action in ("say", "press", "silence_s")]
    if name == "cases":
        del schema["$defs"]
        schema = {"$defs": parts, "if": {"type": "array"}, "then": schema["properties"]["cases"], "else": schema}
    return {"$schema": _AsWritten.schema_dialect, **_relaxed(schema), "title": f"voicerig {name}"}


def _relaxed(part: Any) -> Any:
    """A language may be written with its region, as `en-GB`. A list's length does not limit its one-phrase form."""
    if isinstance(part, dict):
        return {key: _relaxed(value) for key, value in part.items() if key != "maxLength" or "anyOf" not in part}
    if isinstance(part, list):
        return [_relaxed(item) for item in part]
    return "^[A-Za-z]{2}([-_].*)?$" if part == "^[a-z]{2}$" else part
