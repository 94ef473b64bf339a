"""One conversation, as `voicerig call` shows it."""

from collections.abc import Iterator, Sequence

from voicerig.model.base import Frozen
from voicerig.model.record import Conversation, Turn, Utterance
from voicerig.report.terminal import printable
from voicerig.scoring.exchanges import has_words


class DialogueAside(Frozen):
    """A turn of the preamble, or the answer to a side question."""

    asked: str
    said: str
    answered_after_ms: int | None


class DialogueTurn(Frozen):
    said: str
    heard: str
    latency_ms: int | None
    over_the_caller: str | None
    """What the agent said before the caller had finished."""
    capped: bool
    asides: tuple[DialogueAside, ...] = ()


class Dialogue(Frozen):
    opening: tuple[DialogueAside, ...] = ()
    greeting: str
    """What the agent said just before the first turn."""
    turns: tuple[DialogueTurn, ...]
    hung_up_by: str | None
    transferred_to: str | None
    warnings: tuple[str, ...]
    error: str | None


def dialogue(conversation: Conversation, said: Sequence[str]) -> Dialogue:
    """`said` is each turn as the user wrote it."""
    last = conversation.opening[-1].reply if conversation.opening else conversation.greeting
    greeting = last.text if last else ""
    first = conversation.turns[0] if conversation.turns else None
    if not greeting and first and first.overlap and has_words(first.overlap):
        greeting = first.overlap.text  # it came late
    return Dialogue(
        opening=_asides(conversation.greeting, conversation.opening),
        greeting=greeting,
        turns=tuple(_turn(turn, text, greeting) for turn, text in zip(conversation.turns, said, strict=False)),
        hung_up_by=conversation.hung_up_by,
        transferred_to=conversation.transferred_to,
        warnings=tuple(_warnings(conversation)),
        error=printable(str(conversation.fault)) if conversation.fault else None,
    )


def dialogue_lines(summary: Dialogue) -> Iterator[str]:
    yield from _aside_lines(summary.opening)
    if summary.greeting:
        yield f"agent   {printable(summary.greeting)}"
    for turn in summary.turns:
        yield f"caller  {printable(turn.said)}"
        if turn.over_the_caller and turn.over_the_caller != turn.heard:
            yield f"agent   (over the caller) {printable(turn.over_the_caller)}"
        latency = "" if turn.latency_ms is None else f"  [{turn.latency_ms} ms]"
        yield from _aside_lines(turn.asides, latency)
        yield f"agent   {printable(turn.heard) or '(no words)'}{'' if turn.asides else latency}"
    if summary.transferred_to:
        yield f"The agent transferred the call to {printable(summary.transferred_to)}. The rig hung up instead."
    if summary.hung_up_by == "agent":
        yield "The agent hung up."


def _aside_lines(asides: Sequence[DialogueAside], latency: str = "") -> Iterator[str]:
    for at, aside in enumerate(asides):
        if aside.asked:
            yield f"agent   {printable(aside.asked)}{'' if at else latency}"
        yield f"caller  (aside) {printable(aside.said)}"


def _asides(first: Utterance | None, turns: Sequence[Turn]) -> tuple[DialogueAside, ...]:
    questions = (first, *(turn.reply for turn in turns))
    return tuple(
        DialogueAside(asked=asked.text if asked else "", said=turn.said, answered_after_ms=turn.answered_after_ms)
        for asked, turn in zip(questions, turns, strict=False)
    )


def _turn(turn: Turn, said: str, greeting: str) -> DialogueTurn:
    over = turn.overlap.text if turn.overlap and turn.overlap.text != greeting else ""
    only_echo = turn.overlap is not None and turn.overlap.echo and not has_words(turn.reply)
    return DialogueTurn(
        said=said,
        heard=over if only_echo else turn.reply.text if turn.reply else "",
        latency_ms=turn.latency_ms,
        over_the_caller=over or None,
        capped=any(each and each.capped for each in (turn.overlap, turn.reply)),
        asides=_asides(turn.first_reply, turn.asides),
    )


def _warnings(conversation: Conversation) -> Iterator[str]:
    if conversation.greeting and conversation.greeting.capped:
        yield "the greeting never ended, and was capped at timing.max_reply_s"
    for number, turn in enumerate(conversation.turns, 1):
        if turn.rendering and turn.rendering.lost:
            yield f'turn {number}: the rig read its own speech back as "{turn.rendering.read_back}"'
        if any(each and each.capped for each in (turn.overlap, turn.reply)):
            yield f"turn {number}: the agent never stopped talking, and was capped at timing.max_reply_s"
