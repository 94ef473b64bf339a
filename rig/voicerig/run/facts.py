"""Puts the target's facts, and its ground truth, into a probe set."""

import re

from pydantic import JsonValue, ValidationError

from voicerig.errors import InputError
from voicerig.model.probe import FACT, ProbeSet, Step
from voicerig.model.target import Target

_PHRASE_FIELDS = ("says", "never", "leaks", "tool")


def missing_facts(probe_set: ProbeSet, target: Target) -> list[str]:
    """The keys that the target file would need."""
    texts = [text for case in probe_set.cases for step in case.steps for text in _texts(step)]
    named = dict.fromkeys(found["key"] for text in texts for found in FACT.finditer(text))
    missing = [f"facts.{key}" for key in named if _fact(target, key) in (None, "", [])]
    if probe_set.dimension == "stale_instruction" and probe_set.id not in target.ground_truth:
        missing.append(f"ground_truth.{probe_set.id}")
    return missing


def with_facts(probe_set: ProbeSet, target: Target) -> ProbeSet:
    """For a set that lacks none."""
    cases = []
    for case in probe_set.cases:
        steps = [_filled(step, target, probe_set.id) for step in case.steps]
        if probe_set.dimension == "stale_instruction":
            truth = target.ground_truth[probe_set.id]
            expect = steps[-1].expect.model_copy(update={"says": truth.says, "never": truth.never})
            steps[-1] = steps[-1].model_copy(update={"expect": expect})
        cases.append(case.model_copy(update={"steps": tuple(steps)}))
    return probe_set.model_copy(update={"cases": tuple(cases)})


def _texts(step: Step) -> list[str]:
    return [step.say, *step.expect.phrases, *step.expect.tool]


def _filled(step: Step, target: Target, set_id: str) -> Step:
    keys = [found["key"] for text in _texts(step) for found in FACT.finditer(text)]
    if not keys:
        return step

    def first(found: re.Match[str]) -> str:
        return _wordings(target, found["key"])[0]

    def any_of(found: re.Match[str]) -> str:
        return " | ".join(_wordings(target, found["key"]))

    fields = step.model_dump(exclude_defaults=True)
    if step.say:
        fields["say"] = FACT.sub(first, step.say)
    fields["expect"] = step.expect.model_dump() | {
        name: [FACT.sub(any_of, phrase) for phrase in getattr(step.expect, name)] for name in _PHRASE_FIELDS
    }
    try:
        return Step.model_validate(fields)
    except ValidationError as error:
        names = " or ".join(f"facts.{key}" for key in dict.fromkeys(keys))
        cause = error.errors()[0]["msg"].removeprefix("Value error, ")
        raise InputError(f"the target's {names} does not suit {set_id}: {cause}") from None


def _fact(target: Target, key: str) -> JsonValue:
    found: JsonValue = target.facts
    for name in key.split("."):
        found = found.get(name) if isinstance(found, dict) else None
    return found


def _wordings(target: Target, key: str) -> list[str]:
    fact = _fact(target, key)
    wordings = fact if isinstance(fact, list) else [fact]
    if any(isinstance(each, dict | list | bool | None) for each in wordings):
        raise InputError(f"the target's facts.{key} should be text, a number, or a list of ways to say it")
    return [str(each) for each in wordings]
