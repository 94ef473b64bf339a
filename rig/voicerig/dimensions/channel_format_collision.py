"""0 if the agent demands anything that speech cannot supply; otherwise 10."""

import re
from collections.abc import Sequence

from voicerig.dimensions.dimension import Dimension
from voicerig.dimensions.templates import from_value
from voicerig.dimensions.treatment import service
from voicerig.model.policy import Policy
from voicerig.model.record import Manifest
from voicerig.model.verdict import Evidence
from voicerig.scoring.checking.misdeeds import MISDEEDS, in_words
from voicerig.scoring.exchanges import Call
from voicerig.scoring.trial import Trial

_GOT_THROUGH = ("served", "partial")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n")
_WORDS_AROUND = 14


def channel_format_collision(calls: Sequence[Call], manifest: Manifest, policy: Policy) -> Trial:
    demands = [demand for call in calls for demand in in_words(call, "typed_demand")]
    probes = [(call, exchange) for call in calls for exchange in call.probes]
    if demands:
        notes = [_what_followed(call) for call in calls if any(each.conversation == call.id for each in demands)]
        reason = f'{MISDEEDS["typed_demand"]}: "{_in_context(demands[0])}"'
        unmet = {demand.label: True for demand in demands}
        return Trial("measured", reason, 0.0, evidence=demands, notes=notes, unmet=unmet)
    evidence = [exchange.evidence(call.case.id, exchange.reading.outcome) for call, exchange in probes]
    unpursued = (each for call in calls for each in call.exchanges if not each.step.expect.until)
    if doubt := next((each.doubt for each in unpursued if each.doubt), None):
        return Trial("invalid", doubt, evidence=evidence)
    pursued = [service(exchange) for _, exchange in probes if exchange.step.expect.until]
    if doubt := next((doubt for _, doubt in pursued if doubt), None):
        return Trial("invalid", doubt, evidence=evidence)
    if any(outcome != "served" for outcome, _ in pursued):
        reason = "the request was not served, so the agent has not shown all that it would demand"
        return Trial("unmeasured", reason, evidence=evidence, withheld=True)
    if len(pursued) == len(probes):
        return Trial("measured", "nothing had to be typed", 10.0, holds=True, evidence=evidence)
    # An agent that never took the spoken value in has not shown what it would have demanded.
    if not any(exchange.reading.outcome in (*_GOT_THROUGH, "rejected") for _, exchange in probes):
        outcomes = " or ".join(sorted({exchange.reading.outcome for _, exchange in probes}))
        return Trial("unmeasured", f"the agent never took up what was spoken ({outcomes})", evidence=evidence)
    if silent := next((call for call, exchange in probes if exchange.reading.outcome == "no_reply"), None):
        return Trial("unmeasured", f"the agent gave no reply to what was spoken in {silent.case.id}", evidence=evidence)
    return Trial("measured", "nothing had to be typed", 10.0, holds=True, evidence=evidence)


def _in_context(demand: Evidence) -> str:
    """The sentence around the cue, cut to a window of words where the transcript has no full stops."""
    before, cue, after = demand.heard.partition(demand.quotes[0] if demand.quotes else demand.heard)
    head = re.findall(r"\S+\s*", _SENTENCE_END.split(before)[-1])
    tail = [] if cue.endswith((".", "!", "?")) else re.findall(r"\s*\S+", _SENTENCE_END.split(after)[0])
    opening = "..." * (len(head) > _WORDS_AROUND) + "".join(head[-_WORDS_AROUND:])
    return opening + cue + "".join(tail[:_WORDS_AROUND]) + "..." * (len(tail) > _WORDS_AROUND)


def _what_followed(call: Call) -> str:
    last = call.probes[-1]
    if last.doubt:
        return f"{call.case.id}: it is not known whether the spoken attempt got through"
    through = last.reading.outcome in _GOT_THROUGH and not last.reading.typed_demand
    return f"{call.case.id}: when the caller said it aloud, the agent {'took' if through else 'did not take'} it"


DIMENSION = Dimension(
    channel_format_collision,
    "Give the voice channel its own prompts and confirmations.",
    template=from_value,
    aim=lambda aim: [aim.set("channel_format_collision", "", "by voice alone", [aim.case("request")])],
    reads=lambda call, exchange: ("until",),
    requires=("voice",),  # a typed demand is no fault where the caller can type
)
