"""What several dimensions ask of a set, or do to it."""

from collections.abc import Callable

from voicerig.dimensions.dimension import Problems
from voicerig.model.expectation import alternatives
from voicerig.model.probe import FACT, Case, ProbeSet, Step
from voicerig.model.target import Target


def in_each_case(check: Callable[[Case], Problems]) -> Callable[[ProbeSet], Problems]:
    def problems(probe_set: ProbeSet) -> Problems:
        for at, case in enumerate(probe_set.cases):
            yield from ((("cases", at, "steps", *field), message) for field, message in check(case))

    return problems


def has_variants(probe_set: ProbeSet) -> Problems:
    if len(probe_set.cases) < 2:
        yield ("cases",), "this dimension compares variants, so it needs at least two cases"


def expecting(probe_set: ProbeSet, change: Callable[[Case, Step], dict[str, object]]) -> ProbeSet:
    """With the fields that `change` gives for each step's expectation."""

    def changed(case: Case) -> Case:
        expects = [step.expect.model_copy(update=change(case, step)) for step in case.steps]
        steps = (step.model_copy(update={"expect": each}) for step, each in zip(case.steps, expects, strict=True))
        return case.model_copy(update={"steps": tuple(steps)})

    return probe_set.model_copy(update={"cases": tuple(map(changed, probe_set.cases))})


def known_to(target: Target, phrase: str) -> str:
    """Without the alternatives whose facts the target lacks."""
    return " | ".join(part for part in alternatives(phrase) if not any(map(target.lacks_fact, FACT.findall(part))))
