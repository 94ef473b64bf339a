"""Which statements are for the judge, and the words that it is shown."""

from collections.abc import Iterator
from typing import NamedTuple

from voicerig.annotate.out_of_turn import said_around
from voicerig.model.record import Record, Utterance
from voicerig.model.timeline import timeline
from voicerig.scoring.statements.stored import Stored, stored_statements
from voicerig.values.masking import MASK


class OpenStatement(NamedTuple):
    conversation: str
    turn: int | None
    statement: str
    caller: str
    words: str


def open_statements(record: Record, judge: str, *, every: bool) -> Iterator[OpenStatement]:
    own = (each for each in record.annotations if (each.source, each.who) == ("judge", judge))
    done = {each.subject for each in own if each.holds is not None}
    for stored in stored_statements(record, unsure_only=not every):
        statement = stored.check.statement
        if stored.subject in done or stored.check.disputed or MASK in statement:  # masked secrets all look alike
            continue
        said = [each for each in dict.fromkeys(_utterances(stored)) if each and not each.echo]
        words = "\n".join(each.text for each in said if each.text)
        if words and all(each.made_out for each in said):
            yield OpenStatement(stored.call.id, stored.turn, statement, _caller(stored), words)


def _utterances(stored: Stored) -> Iterator[Utterance | None]:
    """One result stands for all of these, so the judge may not clear it on the reply alone."""
    held, exchange = stored.call.conversation, stored.exchange
    assert held
    if stored.is_rule:
        yield from (each.utterance for each in timeline(held) if each.step == stored.turn)
    if exchange and exchange.turn:
        around = said_around(held, stored.call.case, exchange.index)
        yield from (each for each, rules in around if stored.check.statement in rules.never_means)
        yield from (*exchange.turn.side_talk, exchange.turn.reply)


def _caller(stored: Stored) -> str:
    turn = stored.exchange.turn if stored.exchange else None
    return " ".join([stored.said, *(aside.said for aside in (turn.asides if turn and turn.pursuit else ()))])
