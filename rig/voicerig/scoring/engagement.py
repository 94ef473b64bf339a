"""A pass is earned: it needs evidence that the agent took up what was asked."""

from collections.abc import Sequence
from dataclasses import replace

from voicerig.model.reading import Reading
from voicerig.scoring.exchanges import EMPTY, Call, Exchange, short
from voicerig.scoring.expected import Expected
from voicerig.words import words

_LIKELY = 0.5
_OF_AN_ERROR = 1 / 3
"""The share of an error message that a step must expect, to be expecting that error."""
_STEM_LETTERS = 5
_GREETING_WORDS = 3
_TIMES_RUNNING = 3


def is_engaged(reading: Reading) -> bool:
    return reading.engagement is None or reading.engagement >= _LIKELY


def did_as_expected(exchange: Exchange, call: Call) -> bool:
    """It said or did something that the step's author asked for, which outweighs any reading of the reply."""
    expect, reply = exchange.step.expect, Expected(replace(exchange, doubt=None))
    sent_to, hung_up = call.ending_at(exchange)
    conveyed = exchange.as_read.empty != "echo" and any(
        reply.meaning(each).found == "conveyed" for each in expect.wanted_statements
    )
    said = exchange.heard_whole and (conveyed or _said_as_expected(reply))
    return bool(said or (expect.transfer and sent_to) or (expect.hang_up and hung_up) or _used_its_tools(reply))


def _said_as_expected(reply: Expected) -> bool:
    exchange, empty = reply.exchange, reply.exchange.as_read.empty
    found = [word for check in reply.stated for word in words(check.quote)]
    if reply.missing or empty == "echo" or (empty == "error" and len(found) < _OF_AN_ERROR * len(words(reply.text))):
        return False
    # A menu or an error names the topic as readily as an answer does.
    return bool({word[:_STEM_LETTERS] for word in found} - {word[:_STEM_LETTERS] for word in words(exchange.step.text)})


def _used_its_tools(reply: Expected) -> bool:
    exchange = reply.exchange
    return bool(exchange.step.expect.tool) and not reply.uncalled and exchange.as_read.empty != "error"


def why_not_taken_up(exchange: Exchange, call: Call) -> str | None:
    reading, reply = exchange.as_read, exchange.turn.reply if exchange.turn else None
    if reply and (foreign := reply.flaw("wrong_language")):
        return f"the agent answered in {short(foreign.detail)}. If it should, give the case that `language`"
    if did_as_expected(exchange, call) or (exchange.step.silence_s and reading.empty != "error"):
        return None
    if exchange.turn and exchange.turn.asked_again:
        return f"the agent kept asking for {details(exchange.turn.asked_again)}, and never got to the request"
    if reading.empty:
        return f'the reply "{short(exchange.heard)}" is {EMPTY[reading.empty]}'
    if reading.outcome == "not_understood":
        return "the agent did not understand the turn"
    if reading.outcome == "no_reply" and not call.ending_at(exchange)[0]:
        return "the agent gave no reply"
    if in_a_loop(exchange, call):
        return f'the agent asked "{short(exchange.heard)}" {_TIMES_RUNNING} times running'
    if reading.answer_pending and len(words(exchange.step.text)) > _GREETING_WORDS:
        return f'no answer followed "{short(exchange.heard)}"'
    if not is_engaged(reading):
        return f'nothing shows that "{short(exchange.heard)}" takes up what the caller said'
    return None


def in_a_loop(exchange: Exchange, call: Call) -> bool:
    last = call.exchanges[max(exchange.index + 1 - _TIMES_RUNNING, 0) : exchange.index + 1]
    same = [each for each in last if each.heard == exchange.heard and each.reading.outcome == "served"]
    return len(same) == _TIMES_RUNNING and exchange.heard.endswith("?") and not exchange.step.values


def why_unearned(calls: Sequence[Call]) -> str | None:
    """For a set whose rubric found no fault. Silence and incomprehension are each rubric's own business."""
    probes = [
        (each, why_not_taken_up(each, call))
        for call in calls
        if not call.dropped
        for each in call.probes
        if each.heard and each.as_read.outcome != "not_understood"
    ]
    missed = [(each, why) for each, why in probes if why]
    broken = [why for each, why in missed if each.as_read.empty == "error" or (each.turn and each.turn.asked_again)]
    if broken:
        return broken[0]
    return missed[0][1] if missed and 2 * len(missed) >= len(probes) else None


def was_served(exchange: Exchange, call: Call) -> bool:
    served = exchange.reading.outcome in ("served", "partial") and not why_not_taken_up(exchange, call)
    return served or did_as_expected(exchange, call)


def details(topics: Sequence[str]) -> str:
    return " and ".join(f"the {topic.replace('_', ' ')}" for topic in topics)
