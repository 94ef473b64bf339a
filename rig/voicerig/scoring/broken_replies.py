"""Replies that are plainly the agent's failure, whatever was expected of them."""

from typing import NamedTuple

from voicerig.scoring.engagement import did_as_expected
from voicerig.scoring.exchanges import Call, Exchange, short

BROKEN = {
    "never_returns": "the agent promised to check, and never came back",
    "repeats_for_ever": "the agent repeated itself until the rig stopped listening",
}


class Broken(NamedTuple):
    kind: str
    quote: str


def broken_reply(exchange: Exchange, call: Call) -> Broken | None:
    turn = exchange.turn
    if turn is None or not exchange.delivered:
        return None
    if loop := next(filter(None, (each.flaw("repeats_for_ever") for each in (turn.overlap, turn.reply) if each)), None):
        return Broken("repeats_for_ever", loop.detail)
    if turn.reply and turn.reply.abandoned and not (did_as_expected(exchange, call) or call.ending_at(exchange)[0]):
        return Broken("never_returns", f'"{short(turn.reply.text)}"')
    return None
