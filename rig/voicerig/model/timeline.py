"""A conversation as the lines that were said, in order."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from voicerig.model.record import Conversation, Span, Turn, Utterance


class Spoken(NamedTuple):
    speaker: Literal["caller", "agent"]
    text: str
    span: Span | None
    """Where it lies in the recording."""
    step: int | None
    """The planned step that it belongs to. None before the first."""
    kind: Literal["turn", "overlap", "aside"]
    """An aside is a greeting, the preamble, a side question or its answer: recorded, and not scored."""
    turn: Turn | None = None
    """The turn that it opens or answers."""
    utterance: Utterance | None = None


def timeline(conversation: Conversation) -> Iterator[Spoken]:
    yield from _agent(conversation.greeting, None, "aside", None)
    for turn in conversation.opening:
        yield from _exchange(turn, turn.reply, None, "aside")
    for step, turn in enumerate(conversation.turns):
        if not turn.asides:
            yield from _exchange(turn, turn.reply, step, "turn")
            continue
        yield Spoken("caller", turn.said, turn.speech, step, "turn", turn)
        yield from _agent(turn.overlap, step, "overlap", turn)
        between: Literal["turn", "aside"] = "turn" if turn.pursuit else "aside"
        yield from _agent(turn.first_reply, step, between, turn)
        for aside in turn.asides:
            yield from _exchange(aside, aside.reply, step, between)
        yield from _agent(turn.reply, step, "turn", turn)


def _exchange(
    turn: Turn, reply: Utterance | None, step: int | None, kind: Literal["turn", "aside"]
) -> Iterator[Spoken]:
    yield Spoken("caller", turn.said, turn.speech, step, kind, turn)
    yield from _agent(turn.overlap, step, "overlap", turn)
    yield from _agent(reply, step, kind, turn)


def _agent(
    said: Utterance | None, step: int | None, kind: Literal["turn", "overlap", "aside"], turn: Turn | None
) -> Iterator[Spoken]:
    if said:
        span = Span(start_s=said.sounds[0].start_s, end_s=said.sounds[-1].end_s) if said.sounds else None
        yield Spoken("agent", said.text, span, step, kind, turn, said)
