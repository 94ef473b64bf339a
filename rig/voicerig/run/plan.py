"""Probes, target and options to a plan."""

import re
from collections.abc import Sequence
from typing import get_args

from voicerig.adapters.adapter import Adapter
from voicerig.errors import InputError
from voicerig.loading.lines import load_line
from voicerig.model.options import RunOptions
from voicerig.model.plan import Plan, PlannedCase, PlannedSet, PlannedStep
from voicerig.model.probe import PLACEHOLDER, Capability, Dimension, ProbeSet, Step
from voicerig.model.reading import Channel
from voicerig.model.target import Target
from voicerig.model.value import Value
from voicerig.values import FORMS, find_values, parse_value, speakable, spoken, written

_RENDER = {"voice": spoken, "text": written}
_NEEDS: dict[Capability, str] = {
    "voice": "a voice call",
    "keypad": "a keypad",
    "trace": "a trace of the agent's tool calls",
    "parallel": "parallel conversations",
}


def make_plan(sets: Sequence[ProbeSet], target: Target, adapter: Adapter, options: RunOptions) -> Plan:
    line = load_line(options.line)
    planned = [
        plan_set(probe_set, adapter.channel, target.caller).model_copy(update={"skipped": _lack(probe_set, adapter)})
        for probe_set in _chosen(sets, options)
    ]
    return Plan(
        channel=adapter.channel,
        line=line if adapter.channel == "voice" else None,
        seed=options.seed,
        repeats=options.repeats,
        sets=tuple(planned),
    )


def plan_set(probe_set: ProbeSet, channel: Channel, caller: dict[str, str]) -> PlannedSet:
    values = {}
    for name, declared in probe_set.values.items():
        try:
            values[name] = parse_value(declared.kind, caller.get(name, declared.value))
        except ValueError as error:
            raise InputError(f"the target's caller.{name} does not suit {probe_set.id}: {error}") from None
    cases = [
        PlannedCase(
            **case.model_dump(exclude={"steps"}),
            steps=tuple(plan_step(step, values, case.language, channel) for step in case.steps),
        )
        for case in probe_set.cases
    ]
    if probe_set.dimension == "format_rejection_loop":
        cases = [_distinct_forms(case, channel) for case in cases]
    return PlannedSet(id=probe_set.id, dimension=probe_set.dimension, title=probe_set.title, cases=tuple(cases))


def plan_step(step: Step, values: dict[str, Value], language: str, channel: Channel) -> PlannedStep:
    given: list[tuple[Value, str]] = []

    def fill(placeholder: re.Match[str]) -> str:
        if placeholder["name"] not in values:
            return placeholder[0]
        value = values[placeholder["name"]]
        form = placeholder["form"] or FORMS[value.kind][0]
        given.append((value, form))
        return _RENDER[channel](value, form, language)

    text = PLACEHOLDER.sub(fill, step.say)
    wording = PLACEHOLDER.sub(lambda found: " " if found["name"] in values else found[0], step.say)
    inline = find_values(wording, language)
    for mention in inline:
        wording = wording.replace(mention.quote, " ")
    return PlannedStep(
        text=speakable(text, language) if channel == "voice" else text,
        role=step.role,
        values=(*(value for value, _ in given), *(mention.value for mention in inline)),
        wording=" ".join(wording.split()),
        keywords=step.keywords,
        form=given[0][1] if given else None,
    )


def _distinct_forms(case: PlannedCase, channel: Channel) -> PlannedCase:
    """A number with no repeated digit has no "double" form, and saying it the same way twice tests nothing."""
    first_steps: dict[str | int, PlannedStep] = {}
    for at, step in enumerate(case.steps):
        form = _RENDER[channel](step.values[0], step.form, case.language) if step.form and step.role == "probe" else at
        first_steps.setdefault(form, step)
    return case.model_copy(update={"steps": tuple(first_steps.values())})


def _chosen(sets: Sequence[ProbeSet], options: RunOptions) -> list[ProbeSet]:
    dimensions = [name for name in get_args(Dimension) if any(each.dimension == name for each in sets)]
    for kind, asked, known in (
        ("dimension", options.dimensions, dimensions),
        ("set", options.sets, [each.id for each in sets]),
    ):
        if unknown := [name for name in asked if name not in known]:
            raise InputError(f"unknown {kind} {unknown[0]!r}; the probes have {', '.join(known)}")
    everything = not options.dimensions and not options.sets
    return [each for each in sets if everything or each.dimension in options.dimensions or each.id in options.sets]


def _lack(probe_set: ProbeSet, adapter: Adapter) -> str | None:
    required = set(probe_set.requires)
    if probe_set.dimension == "channel_format_collision":
        required.add("voice")  # a typed demand is no fault where the caller can type
    missing = [_NEEDS[capability] for capability in sorted(required - adapter.capabilities)]
    return f"it needs {' and '.join(missing)}, which this {adapter.channel} target lacks" if missing else None
