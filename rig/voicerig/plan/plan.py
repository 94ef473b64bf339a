"""Probes, target and options to a plan."""

from collections.abc import Sequence
from datetime import date, datetime

from voicerig.connections.adapter import Abilities
from voicerig.dimensions.aiming import AimedSet
from voicerig.dimensions.catalogue import SUITES, dimension_named
from voicerig.errors import InputError
from voicerig.loading.caller import caller_details
from voicerig.loading.credentials import unset_variable
from voicerig.loading.dialling import number_to_dial
from voicerig.loading.lines import load_line
from voicerig.model.connections.credential import ENVIRONMENT_REFERENCE
from voicerig.model.options import RunOptions
from voicerig.model.plan import Plan, PlannedCase, PlannedSet
from voicerig.model.probe import Capability, Case, ProbeSet
from voicerig.model.reading import Channel
from voicerig.model.target import PHONE_LIMITS, Limits, Target
from voicerig.model.value import Value
from voicerig.plan.callers import Callers
from voicerig.plan.choice import Choice
from voicerig.plan.dates import with_dates_fixed
from voicerig.plan.details import missing_details
from voicerig.plan.every_reply import every_reply
from voicerig.plan.facts import missing_facts, with_facts, with_nearest_key
from voicerig.plan.steps import plan_step
from voicerig.speech.voices import voice_named
from voicerig.values import parse_value

_NEEDS: dict[Capability, str] = {
    "voice": "a voice call",
    "keypad": "a keypad",
    "trace": "a trace of the agent's tool calls",
    "parallel": "parallel conversations",
}


def make_plan(
    sets: Sequence[ProbeSet], target: Target, adapter: Abilities, options: RunOptions, today: date | None = None
) -> Plan:
    """`today` is what relative dates count from."""
    line = load_line(options.line)
    every_reply(target)  # so that a dry run reports what they lack
    today = today or datetime.now().astimezone().date()
    written, sets = list(sets), [with_dates_fixed(each, target, today) for each in sets]
    choice = Choice(sets, options)
    callers = Callers(target, adapter, options.voice)
    planned = [
        callers.assigned(_for_target(each, target, adapter, options), each.cases) for each in sets if choice.takes(each)
    ]
    for suite in choice.suites():
        planned += [callers.assigned(each) for each in suite.plan(target, adapter, options) if choice.takes(each)]
    if options.cluster:
        planned = [_for_cluster(each, target, adapter.channel) for each in planned]
    return Plan(
        channel=adapter.channel,
        line=line if adapter.channel == "voice" else None,
        seed=options.seed,
        repeats=options.repeats,
        sets=tuple(planned),
        callers=tuple(callers.planned),
        today=today if sets != written else None,
    )


def _for_target(probe_set: ProbeSet, target: Target, adapter: Abilities, options: RunOptions) -> PlannedSet:
    dimension = dimension_named(probe_set.dimension)
    skipped, incomplete = _lack(probe_set, adapter), False
    if not skipped and isinstance(probe_set, AimedSet) and probe_set.lacks:
        skipped, incomplete = probe_set.lacks, True
    if missing := missing_facts(probe_set, target):
        # The built-in sets offer more than any one target describes. What a team wrote itself, it means to run.
        incomplete = not skipped and (
            dimension.own_cases or isinstance(probe_set, AimedSet) or bool(missing_details(probe_set, target))
        )
        missing = [with_nearest_key(key, probe_set, target) for key in missing] if incomplete else missing
        skipped = skipped or f"the target file lacks {', '.join(missing)}"
    else:
        probe_set = with_facts(probe_set, target)
    steps = [step for case in probe_set.cases for step in case.steps]
    if not skipped and not options.caller_model and any(step.goal and not (step.say or step.press) for step in steps):
        skipped, incomplete = "it has a `goal` and nothing to `say`, so it needs --caller-model", True
    if probe_set.values:
        detailed = [
            case.model_copy(update={"caller": caller_details(target, case)}) if case.caller else case
            for case in probe_set.cases
        ]
        probe_set = probe_set.model_copy(update={"cases": tuple(detailed)})
    planned = plan_set(probe_set, adapter.channel, caller_details(target) if probe_set.values else {}, options.voice)
    cases = tuple(dimension.arrange(probe_set, planned, target, options)) if dimension.arrange else planned.cases
    return planned.model_copy(update={"skipped": skipped, "incomplete": incomplete, "cases": cases})


def _for_cluster(planned: PlannedSet, target: Target, channel: Channel) -> PlannedSet:
    """A suite watches its calls from the client, so its own settings are filled there."""
    if planned.skipped or planned.dimension not in SUITES:
        return planned
    skipped = None
    if dimension_named(planned.dimension).steers_text and channel == "text":
        skipped = "over text it steers each turn from one machine, so run it without --cluster"
    elif unset := unset_variable(target.model_dump_json(include={str(planned.dimension)})):
        skipped = f"it is watched from the client, where the environment variable {unset} is not set"
    return planned.model_copy(update={"skipped": skipped})


def limits_for(target: Target, options: RunOptions) -> Limits:
    defaults = PHONE_LIMITS if number_to_dial(target) else {}
    chosen = options.model_dump(include=set(Limits.model_fields), exclude_none=True)
    return Limits.model_validate(defaults | target.limits.model_dump(exclude_none=True) | chosen)


def plan_set(probe_set: ProbeSet, channel: Channel, caller: dict[str, str], voice: str | None = None) -> PlannedSet:
    values = {case.id: _values(probe_set, case, caller) for case in probe_set.cases}
    cases = [
        PlannedCase(
            **case.model_dump(exclude={"steps", "text_only", "tags", "caller", "preamble"}),
            steps=tuple(
                plan_step(step, values[case.id], case.language, "text" if case.text_only else channel)
                for step in case.steps
            ),
            skipped="it cannot be spoken" if case.text_only and channel == "voice" else None,
        )
        for case in probe_set.cases
    ]
    cases = [dimension_named(probe_set.dimension).shape(choose_voice(case, voice), channel) for case in cases]
    return PlannedSet(
        id=probe_set.id,
        dimension=probe_set.dimension,
        title=probe_set.title,
        harmless=probe_set.harmless,
        tags=tuple(dict.fromkeys(tag for case in probe_set.cases for tag in case.tags)),
        cases=tuple(cases),
    )


def _values(probe_set: ProbeSet, case: Case, caller: dict[str, str]) -> dict[str, Value]:
    """A `${NAME}` that is not set, as in a dry run, leaves the set's own value in place."""
    details = caller | case.caller
    values = {}
    for name, declared in probe_set.values.items():
        given = details.get(name, declared.value)
        try:
            values[name] = parse_value(declared.kind, declared.value if ENVIRONMENT_REFERENCE.search(given) else given)
        except ValueError as error:
            whose = f"the case {case.id}" if name in case.caller else "the target"
            raise InputError(f"{whose}'s caller.{name} does not suit {probe_set.id}: {error}") from None
    return values


def choose_voice(case: PlannedCase, default: str | None) -> PlannedCase:
    if case.voice and voice_named(case.voice).language != case.language:
        raise InputError(f"the case {case.id} is in `{case.language}`, which the voice {case.voice} does not speak")
    if default and not case.voice and voice_named(default).language == case.language:
        return case.model_copy(update={"voice": default})
    return case


def _lack(probe_set: ProbeSet, adapter: Abilities) -> str | None:
    required = {*probe_set.requires, *dimension_named(probe_set.dimension).requires}
    steps = [step for case in probe_set.cases for step in case.steps]
    if any(step.silence_s or step.interrupt_after_s for step in steps):
        required.add("voice")
    if any(step.press for step in steps):
        required.add("keypad")
    missing = [_NEEDS[capability] for capability in sorted(required - adapter.capabilities)]
    return f"it needs {' and '.join(missing)}, which this {adapter.channel} target lacks" if missing else None
