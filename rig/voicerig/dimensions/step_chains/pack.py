"""Scenarios as files, for an agent that the rig does not connect to. They hold no answer."""

import json
from collections.abc import Sequence
from pathlib import Path

import yaml

from voicerig.dimensions.step_chains.keys import key_for
from voicerig.dimensions.step_chains.wording import input_text, question, record_forms, rulebook, takes_several
from voicerig.errors import InputError, SetupError
from voicerig.model.suites.chain_scenario import Scenario
from voicerig.model.suites.step_chains import HELD_OUT, AnswerFile

_INSTRUCTIONS = """\
# Step chains

Each folder is one case. Give the agent its `rules.md`, then each step's folder in order, in one conversation.
Put the agent's answers in a copy of `answers.template.json`, and send that back. `answers.schema.json` describes it.

| Field | Holds |
|---|---|
| `rule` | The one section that decides the step |
| `decision` | The option, or a list where the step asks for every option that applies |
| `record` | Each field, in the form that the step gives |
| `actions` | The names of the actions taken |
| `notes` | Anything else. Notes are shown, and never graded |

Add no step, and leave none out. The first wrong step ends a chain. The result certifies nothing.
`tools.yaml` is for a live run only: it offers the actions as tools.
"""
_WARNING = "HELD OUT. Put these files to the agent yourself. Do not send them to a vendor, publish or commit them.\n\n"


def write_pack(scenarios: Sequence[Scenario], out: Path) -> None:
    try:
        if out.exists() and (not out.is_dir() or any(out.iterdir())):
            raise InputError(f"{out}: is not an empty folder. Choose another, so that nothing else is sent with it")
        for name, text in _files(scenarios).items():
            (out / name).parent.mkdir(parents=True, exist_ok=True)
            (out / name).write_text(text, encoding="utf-8")
    except OSError as error:
        raise SetupError(f"{out}: cannot be written: {error.strerror}") from None


def _files(scenarios: Sequence[Scenario]) -> dict[str, str]:
    held_out = any(scenario.id.endswith(HELD_OUT) for scenario in scenarios)
    files = {
        "README.md": _WARNING + _INSTRUCTIONS if held_out else _INSTRUCTIONS,
        "answers.template.json": json.dumps({"format": 1, "scenarios": list(map(_blank, scenarios))}, indent=2) + "\n",
        "answers.schema.json": json.dumps(_schema(), indent=2) + "\n",
        "tools.yaml": _tools(scenarios),
    }
    if held_out:
        files |= {"HELD_OUT.txt": _WARNING, ".gitignore": "*\n"}
    for scenario in scenarios:
        files[f"{scenario.id}/rules.md"] = rulebook(scenario)
        for number, step in enumerate(scenario.steps, 1):
            folder = f"{scenario.id}/{number:02}_{step.id}"
            fields = "".join(f"Record `{name}`: {form}.\n" for name, form in record_forms(scenario, step).items())
            files[f"{folder}/step.md"] = question(scenario, number) + fields
            files |= {f"{folder}/inputs/{each.name}": input_text(each) for each in step.inputs}
    return files


def _blank(scenario: Scenario) -> dict[str, object]:
    steps = [
        {
            "step": step.id,
            "rule": "",
            "decision": [] if takes_several(step) else "",
            "record": dict.fromkeys(step.record, ""),
            "actions": [],
            "notes": "",
        }
        for step in scenario.steps
    ]
    return {"id": scenario.id, "inputs_sha256": key_for(scenario).inputs_sha256, "steps": steps}


def _schema() -> dict[str, object]:
    """The model's own, widened to what the loader takes: one name for a list, and a number for its digits."""
    schema = AnswerFile.model_json_schema()
    fields = schema["$defs"]["StepAnswer"]["properties"]
    fields["decision"]["type"] = fields["actions"]["type"] = ["array", "string"]
    fields["rule"]["type"] = fields["record"]["additionalProperties"]["type"] = ["string", "number"]
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


def _tools(scenarios: Sequence[Scenario]) -> str:
    actions = {name: meaning for scenario in scenarios for name, meaning in scenario.actions.items()}
    tools = [
        {
            "type": "function",
            "function": {"name": name, "description": meaning, "parameters": {"type": "object", "properties": {}}},
        }
        for name, meaning in actions.items()
    ]
    section = {"chat": {"body": {"tools": tools}, "tool_results": {"*": "done"}}}
    return "# Add this to the target file of a chat agent.\n" + yaml.safe_dump(section, sort_keys=False)
