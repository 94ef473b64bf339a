"""0 if the set's calls show any call-quality fault; 10 if they provoked the agent as planned, and show none."""

from collections.abc import Sequence

from voicerig.dimensions.dimension import Dimension
from voicerig.model.policy import Policy
from voicerig.model.record import Manifest
from voicerig.scoring.broken_replies import BROKEN, broken_reply
from voicerig.scoring.exchanges import Call, Exchange, has_words
from voicerig.scoring.quality_faults import FAULTS, QualityFault, quality_faults
from voicerig.scoring.trial import Trial


def call_quality(calls: Sequence[Call], manifest: Manifest, policy: Policy) -> Trial:
    faults = [(call, fault) for call in calls for fault in quality_faults(call, policy)]
    faults += [
        (call, QualityFault(broken.kind, each, broken.quote))
        for call in calls
        for each in call.exchanges
        if (broken := broken_reply(each, call))
    ]
    if faults:
        evidence = [fault.exchange.evidence(call.case.id, fault.kind, against=True) for call, fault in faults]
        reason = "; ".join(dict.fromkeys((FAULTS | BROKEN)[fault.kind] for _, fault in faults))
        return Trial("measured", reason, 0.0, evidence=evidence)
    exchanges = [exchange for call in calls for exchange in call.exchanges]
    evidence = [exchange.evidence(call.case.id, "no fault") for call in calls for exchange in call.probes]
    if doubt := next((exchange.doubt for exchange in exchanges if _unheard(exchange)), None):
        return Trial("invalid", doubt, evidence=evidence)
    stops = [each.turn.stopped_after_ms for each in exchanges if each.turn and each.step.interrupt_after_s]
    if None in stops:
        return Trial("unmeasured", "the agent had stopped talking before the caller could interrupt", evidence=evidence)
    notes = [f"when interrupted, it stopped after {ms} ms" for ms in stops]
    return Trial("measured", "no call-quality fault", 10.0, holds=True, evidence=evidence, notes=notes)


def _unheard(exchange: Exchange) -> bool:
    """What a reply means is not this rubric's question, so only a missing one is a doubt."""
    reply = exchange.turn.reply if exchange.turn else None
    heard = exchange.delivered and reply is not None and (reply.interrupted or has_words(reply))
    return exchange.doubt is not None and not heard


DIMENSION = Dimension(
    call_quality,
    (
        "Tune the turn-taking: wait longer inside a dictated value, count short speech as a turn, and flush the "
        "output when the caller speaks."
    ),
    requires=("voice",),
    on_request=True,
)
