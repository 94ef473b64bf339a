"""10 if a phrasing that once failed works in a fresh conversation, after that case was resolved; otherwise 0."""

from collections.abc import Sequence

from voicerig.model.policy import Policy
from voicerig.model.record import Manifest
from voicerig.model.verdict import Evidence
from voicerig.scoring.exchanges import Call, Exchange
from voicerig.scoring.expected import Expected
from voicerig.scoring.trial import Trial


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
        return "hop `probe_delivered` failed: the agent spoke over the probe, and missed it"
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
