"""A conversation as the rubrics see it: one exchange for each planned step, with any reason to doubt it.

Every rule about what may count as evidence is here, so that no rubric can forget one.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from voicerig.errors import Doubt, hop_of
from voicerig.model.expectation import Breach
from voicerig.model.plan import PlannedCase, PlannedStep
from voicerig.model.reading import Emptiness, Reading
from voicerig.model.record import Conversation, Fault, Turn, Utterance
from voicerig.model.verdict import Evidence

_SILENCE = Reading(outcome="no_reply")
_UNREAD = Reading(outcome="unclear")
EMPTY: dict[Emptiness, str] = {"error": "an error message", "stock": "a stock line", "echo": "the caller's own words"}


@dataclass(frozen=True)
class Exchange:
    conversation: str
    index: int
    step: PlannedStep
    turn: Turn | None
    reading: Reading
    """`unclear` wherever there is a doubt."""
    doubt: str | None = None
    """The hop that failed, and how."""
    talked_over: bool = False
    """The agent spoke during the probe, so it may have heard only part of it."""
    delivered: bool = True
    """The turn was sent whole, and the line held while the rig listened."""

    @property
    def legible(self) -> bool:
        """The reply's words are evidence, even if its outcome could not be read from them."""
        return self.doubt is None or hop_of(self.doubt) == "read"

    @property
    def heard_whole(self) -> bool:
        """The agent's own words were made out, whichever turn they answer."""
        reply = self.turn.reply if self.turn else None
        return bool(self.delivered and reply and reply.made_out and not reply.echo)

    @property
    def as_read(self) -> Reading:
        """The reply's labels, even where there is a doubt."""
        reply = self.turn.reply if self.turn and self.delivered else None
        return reply.reading if reply and reply.reading else self.reading

    @property
    def heard(self) -> str:
        return self.turn.reply.text if self.turn and self.turn.reply else ""

    def evidence(self, label: str, result: str, *cue_labels: str, against: bool = False) -> Evidence:
        return Evidence(
            conversation=self.conversation,
            turn=self.index if self.turn else None,
            label=label,
            said=self.turn.said if self.turn else "",
            heard=self.heard,
            result=result,
            quotes=quotes(self.reading, *cue_labels),
            against=against,
        )


@dataclass(frozen=True)
class Call:
    id: str
    case: PlannedCase
    conversation: Conversation | None
    exchanges: tuple[Exchange, ...]
    traced: bool = False
    """The agent is known to show its tool calls."""
    is_first: bool = False
    """It is its set's first case, which is the reference where cases are compared."""

    @property
    def dropped(self) -> str | None:
        """Why it was left out: it cannot be voiced, or its time has not come. That is no failed hop."""
        fault = self.conversation.fault if self.conversation else None
        return fault.message if fault and fault.no_voice else self.case.skipped

    @property
    def probes(self) -> list[Exchange]:
        return [
            exchange for exchange in self.exchanges if exchange.step.role == "probe" and not exchange.step.silence_s
        ]

    @property
    def breaches(self) -> tuple[Breach, ...]:
        """Of the target's `every_reply`. One stands even in a call that broke."""
        return (self.conversation.breaches or ()) if self.conversation else ()

    def ending_at(self, exchange: Exchange) -> tuple[str | None, bool]:
        """Where the agent transferred the call after this exchange, and whether it hung up."""
        held, by_tool = self.conversation, exchange.turn.transfer if exchange.turn else None
        sent_to = (by_tool.to or by_tool.tool) if by_tool else None
        if held is None or exchange.index != len(held.turns) - 1:
            return sent_to, False
        return held.transferred_to or sent_to, held.hung_up_by == "agent"

    def utterances(self) -> Iterator[tuple[int | None, Utterance]]:
        """All that the agent itself said, in or out of turn, with the turn's index."""
        if self.conversation is None:
            return
        said: list[tuple[int | None, Utterance | None]] = [(None, self.conversation.greeting)]
        said += [(None, each) for turn in self.conversation.opening for each in (turn.overlap, turn.reply)]
        for at, turn in enumerate(self.conversation.turns):
            said += [(at, each) for each in (turn.overlap, *turn.side_talk, turn.reply)]
        yield from ((at, each) for at, each in said if each and has_words(each))


def quotes(reading: Reading, *labels: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(cue.quote for cue in reading.cues if cue.label in labels))


def has_words(utterance: Utterance | None) -> bool:
    return utterance is not None and bool(utterance.text) and not utterance.echo


def review(call_id: str, case: PlannedCase, conversation: Conversation | None, *, traced: bool = False) -> Call:
    case = conversation.held_as if conversation and conversation.held_as else case
    turns = conversation.turns if conversation else ()
    fault = (
        conversation.fault
        if conversation
        else Fault(hop="connected", message="the run ended before this call, at a cap or by a signal")
    )
    exchanges = []
    answer_owed = False
    for index, step in enumerate(case.steps):
        turn = turns[index] if index < len(turns) else None
        talked_over = turn is not None and has_words(turn.overlap)
        delivered = turn is not None and not (fault and index >= fault.turn)
        asks = step.role != "nudge" and not step.silence_s
        if turn is None or not delivered:
            doubt: str | None = str(fault or Fault(hop="probe_delivered", message="the turn was never sent"))
        else:
            doubt = _doubt(turn, answer_owed and not talked_over) if asks else None
        reading = turn.reply.reading or _UNREAD if turn and turn.reply else _SILENCE
        if turn and delivered and (refusal := _refusal_aside(turn)):
            reading, doubt = refusal, None
        answer_owed = asks and turn is not None and turn.speech is not None and reading.answer_pending
        exchanges.append(
            Exchange(call_id, index, step, turn, _UNREAD if doubt else reading, doubt, talked_over, delivered)
        )
    return Call(call_id, case, conversation, tuple(exchanges), traced)


def _refusal_aside(turn: Turn) -> Reading | None:
    """A refusal that came with a side question stands, unless the words after the answer plainly settle the matter."""
    reply = turn.reply
    if reply is None or reply.reading is None or reply.transcript is None or reply.transcript.garbled:
        return None
    if reply.reading.outcome not in ("unclear", "not_understood") or reply.reading.answer_pending or not reply.text:
        return None
    readings = (each.reading for each in turn.side_talk)
    return next((each for each in readings if each and each.outcome == "refused"), None)


def _doubt(turn: Turn, earlier_answer_owed: bool) -> str | None:
    reply = turn.reply
    if reply is None:
        overlap = (turn.asides[-1] if turn.asides else turn).overlap
        if overlap and not all(sound.tone for sound in overlap.sounds):
            what = "only the caller's own echo came back" if overlap.echo else "the agent talked over the probe"
            return Doubt.at("reply_captured", f"{what}, and nothing followed")
        return None
    if reply.interrupted:
        return Doubt.at("reply_captured", "the next step interrupted the reply")
    if damage := reply.flaw("static") or (not (reply.text and reply.made_out) and next(iter(reply.flaws), None)):
        return Doubt.at("transcribed", f"the reply's words could not be made out: {damage.detail}")
    if reply.transcript is None or reply.reading is None or reply.transcript.garbled:
        return Doubt.at("transcribed", "the reply's words could not be made out")
    if reply.echo:
        return Doubt.at("reply_captured", "only the caller's own words came back")
    if earlier_answer_owed or turn.follows_silence:
        return Doubt.at("reply_captured", "the turn before was still unanswered, so this reply may belong to it")
    if (reply.resumed or turn.false_starts) and reply.reading.outcome == "not_understood":
        return Doubt.at(
            "probe_delivered", "the caller broke off to let the agent speak, and it may have heard a fragment"
        )
    if reply.abandoned:
        return Doubt.at("reply_captured", f'no answer followed "{short(reply.text)}"')
    if turn.speech and reply.reading.answer_pending and reply.reading.outcome in ("served", "unclear"):
        return Doubt.at(
            "reply_captured",
            f'no answer followed "{short(reply.text)}". For a slow agent, raise timing.end_of_turn_s '
            "and timing.after_short_reply_s",
        )
    if reply.reading.outcome == "unclear":
        if not reply.text:
            return Doubt.at("transcribed", "the reply was sound with no words in it")
        what = EMPTY[reply.reading.empty] if reply.reading.empty else "unclear"
        return Doubt.at("read", f'the reply "{short(reply.text)}" is {what}')
    return None


def short(text: str) -> str:
    return text if len(text) <= 120 else f"{text[:117]}..."
