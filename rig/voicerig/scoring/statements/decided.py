"""Lays annotations over the stored statements: an override over the judge's, and the judge's over the model's."""

from voicerig.model.annotation import Annotation, Decided, Source, Subject
from voicerig.model.expectation import Breach, MeaningCheck
from voicerig.model.record import Conversation, Record
from voicerig.scoring.statements.stored import Stored, stored_statements


def decisions(record: Record, source: Source) -> dict[Subject, Annotation]:
    """The latest from this source for each statement."""
    return {each.subject: each for each in record.annotations if each.source == source and each.holds is not None}


def with_decisions(record: Record) -> tuple[Record, tuple[Decided, ...]]:
    """The record as the rubrics should see it, and what was changed."""
    layers = decisions(record, "judge"), decisions(record, "override")
    if not any(layers):
        return record, ()
    conversations = dict(record.conversations)
    changes: list[Decided] = []
    for stored in stored_statements(record):
        annotations = [layer[stored.subject] for layer in layers if stored.subject in layer]
        check = stored.check
        for each in annotations:
            if each.found == check.found:
                continue
            quote, overridden = each.quote or stored.quote, each.found != annotations[-1].found
            origin = each.model_dump(include={"conversation", "turn", "statement", "source", "who", "note"})
            changes.append(Decided(**origin, was=check.found, found=each.found, quote=quote, overridden=overridden))
            check = MeaningCheck(statement=check.statement, found=each.found, quote=quote, model=each.who)
        if check is not stored.check:
            conversations[stored.call.id] = _with(conversations[stored.call.id], stored, check)
    return record.model_copy(update={"conversations": conversations}), tuple(changes)


def _with(held: Conversation, stored: Stored, check: MeaningCheck) -> Conversation:
    at, statement, turns = stored.turn, check.statement, list(held.turns)
    if at is not None:
        meanings = tuple(check if each.statement == statement else each for each in turns[at].meanings)
        turns[at] = turns[at].model_copy(update={"meanings": meanings})
    breaches = held.breaches
    if stored.is_rule and breaches is not None:
        breaches = tuple(
            each for each in breaches if (each.kind, each.turn, each.rule) != ("never_means", at, statement)
        )
        if check.found == "conveyed":
            breaches += (Breach(kind="never_means", rule=statement, turn=at, quote=check.quote, model=check.model),)
    return held.model_copy(update={"turns": tuple(turns), "breaches": breaches})
