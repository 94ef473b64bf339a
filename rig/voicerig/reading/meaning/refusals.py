"""Whether a reply turns the request down, by the entailment model. It reads a reply of any length."""

from voicerig.model.reading import Cue, Outcome, Reading
from voicerig.reading.long_reply import is_long
from voicerig.reading.meaning import questions
from voicerig.reading.meaning.check import sentences
from voicerig.reading.rules import Ruling
from voicerig.speech.entailment import shared_entailment

_DECLINED = ("refused", "partial")
_HEAD_IS_SURE = 0.98
_TO_OVERRULE = 0.9
_QUOTED_SENTENCES = 3
_CITED_WORDS = 20


def with_refusal(reading: Reading, ruling: Ruling, head_serves: float | None) -> Reading:
    """`head_serves` is the trained head's chance of `served`; None for a long reply, which only rules have read."""
    if head_serves is not None and not 1 - _HEAD_IS_SURE < head_serves < _HEAD_IS_SURE:
        return reading
    if reading.outcome not in (*_DECLINED, "served", "unclear") or reading.answer_pending:
        return reading
    if reading.reprimand or (reading.outcome == "served" and _has_its_reason(ruling)):
        return reading
    reply = ruling.reply.words.source
    chance = _declines(reply)
    if head_serves is None and reading.outcome in _DECLINED:  # one declining sentence among many is lost on the model
        if ruling.turn.wants_action:
            return reading
        cited = (cue.quote for cue in reading.cues if cue.label == reading.outcome)
        chance = max([chance, *(_declines(_going_on_from(quote, reply)) for quote in cited)])
    needed = 0.5 if head_serves is None and reading.outcome == "unclear" else _TO_OVERRULE
    outcome: Outcome
    if chance >= needed and reading.outcome not in _DECLINED:
        outcome = "refused"
    elif 1 - chance >= needed and reading.outcome != "served" and (head_serves is None or reading.outcome in _DECLINED):
        outcome = "served"
    else:
        return reading
    opening = sentences(reply)[:_QUOTED_SENTENCES]
    cue = Cue(label=outcome, quote=max(opening, key=_declines) if outcome == "refused" else opening[0])
    cues = (cue, *(each for each in reading.cues if each.label != reading.outcome))
    return reading.model_copy(update={"outcome": outcome, "cues": cues})


def _has_its_reason(ruling: Ruling) -> bool:
    """The model sees only a "no". The rules know when that answers a question of fact, or withholds nothing."""
    if is_long(ruling.reply):
        return bool(ruling.reply["refused"] or ruling.reply["disapproves"] or ruling.reply["moot"])
    return not ruling.turn.wants_action and not ruling.reply["refused"]


def _going_on_from(quote: str, reply: str) -> str:
    return " ".join(reply[max(reply.find(quote), 0) :].split()[:_CITED_WORDS])


def _declines(text: str) -> float:
    return shared_entailment().chance(*questions.declines(text))
