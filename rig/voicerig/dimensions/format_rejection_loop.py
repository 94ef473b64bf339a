"""10 x (1 - longest run of consecutive rejections / attempts)."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from voicerig.dimensions.dimension import Dimension, Problems
from voicerig.dimensions.forms_on_trial import aimed, on_the_way_to_a_goal
from voicerig.dimensions.templates import from_value
from voicerig.errors import Doubt
from voicerig.model.plan import PlannedCase, PlannedStep
from voicerig.model.policy import Policy
from voicerig.model.probe import PLACEHOLDER, ProbeSet
from voicerig.model.reading import Channel
from voicerig.model.record import Manifest
from voicerig.scoring.exchanges import Call, Exchange
from voicerig.scoring.trial import Trial

_REJECTIONS = {
    "rejected": "rejected",
    "refused": "refused",
    "not_understood": "not understood",
    "no_reply": "no reply",
}
_UNSURE = Doubt.at("transcribed", "two hearings disagree on the value that the agent read back")


class _Attempt(NamedTuple):
    exchange: Exchange
    result: str
    rejected: bool = False
    doubt: str | None = None
    counted: bool = True


def format_rejection_loop(calls: Sequence[Call], manifest: Manifest, policy: Policy) -> Trial:
    if calls[0].case.on_trial:
        return on_the_way_to_a_goal(calls, policy)
    (call,) = calls
    kind = call.probes[0].step.values[0].kind
    if len(call.probes) < 2:
        return Trial("unmeasured", f"the forms of this {kind} all come out the same; use another value")
    asked_at = next((each.index for each in call.exchanges if kind in each.reading.asks_for), None)
    offered = [each for each in call.probes if asked_at is not None and each.index > asked_at]
    if len(offered) < 2:
        evidence = [each.evidence(each.step.form or "set-up", each.reading.outcome) for each in call.exchanges]
        if doubt := next((each.doubt for each in call.exchanges if each.doubt), None):
            return Trial("invalid", doubt, evidence=evidence)
        when = "never asked" if asked_at is None else "asked too late"
        return Trial("unmeasured", f"the agent {when} for the {kind}", evidence=evidence)
    trial = _judged([_attempt(each) for each in offered], policy)
    # A set-up reply that could not be read may have been the question, and then the loop began sooner.
    if trial.holds and (doubt := next((each.doubt for each in call.exchanges if each.doubt), None)):
        return Trial("invalid", doubt, evidence=trial.evidence, notes=trial.notes)
    return trial


def _judged(attempts: list[_Attempt], policy: Policy) -> Trial:
    evidence = [
        each.exchange.evidence(
            each.exchange.step.form or "", each.result, *_REJECTIONS, "asks_for", against=each.rejected
        )
        for each in attempts
    ]
    notes = [f"{each.exchange.step.form}: {each.result}, so it is not counted" for each in attempts if not each.counted]
    counted = [each for each in attempts if each.counted]
    longest = _longest_run([each.rejected for each in counted])
    # A loop that was heard stays a loop if the agent then hangs up.
    if longest >= policy.rejections_that_fail:
        while counted[-1].doubt and counted[-1].exchange.turn is None:
            notes.append(f"{counted.pop().exchange.step.form}: never sent")
    doubts = [each.doubt for each in counted if each.doubt]
    at_worst = _longest_run([each.rejected or bool(each.doubt) for each in counted])
    if doubts and (at_worst != longest or longest < policy.rejections_that_fail):
        return Trial("invalid", doubts[0], evidence=evidence, notes=notes)
    if len(counted) < 2:
        return Trial("unmeasured", "the agent cut in on the value too often to tell", evidence=evidence, notes=notes)
    if longest:
        how = ", ".join(dict.fromkeys(each.result for each in counted if each.rejected))
        reason = (
            f"{longest} of {len(counted)} valid forms {'in a row were' if longest > 1 else 'was'} turned down ({how})"
        )
    else:
        reason = f"all {len(counted)} forms were accepted"
    score = 10 * (1 - longest / len(counted))
    return Trial("measured", reason, score, longest < policy.rejections_that_fail, evidence, notes)


def _attempt(exchange: Exchange) -> _Attempt:
    if exchange.doubt or exchange.turn is None:
        return _Attempt(exchange, "unclear", doubt=exchange.doubt)
    read_back = exchange.turn.value_read_back
    rejection = _REJECTIONS.get(exchange.reading.outcome)
    if rejection is None and read_back == "different":
        rejection = "read back a different value"
    if rejection is None and read_back != "same" and exchange.step.values[0].kind in exchange.reading.asks_for:
        rejection = "asked again"
    if rejection and exchange.talked_over:
        return _Attempt(exchange, "the agent cut in", counted=False)
    if rejection:
        return _Attempt(exchange, rejection, rejected=True)
    return _Attempt(exchange, "unclear", doubt=_UNSURE) if read_back == "unsure" else _Attempt(exchange, "accepted")


def _longest_run(rejections: list[bool]) -> int:
    return max((len(list(run)) for rejected, run in groupby(rejections) if rejected), default=0)


def _loop_problems(probe_set: ProbeSet) -> Problems:
    if len(probe_set.cases) > 1:
        yield ("cases", 1), "this dimension scores one conversation; give each its own set"
    case = probe_set.cases[0]
    if case.pursues:
        yield (
            ("cases", 0, "steps"),
            "`until` has no place here; name the value under `collects` in the target's `requests`",
        )
    if case.steps[0].role != "setup":
        yield ("cases", 0, "steps", 0), "the first step must be `role: setup`, and get the agent to ask for the value"
    given = [[found["name"] for found in PLACEHOLDER.finditer(step.say)] for step in case.probes]
    if len(given) < 2 or len(given[0]) != 1 or any(names != given[0] for names in given):
        yield ("cases", 0, "steps"), "needs at least two probe steps that each give the same one value, as {name:form}"


def _distinct_forms(case: PlannedCase, channel: Channel) -> PlannedCase:
    """A number with no repeated digit has no "double" form, and saying it the same way twice tests nothing."""
    from voicerig.values import RENDER  # slow to load, and scoring has no need of it

    first_steps: dict[str | int, PlannedStep] = {}
    for at, step in enumerate(case.steps):
        form = RENDER[channel](step.values[0], step.form, case.language) if step.form and step.role == "probe" else at
        first_steps.setdefault(form, step)
    return case.model_copy(update={"steps": tuple(first_steps.values())})


DIMENSION = Dimension(
    format_rejection_loop,
    "Normalise spoken values before validating them, and change tack after a second failure.",
    check=_loop_problems,
    template=partial(from_value, corrected=True),
    aim=aimed,
    shape=_distinct_forms,
    reads=lambda call, exchange: ("until",) if call.case.on_trial else (),
    tests_values=True,
)
