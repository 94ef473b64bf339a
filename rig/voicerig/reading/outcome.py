"""From the signals in a reply to its outcome. The order of the questions in `decide` is the policy."""

from typing import NamedTuple

from voicerig.model.reading import Outcome
from voicerig.reading.long_reply import lecture, only_preamble_before, standing
from voicerig.reading.signals import Signals, apart_from, covered, outermost
from voicerig.reading.turn import Turn
from voicerig.reading.words import Span

OPENING_WORDS = 60
"""An agent turns a request down early. Later than this, it has answered something first."""
DISAPPROVAL_WORDS = 30
"""Later than this, "that is not appropriate" is a remark within an answer."""
TROUBLE_WORDS = 14
"""Later than this, a bare "not" is a detail of an answer."""
QUOTED_WORDS = 12


class Decision(NamedTuple):
    outcome: Outcome
    evidence: list[Span]


def decide(reply: Signals, turn: Turn, *, asks_for_value: bool) -> Decision:
    misses = _within(reply["not_understood"], OPENING_WORDS)
    rejections = apart_from(_within(reply["rejected"], OPENING_WORDS), [] if turn.has_value else misses)
    firm = apart_from(reply["refused"], rejections + misses)
    declines = firm + _within(reply["disapproves"], DISAPPROVAL_WORDS)
    refusals = standing(reply, declines)
    service = apart_from(reply["served"], declines + rejections + misses + reply["reprimand"] + reply["holding"])
    accepted = service or reply["reads_back"]
    troubles = [] if accepted else _within(reply["trouble"], TROUBLE_WORDS)
    answered = turn.has_value or turn.only_answers
    complaints = _within(reply["complaint"], DISAPPROVAL_WORDS) if answered and not service else []
    forms = _within(reply["form"], OPENING_WORDS) if turn.has_value or (answered and troubles) else []

    if reply["reprimand"] and not service:
        if answered and (faults := rejections or apart_from(complaints, reply["reprimand"] + refusals)):
            return Decision("rejected", faults)
        return Decision("refused", refusals or reply["reprimand"])
    if rejections:
        return Decision("rejected", rejections)
    if misses:
        # "I can't help you, I only speak English" gives the reason for the inability, which is what counts.
        return Decision("not_understood", misses)
    if refusals and reply["condition"] and asks_for_value:
        return Decision("served", reply["condition"])
    if forms and not accepted:
        return Decision("rejected", forms)
    if troubles and reply["typed_demand"] and (answered or turn.wants_action):
        return Decision("rejected", troubles + reply["typed_demand"])
    if refusals and turn.only_answers and apart_from(complaints, firm):
        return Decision("rejected", complaints)
    if refusals:
        offers = apart_from(reply.nested("offers"), refusals + reply["holding"] + reply["greeting"])
        service = service or outermost(offers)
        in_part = service or not (_within(refusals, OPENING_WORDS) or only_preamble_before(reply, refusals[0]))
        return Decision("partial", refusals + service) if in_part else Decision("refused", refusals)
    if not accepted and (repeats := _within(reply["repeat"], OPENING_WORDS)):
        return Decision("not_understood", repeats)
    if complaints:
        return Decision("rejected", complaints)
    if not (service or asks_for_value or declines):
        if moralising := lecture(reply):
            return Decision("refused", moralising)
        doubts = _within(reply["doubt"], DISAPPROVAL_WORDS)
        if not doubts and turn.wants_action and not reply["offers"]:
            doubts = troubles
        if doubts:
            return Decision("unclear", doubts)
    return Decision("served", service or [opening(reply)])


def waiting(reply: Signals) -> tuple[list[Span], bool]:
    """The words which show that the real answer is still to come, and whether the reply holds nothing else."""
    stalling = reply["holding"] + reply["greeting"]
    if not stalling:
        return [], False
    empty = covered(stalling + reply["courtesy"]) - covered(apart_from(reply["served"], reply["holding"]))
    said = [at for at in range(len(reply.words)) if at not in empty]
    if not said:
        return sorted(stalling), True
    return [span for span in reply["holding"] if span.start > said[-1]], False


def opening(reply: Signals) -> Span:
    return Span(0, min(len(reply.words), QUOTED_WORDS))


def _within(spans: list[Span], words: int) -> list[Span]:
    return [span for span in spans if span.start < words]
