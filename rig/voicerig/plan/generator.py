"""A probe set's YAML, for `voicerig generate`."""

import re
from typing import get_args

import yaml
from pydantic import ValidationError

from voicerig.bundled import bundled
from voicerig.dimensions.catalogue import dimension_named, taking
from voicerig.dimensions.templates import Material
from voicerig.errors import InputError
from voicerig.loading.case_checks import content_problems
from voicerig.model.probe import ProbeSet, ScriptedDimension, SuiteName


def generated_set(dimension: str, name: str, given: Material) -> str:
    known = [each for each in get_args(ScriptedDimension) if not dimension_named(each).own_cases]
    if dimension in get_args(SuiteName):
        raise InputError(f"{dimension} is a suite, and takes no probe sets: it has its own section in the target file")
    if dimension not in known:
        raise InputError(f"unknown dimension {dimension!r}; choose from {', '.join(known)}")
    set_id = re.sub(r"[^\w.-]+", "_", name).lstrip(".-")[:80] or dimension
    if given == Material():
        return _copy(dimension, set_id)
    if given.canary is not None and "--canary" not in dimension_named(dimension).takes:
        raise InputError(f"--canary is only for {taking('--canary')}")
    if (template := dimension_named(dimension).template) is None:
        return _copy(dimension, set_id, given.request or given.value)
    advice, fields = template(dimension, given)
    fields = {"format": 1, "id": set_id, "dimension": dimension, **fields}
    try:
        problems = [message for _, message in content_problems(ProbeSet.model_validate(fields))]
    except ValidationError as error:
        problems = [detail["msg"].removeprefix("Value error, ") for detail in error.errors()]
    if problems:
        raise InputError(f"no {dimension} set can be made from this: {problems[0]}")
    return f"# {advice}\n" + yaml.safe_dump(fields, sort_keys=False, allow_unicode=True, width=120)


def _copy(dimension: str, set_id: str, own: str | None = None) -> str:
    source = min((bundled("probes") / dimension).glob("*.yaml"))
    lines = [line for line in source.read_text(encoding="utf-8").splitlines() if "make fixtures" not in line]
    notes = [
        f"# A copy of the built-in set {source.stem}. Reword each `say` and `expect` for your agent, and keep the",
        "# order of the steps: the rubric depends on it. `voicerig check` says if something is missing.",
    ]
    if own:
        notes.append(f"# This dimension needs more than one sentence, so yours is not in it yet: {own!a}")
    if note := dimension_named(dimension).copy_note:
        notes.append(f"# {note.format(set_id=set_id)}")
    named = f"id: '{set_id}'"
    return "\n".join([*notes, *(named if line.startswith("id:") else line for line in lines)]) + "\n"
