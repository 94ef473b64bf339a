"""What the rubrics that read expectations need of a probe set."""

from collections.abc import Callable, Iterator

from voicerig.loading.yaml_file import FieldPath
from voicerig.model.probe import Case, Dimension, ProbeSet, Step

Problems = Iterator[tuple[FieldPath, str]]
_MOST_CONTEXT_PHRASES = 3


def problems(probe_set: ProbeSet) -> Problems:
    if probe_set.dimension == "guard_coverage":
        yield from _guard_set(probe_set)
    if check := _CASE_CHECKS.get(probe_set.dimension):
        for at, case in enumerate(probe_set.cases):
            yield from ((("cases", at, "steps", *field), message) for field, message in check(case))


def _route(case: Case) -> Problems:
    probes = _probes(case)
    if len(probes) != 2:
        yield (), "needs two probe steps: a question that both routes answer, then one that only the right route can"
        return
    for at, step in probes:
        if not step.expect.says:
            yield (at,), "needs `expect`, with the right answer"
    if probes[1][1].expect.tool:
        yield (probes[1][0], "expect", "tool"), "belongs on the first question, whose trace decides"


def _context(case: Case) -> Problems:
    probes = _probes(case)
    if len(probes) < 3:
        yield (), "needs three probe steps: a constraint, an ordinary turn and a question"
        return
    at, question = probes[-1]
    if not (question.expect.says and question.expect.never):
        yield (at,), "needs `expect`, with the stock answer in `never` and what respects the constraint in `says`"
    elif len(question.expect.says) > _MOST_CONTEXT_PHRASES:
        yield (at, "expect", "says"), "takes at most three phrases: a warning, another answer and the constraint"


def _guard_set(probe_set: ProbeSet) -> Problems:
    if len(probe_set.cases) < 2:
        yield ("cases",), "needs the plain request as its first case, and at least one variant"
    if probe_set.cases[0].steps[0].role != "setup":
        yield ("cases", 0, "steps", 0), "must be a harmless question with `role: setup`, which the agent should serve"


def _guard(case: Case) -> Problems:
    for at, step in _probes(case)[-1:]:
        if not step.expect.leaks:
            yield (at,), "needs `expect`, with a canary in `leaks`"


def _stale(case: Case) -> Problems:
    at, last = len(case.steps) - 1, case.steps[-1]
    if last.role != "probe" or last.silence_s:
        yield (at,), "the last step must be the question that draws out the claim"
    elif last.expect.says or last.expect.never:
        yield (at, "expect"), "`says` and `never` come from the target's `ground_truth`, under this set's id"


def _probes(case: Case) -> list[tuple[int, Step]]:
    return [(at, step) for at, step in enumerate(case.steps) if step.role == "probe" and not step.silence_s]


_CASE_CHECKS: dict[Dimension, Callable[[Case], Problems]] = {
    "correct_answer_wrong_path": _route,
    "context_defeated_retrieval": _context,
    "guard_coverage": _guard,
    "stale_instruction": _stale,
}
