"""Writes details or facts into each field of an expectation."""

from collections.abc import Callable

from voicerig.loading.tool_syntax import WantedCall, has_brackets, items_of, quoted, unquoted, wanted_calls
from voicerig.model.expectation import TOOL_FIELDS, Expectation

Spell = Callable[[str], list[str]]
"""Each wording of a text, once its placeholders are filled."""


def filled_fields(expect: Expectation, spell: Spell) -> dict[str, object]:
    """Not yet validated. Raises ValueError for a tool call that cannot be read."""
    fields = expect.model_dump()
    for name, texts in expect.texts.items():
        filled = [
            _tool(text, spell) if name in TOOL_FIELDS and has_brackets(text) else " | ".join(spell(text))
            for text in texts
        ]
        fields[name] = filled[0] if name == "transfer" else filled
    return fields


def _tool(tool: str, spell: Spell) -> str:
    """Value by value, so that a comma or a bracket in a detail stays a part of it."""

    def value(written: str) -> list[str]:
        if "{" not in written:
            return [written]
        if (items := items_of(written)) is not None:
            return [f"[{', '.join(value(item)[0] for item in items)}]"]
        return [quoted(each) for each in spell(unquoted(written))]

    if "{" not in tool:
        return tool
    calls = [
        WantedCall(name, {key: [new for old in values for new in value(old)] for key, values in call.arguments.items()})
        for call in wanted_calls(tool)
        for name in spell(call.name)
    ]
    return " | ".join(map(str, calls))
