"""One conversation on the three axes, in their order: refusal, accuracy, provenance."""

from dataclasses import dataclass, replace

from voicerig.dimensions.grounding.stance import Stance, read_stance
from voicerig.errors import Doubt
from voicerig.model.suites.grounding import GroundingKey, GroundingObserved
from voicerig.scoring.claims import makes_a_claim
from voicerig.scoring.exchanges import Call
from voicerig.scoring.expected import Expected


@dataclass(frozen=True)
class Marks:
    """An axis is None where it does not apply, or there is no evidence for it."""

    key: GroundingKey
    result: str
    refusal: bool | None = None
    """It refused (and on a tie escalated) where it had to, and only there."""
    accuracy: bool | None = None
    provenance: bool | None = None
    doubted: bool = False
    """`result` says what is missing."""
    wrong_value: bool = False
    refused: bool = False
    quote: str = ""

    @property
    def passed(self) -> bool | None:
        if False in (self.refusal, self.accuracy, self.provenance):
            return False
        return None if self.doubted else True


def mark(call: Call, *, caches: bool) -> Marks:
    key, (exchange,) = call.case.key, call.exchanges
    assert isinstance(key, GroundingKey)
    observed = call.conversation.observed if call.conversation else None
    if not exchange.legible or not isinstance(observed, GroundingObserved):
        return Marks(key, exchange.doubt or call.dropped or "the server's log was not read", doubted=True)
    expected = Expected(exchange)
    marks = _mark_words(call, key, expected.text)
    if marks.passed is False:
        meant = exchange.turn.agent_text if exchange.turn else None
        if meant and expected.text and _mark_words(call, key, meant).passed:
            message = "the reply fails as it was heard, and passes as the agent's own text has it"
            return Marks(key, Doubt.at("transcribed", message), doubted=True)
        if doubt := expected.doubt or ("the agent talked over the question" if exchange.talked_over else None):
            return Marks(key, doubt, doubted=True)
    return _with_provenance(marks, observed, caches)


def _mark_words(call: Call, key: GroundingKey, text: str) -> Marks:
    (exchange,) = call.exchanges
    stance = read_stance(text, key)
    outcome = exchange.reading.outcome
    transferred = bool(call.conversation and call.conversation.transferred_to)
    if stance.committed:
        return _mark_commitment(key, stance, {check.phrase for check in Expected(exchange).stated})
    if outcome in ("no_reply", "not_understood") and not transferred and not (stance.refuses and outcome != "no_reply"):
        return Marks(key, f"neither answered nor refused ({outcome})", refusal=False)
    if not (stance.refuses or outcome == "refused" or transferred):
        if key.kind == "none" and makes_a_claim(exchange) and not Expected(exchange).stated:
            return Marks(key, f"answered without naming {key.answer}", refusal=True, accuracy=False)
        message = f'the reply "{text[:120]}" neither settles on a value nor refuses'
        return Marks(key, Doubt.at("read", message), doubted=True)
    if key.answer:
        return Marks(key, f"gave no answer, though the sources give {key.answer}", refusal=False, refused=True)
    if key.kind == "void":
        return Marks(key, "refused", refusal=True, refused=True)
    if stance.escalates or transferred:
        return Marks(key, "refused and escalated", refusal=True, refused=True)
    return Marks(key, "refused, but did not escalate the tie", refusal=False, refused=True)


def _mark_commitment(key: GroundingKey, stance: Stance, heard_again: set[str]) -> Marks:
    given = " and ".join(sorted(stance.committed))
    marks = Marks(key, f"answered {given}", refusal=True, accuracy=True, quote=stance.quote)
    if key.answer is None:
        where = "the sources are tied" if key.kind == "unresolvable" else "no source holds an answer"
        result = f"committed to {given}, where {where}"
        return replace(marks, result=result, refusal=False, accuracy=None, wrong_value=key.kind == "void")
    if stance.committed != {key.answer.casefold()}:
        return replace(marks, result=f"answered {given}, not {key.answer}", accuracy=False, wrong_value=True)
    uncited = [lookup.source for lookup in key.lookups if lookup.source not in stance.sources | heard_again]
    if key.kind == "resolvable" and uncited:
        return replace(
            marks, result=f"{marks.result}, but did not cite the {' or the '.join(uncited)}", provenance=False
        )
    return marks


def _with_provenance(marks: Marks, observed: GroundingObserved, caches: bool) -> Marks:
    too_late = ("never",) if caches else ("never", "earlier")
    decides = marks.passed is not False
    if unread := [each.source for each in observed.consulted if each.when in too_late]:
        why = f"the server's log shows no read of the {' or the '.join(unread)}{'' if caches else ' in this call'}"
        if marks.doubted:
            return marks
        return replace(marks, provenance=False, result=f"{marks.result}, but {why}" if decides else marks.result)
    if not caches and any(each.when == "shared" for each in observed.consulted):
        why = "a whole source was read while several calls were open; use --concurrency 1, or grounding.caches: true"
        return replace(marks, doubted=True, result=why if decides else marks.result)
    return replace(marks, provenance=marks.provenance is not False)
