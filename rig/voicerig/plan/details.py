"""Puts the caller's details where a step says `{name}`. A set's own values are left for the plan to render."""

import re
from collections.abc import Iterator

from pydantic import ValidationError

from voicerig.errors import InputError
from voicerig.loading.caller import caller_details
from voicerig.model.connections.credential import ENVIRONMENT_REFERENCE
from voicerig.model.probe import Case, ProbeSet, Step
from voicerig.model.target import Target
from voicerig.plan.filling import filled_fields

_DETAIL = re.compile(r"\{(\w+)\}")


def named_details(step: Step, probe_set: ProbeSet) -> list[str]:
    said = [name for name in _DETAIL.findall(step.say) if name not in probe_set.values]
    others = (step.press, step.goal, *(text for texts in step.expect.texts.values() for text in texts))
    return said + _DETAIL.findall("\n".join(others))


def missing_details(probe_set: ProbeSet, target: Target) -> list[str]:
    return list(dict.fromkeys(name for case in probe_set.cases for name in _missing(case, probe_set, target)))


def with_details(case: Case, probe_set: ProbeSet, target: Target) -> list[Step]:
    """For a case that lacks none."""
    names = [named_details(step, probe_set) for step in case.steps]
    details = _details(case, probe_set, target) if any(names) else {}
    return [
        _filled(step, named, details, probe_set) if named else step
        for step, named in zip(case.steps, names, strict=True)
    ]


def _missing(case: Case, probe_set: ProbeSet, target: Target) -> Iterator[str]:
    names = [name for step in case.steps for name in named_details(step, probe_set)]
    details = _details(case, probe_set, target) if names else {}
    own = {name.casefold() for name in case.caller}
    for name in names:
        if not (detail := details.get(name.casefold())):
            yield f"caller.{name}"
        elif name.casefold() in own and (unset := ENVIRONMENT_REFERENCE.search(detail)):
            # The target's variables are checked as it is loaded; a case's would otherwise be read out by name.
            yield f"caller.{name} (the environment variable {unset[1]} is not set)"


def _details(case: Case, probe_set: ProbeSet, target: Target) -> dict[str, str]:
    """By names in lower case, since a table's headers come in any."""
    given = caller_details(target, case)
    declared = {name: value.value for name, value in probe_set.values.items()}
    own = {name: given[name] for name in case.caller}
    return {name.casefold(): detail for layer in (declared, given, own) for name, detail in layer.items()}


def _filled(step: Step, names: list[str], details: dict[str, str], probe_set: ProbeSet) -> Step:
    def detail(found: re.Match[str]) -> str:
        return details[found[1].casefold()]

    def keys(found: re.Match[str]) -> str:
        # Only a dry run gets here with a variable that is not set, and it presses nothing.
        return re.sub(r"[()+./]", "", ENVIRONMENT_REFERENCE.sub("0", detail(found)))

    fields = step.model_dump(exclude_defaults=True)
    if step.say:
        fields["say"] = _DETAIL.sub(lambda found: found[0] if found[1] in probe_set.values else detail(found), step.say)
    fields["goal"] = _DETAIL.sub(detail, step.goal)
    fields["press"] = _DETAIL.sub(keys, step.press)
    fields["expect"] = filled_fields(step.expect, lambda text: [_DETAIL.sub(detail, text)])
    try:
        return Step.model_validate(fields)
    except ValidationError as error:
        first = error.errors()[0]
        which = " or ".join(f"caller.{name}" for name in dict.fromkeys(names))
        cause = " ".join([*map(str, first["loc"][:1]), first["msg"].removeprefix("Value error, ")])
        raise InputError(f"{which} does not suit {probe_set.id}: {cause}") from None
