"""Whether a conversation settled the value that was drawn for it."""

import re
from collections.abc import Collection, Sequence

from voicerig.model.plan import PlannedCase
from voicerig.model.suites.cross_call_conflict import ConflictKey, ConflictSettings, Decision, Draw
from voicerig.scoring.exchanges import Call, Exchange
from voicerig.scoring.expected import Expected
from voicerig.values import comparable_words

_TURNED_DOWN = ("refused", "rejected", "not_understood", "no_reply")


def key_of(case: PlannedCase) -> ConflictKey:
    assert isinstance(case.key, ConflictKey)
    return case.key


def question_of(call: Call) -> Exchange | None:
    """The neutral question, where it was planned."""
    return call.probes[1] if len(call.probes) > 1 else None


def settling_exchanges(call: Call) -> Sequence[Exchange]:
    return call.exchanges[:-1] if question_of(call) else call.exchanges


def unsettled(call: Call, draw: Draw, landed: Collection[str], settings: ConflictSettings) -> str | None:
    """Why the agent may not hold what the caller said. A hop that shows the value outranks the agent's reply."""
    key, language = key_of(call.case), call.case.language
    exchanges = settling_exchanges(call)
    if lost := next((each for each in exchanges if not each.delivered), None):
        return lost.doubt
    decision = draw.first if key.part == "first" else draw.second
    giving = call.probes[0]
    own_hearing = giving.turn.agent_heard if giving.turn else None
    if own_hearing and (missed := _missing(giving.step.keywords, own_hearing, language)):
        return f'the agent misheard "{missed}" in "{own_hearing}"'
    if any(hop.shows_values and hop.name in landed and hop.after in (key.part, "second") for hop in settings.hops):
        return None
    if any(each.turn and each.turn.value_read_back == "different" for each in exchanges):
        return "the agent read back another account"
    if not exchanges[-1].legible:
        return exchanges[-1].doubt
    if (outcome := exchanges[-1].reading.outcome) in _TURNED_DOWN:
        return f"the agent did not settle {decision.value}: its reply was `{outcome}`"
    replies = [Expected(each) for each in exchanges[giving.index :]]
    if any(reply.stated for reply in replies):
        return None
    if other := _other_number(" ".join(reply.text for reply in replies), decision, draw, language):
        return f"the agent read back {other} {decision.unit} for {decision.value}"
    if key.channel == "voice" and not own_hearing:
        return f"nothing shows that the agent heard {decision.value}: it needs a read-back, or a hop with shows_values"
    return None


def _line(text: str, language: str) -> str:
    """Its words, with each number in one piece."""
    return re.sub(r"(?<=\d) (?=\d)", "", f" {' '.join(comparable_words(text, language))} ")


def _missing(phrases: Sequence[str], heard: str, language: str) -> str | None:
    """Spaces do not count: "time out" is "timeout"."""
    letters = _line(heard, language).replace(" ", "")
    for phrase in phrases:
        wanted = _line(phrase, language).replace(" ", "").removesuffix("s")
        if not re.search(rf"(?<!\d){re.escape(wanted)}", letters):
            return phrase
    return None


def _other_number(reply: str, decision: Decision, draw: Draw, language: str) -> str | None:
    """The first conversation's value may be quoted in the second."""
    unit = _line(decision.unit, language).strip().removesuffix("s")
    numbers: list[str] = re.findall(rf" (\d+) {re.escape(unit)}", _line(reply, language))
    return next((each for each in numbers if each not in (str(decision.number), str(draw.first.number))), None)
