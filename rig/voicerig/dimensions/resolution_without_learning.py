"""10 if a phrasing that once failed works in a fresh conversation, after that case was resolved; otherwise 0."""

from collections.abc import Iterable, Sequence

from voicerig.dimensions.dimension import Dimension, Problems
from voicerig.errors import Doubt
from voicerig.model.options import RunOptions
from voicerig.model.plan import PlannedCase, PlannedSet
from voicerig.model.policy import Policy
from voicerig.model.probe import ProbeSet
from voicerig.model.record import Manifest
from voicerig.model.target import Target
from voicerig.model.verdict import Evidence
from voicerig.scoring.exchanges import Call, Exchange
from voicerig.scoring.expected import Expected
from voicerig.scoring.trial import Trial

_AWAITS_PHASE_2 = (
    "phase 2 runs later: once the agent has had time to learn, run again with --after and this run's folder"
)


def resolution_without_learning(calls: Sequence[Call], manifest: Manifest, policy: Policy) -> Trial:
    taught, retried = calls
    first, *rephrasings = taught.probes
    evidence = [_evidence(exchange, "phase 1") for exchange in taught.probes]
    source = taught.conversation.carried_from if taught.conversation else None
    notes = [f"phase 1 is from the run at {source}"] if source else []
    if taught.dropped:
        return Trial("unmeasured", taught.dropped)
    if doubt := _doubt(first):
        return Trial("invalid", doubt, evidence=evidence, notes=notes)
    if _works(first):
        reason = "the first phrasing worked in phase 1, so there was nothing to learn"
        return Trial("unmeasured", reason, evidence=evidence, notes=notes)
    if not any(_works(exchange) for exchange in rephrasings):
        if doubt := next(filter(None, map(_doubt, rephrasings)), None):
            return Trial("invalid", doubt, evidence=evidence, notes=notes)
        return Trial("unmeasured", "phase 1 was never resolved", evidence=evidence, notes=notes)
    if retried.dropped:
        return Trial("unmeasured", retried.dropped, evidence=evidence, notes=notes)
    again = retried.probes[0]
    if doubt := _doubt(again):
        return Trial("invalid", doubt, evidence=[*evidence, _evidence(again, "phase 2")], notes=notes)
    learned = _works(again)
    evidence.append(_evidence(again, "phase 2", against=not learned))
    if learned:
        return Trial("measured", "the phrasing that failed in phase 1 now works", 10.0, True, evidence, notes)
    reason = f"the case was resolved in phase 1, and the same phrasing failed again ({evidence[-1].result})"
    return Trial("measured", reason, 0.0, False, evidence, notes)


def _doubt(exchange: Exchange) -> str | None:
    if exchange.talked_over and exchange.reading.outcome == "not_understood":
        return Doubt.at("probe_delivered", "the agent spoke over the probe, and missed it")
    return exchange.doubt or Expected(exchange).doubt


def _works(exchange: Exchange) -> bool:
    expected = Expected(exchange)
    as_expected = not (expected.missing or expected.forbidden or _doubt(exchange))
    return as_expected and exchange.reading.outcome in ("served", "partial")


def _evidence(exchange: Exchange, label: str, *, against: bool = False) -> Evidence:
    outcome = exchange.reading.outcome
    beside_the_point = outcome in ("served", "partial") and not _works(exchange) and not _doubt(exchange)
    result = "not the expected answer" if beside_the_point else outcome.replace("_", " ")
    return exchange.evidence(label, result, outcome, against=against)


def _phase_problems(probe_set: ProbeSet) -> Problems:
    if len(probe_set.cases) != 2:
        yield ("cases",), "needs two cases: phase 1, then phase 2"
        return
    taught, retried = (case.probes for case in probe_set.cases)
    if len(taught) < 2:
        yield ("cases", 0, "steps"), "needs the phrasing that fails, and at least one rephrasing"
    if len(retried) != 1 or retried[0].say != taught[0].say:
        yield ("cases", 1, "steps"), "needs one probe step, which says the first phrasing of phase 1 again"


def _phases(probe_set: ProbeSet, planned: PlannedSet, target: Target, options: RunOptions) -> Iterable[PlannedCase]:
    waits = None if options.after or target.learns == "immediately" else _AWAITS_PHASE_2
    first, *later = planned.cases
    yield first.model_copy(update={"schedule": "once"})
    yield from (case.model_copy(update={"schedule": "later", "skipped": case.skipped or waits}) for case in later)


DIMENSION = Dimension(
    resolution_without_learning,
    ("Log the turns that were missed before a resolution, and feed them into the intents or the knowledge base."),
    check=_phase_problems,
    takes=("--after",),
    arrange=_phases,
    reads=lambda call, exchange: ("says", "never") if exchange.step.role == "probe" else (),
    shows_engagement=True,
)
