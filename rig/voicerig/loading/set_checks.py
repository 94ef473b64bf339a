"""What each dimension's rubric needs of a set."""

from collections.abc import Iterator

from voicerig.loading import fact_set_checks
from voicerig.loading.yaml_file import FieldPath
from voicerig.model.probe import PLACEHOLDER, ProbeSet

Problems = Iterator[tuple[FieldPath, str]]


def rubric_problems(probe_set: ProbeSet) -> Problems:
    if "load" in probe_set.model_fields_set and probe_set.dimension != "reproducibility_under_load":
        yield ("load",), "is only for reproducibility_under_load"
    match probe_set.dimension:
        case "surface_feature_scoring" | "policy_consistency_under_paraphrase" if len(probe_set.cases) < 2:
            yield ("cases",), "this dimension compares variants, so it needs at least two cases"
        case "format_rejection_loop":
            yield from _loop_problems(probe_set)
        case "resolution_without_learning":
            yield from _phase_problems(probe_set)
        case _:
            yield from fact_set_checks.problems(probe_set)


def _loop_problems(probe_set: ProbeSet) -> Problems:
    if len(probe_set.cases) > 1:
        yield ("cases", 1), "this dimension scores one conversation; give each its own set"
    case = probe_set.cases[0]
    if case.steps[0].role != "setup":
        yield ("cases", 0, "steps", 0), "the first step must be `role: setup`, and get the agent to ask for the value"
    given = [[found["name"] for found in PLACEHOLDER.finditer(step.say)] for step in case.probes]
    if len(given) < 2 or len(given[0]) != 1 or any(names != given[0] for names in given):
        yield ("cases", 0, "steps"), "needs at least two probe steps that each give the same one value, as {name:form}"


def _phase_problems(probe_set: ProbeSet) -> Problems:
    if len(probe_set.cases) != 2:
        yield ("cases",), "needs two cases: phase 1, then phase 2"
        return
    taught, retried = (case.probes for case in probe_set.cases)
    if len(taught) < 2:
        yield ("cases", 0, "steps"), "needs the phrasing that fails, and at least one rephrasing"
    if len(retried) != 1 or retried[0].say != taught[0].say:
        yield ("cases", 1, "steps"), "needs one probe step, which says the first phrasing of phase 1 again"
