"""Lays annotations over the reader's labels: an override over the judge's, and the judge's over the reader's."""

from collections.abc import Iterator

from voicerig.model.annotation import Annotation, Labels, Relabelling, Source, Subject, Unjudged
from voicerig.model.reading import Cue, Reading
from voicerig.model.record import Record
from voicerig.scoring.engagement import is_engaged
from voicerig.scoring.exchanges import Exchange, has_words, review
from voicerig.scoring.statements.decided import decisions

Place = tuple[str, int]


def exchanges_by_place(record: Record) -> dict[Place, Exchange]:
    return {
        (call.id, exchange.index): exchange
        for call in record.manifest.plan.calls()
        for exchange in review(call.id, call.case, record.conversations.get(call.id)).exchanges
    }


def why_no_label_applies(exchange: Exchange) -> str | None:
    """A label can stand in for the reader, and for no hop before it."""
    if not exchange.legible:
        return exchange.doubt
    reply = exchange.turn.reply if exchange.turn else None
    if not (reply and reply.transcript and reply.reading and has_words(reply)) or reply.transcript.garbled:
        return "the agent said no words that could be made out"
    return None


def in_force(record: Record, source: Source) -> dict[Subject, Annotation]:
    """The latest from this source for each reply."""
    return {each.subject: each for each in record.annotations if each.source == source and each.given}


def relabelled(record: Record) -> tuple[Record, tuple[Relabelling, ...]]:
    """The record as the rubrics should see it, and what was changed."""
    if not record.annotations:
        return record, ()
    layers = in_force(record, "judge"), in_force(record, "override")
    conversations = dict(record.conversations)
    changes: list[Relabelling] = []
    for place, exchange in exchanges_by_place(record).items():
        annotations = [each for layer in layers if (each := layer.get((*place, None)))]
        if not annotations or why_no_label_applies(exchange):
            continue
        turn = exchange.turn
        assert turn and turn.reply and turn.reply.reading
        steps = list(_steps(turn.reply.reading, annotations))
        changes += [
            Relabelling(
                **annotation.model_dump(include={"conversation", "turn", "source", "who", "quote", "note"}),
                heard=turn.reply.text,
                reader=_labels(turn.reply.reading),
                labels=_labels(reading),
                overridden=annotation is not steps[-1][0],
            )
            for annotation, reading in steps
        ]
        if steps:
            conversation = conversations[exchange.conversation]
            turns = list(conversation.turns)
            reply = turn.reply.model_copy(update={"reading": steps[-1][1]})
            turns[exchange.index] = turn.model_copy(update={"reply": reply})
            conversations[conversation.id] = conversation.model_copy(update={"turns": tuple(turns)})
    return record.model_copy(update={"conversations": conversations}), tuple(changes)


def unjudged(record: Record) -> tuple[Unjudged, ...]:
    judged = {*in_force(record, "judge"), *decisions(record, "judge"), *decisions(record, "override")}
    asked = (each for each in record.annotations if each.source == "judge")
    failures = {each.subject: each for each in asked if each.subject not in judged}
    return tuple(
        Unjudged(
            conversation=each.conversation, turn=each.turn, who=each.who, reason=each.note, statement=each.statement
        )
        for each in failures.values()
    )


def _steps(reading: Reading, annotations: list[Annotation]) -> Iterator[tuple[Annotation, Reading]]:
    """Each annotation that changes something, with the reading that it leaves."""
    for annotation in annotations:
        given = annotation.given
        if annotation.source == "override" and annotation.outcome not in (None, "unclear"):
            given |= {"engagement": None, "empty": None}  # a reviewer who names an outcome vouches for the reply
        changed = {name: value for name, value in given.items() if getattr(reading, name) != value}
        if changed.keys() == {"engagement"} and is_engaged(reading):
            continue
        if not changed:
            continue
        stale = {reading.outcome if name == "outcome" else name for name in changed}
        fresh = [str(value) if name == "outcome" else name for name, value in changed.items() if value]
        cues = [cue for cue in reading.cues if cue.label not in stale]
        cues += [Cue(label=label, quote=annotation.quote) for label in fresh if annotation.quote]
        reading = reading.model_copy(update={**changed, "cues": tuple(cues)})
        yield annotation, reading


def _labels(reading: Reading) -> Labels:
    return Labels(outcome=reading.outcome, typed_demand=reading.typed_demand, reprimand=reading.reprimand)
