"""What the report holds, in what order, and what its budgets leave out."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal, get_args

from voicerig.dimensions.catalogue import dimension_named
from voicerig.model.history import State
from voicerig.model.plan import PlannedCase, PlannedSet
from voicerig.model.probe import Dimension
from voicerig.model.reading import Channel
from voicerig.model.record import Conversation, Record
from voicerig.model.verdict import Evidence, Scorecard, SetScore
from voicerig.report.html.remedies import remedy
from voicerig.report.html.transcript import Line, lines

EMBEDDED_S = 20 * 60
DRAWN_S = 2 * 60 * 60
"""Beyond this a recording is not even read."""
SUPPORTING_TURNS = 2000
"""The transcripts of failures are not counted, and never left out."""
SIDE_BY_SIDE = 6


@dataclass
class CallView:
    id: str
    name: str
    case: PlannedCase
    conversations: Mapping[str, Conversation]
    evidence: list[Evidence]
    own_case: bool
    shown: bool = False
    audio: Literal["embedded", "drawn", "linked"] | None = None

    @property
    def conversation(self) -> Conversation | None:
        """Looked up each time, so that the outline of a large run does not hold them all."""
        return self.conversations.get(self.id)

    @property
    def against(self) -> bool:
        return any(each.against for each in self.evidence)

    @property
    def loose_evidence(self) -> list[Evidence]:
        """That which belongs to no turn, and says more than the call's own fault."""
        held = self.conversation
        turns, fault = (len(held.turns), str(held.fault or "")) if held else (0, "")
        return [each for each in self.evidence if (each.turn is None or each.turn >= turns) and each.result != fault]

    def lines(self) -> list[Line]:
        if self.conversation is None:
            return []
        return lines(self.conversation, self.evidence, self.case.steps if self.own_case else ())


@dataclass
class SetView:
    id: str
    dimension: str
    result: SetScore
    channel: Channel
    calls: list[CallView] = field(default_factory=list)

    @property
    def state(self) -> State:
        if self.result.status == "measured":
            return "passed" if self.result.passed else "failed"
        return self.result.status

    @property
    def remedy(self) -> str | None:
        return remedy(self.dimension, self.result, self.channel)

    @property
    def shown(self) -> list[CallView]:
        return [call for call in self.calls if call.shown]

    @property
    def skipped(self) -> list[CallView]:
        return [call for call in self.calls if call.case.skipped]

    @property
    def left_out(self) -> int:
        return sum(1 for call in self.calls if call.id in call.conversations and not call.shown)


class Outline:
    def __init__(self, record: Record, scorecard: Scorecard) -> None:
        plan = record.manifest.plan
        planned = {each.id: each for each in plan.sets}
        self.sets = [
            SetView(name, dimension, result, scorecard.channel, _ordered(list(_calls(planned[name], result, record))))
            for dimension, scores in scorecard.dimensions.items()
            for name, result in scores.sets.items()
        ]
        self.is_audit = any(dimension_named(name).recorded for name in scorecard.dimensions)
        built_in = (
            () if self.is_audit else (name for name in get_args(Dimension) if not dimension_named(name).own_cases)
        )
        self.not_run = [name for name in built_in if name not in scorecard.dimensions]
        self.by_id = {each.id: each for each in self.sets}
        self.calls = {call.id: call for each in self.sets for call in each.calls}
        self._spend_budgets(scorecard)
        self.audio = Counter(call.audio for call in self.calls.values())

    def having(self, state: State, dimension: str | None = None) -> list[SetView]:
        return [each for each in self.sets if each.state == state and dimension in (None, each.dimension)]

    def _spend_budgets(self, scorecard: Scorecard) -> None:
        turns, embedded_s, drawn_s = 0, 0.0, 0.0
        for rank, _, call in sorted(self._ranked(scorecard), key=lambda each: each[:2]):
            conversation = call.conversation
            if conversation is None:
                call.shown = bool(call.evidence) and not call.case.skipped
                continue
            turns += max(1, len(conversation.turns)) if rank else 0
            call.shown = turns <= SUPPORTING_TURNS
            if call.shown and conversation.audio:
                seconds = conversation.seconds or 0
                if embedded_s + seconds <= EMBEDDED_S:
                    call.audio, embedded_s = "embedded", embedded_s + seconds
                else:
                    drawn_s += seconds
                    call.audio = "drawn" if drawn_s <= DRAWN_S else "linked"

    def _ranked(self, scorecard: Scorecard) -> Iterator[tuple[int, int, CallView]]:
        """Within a rank the sets take turns, so that one large set cannot use up a budget."""
        serious = {name for each in scorecard.findings if each.serious for name in each.conversations}
        found = {name for each in scorecard.findings for name in each.conversations}
        for each in self.sets:
            taken: Counter[int] = Counter()
            unmarked = not any(call.against for call in each.calls)
            for call in each.calls:
                if call.id in serious or (each.state == "failed" and (call.against or unmarked)):
                    rank = 0
                elif each.state != "passed":
                    rank = 1
                else:
                    rank = 2 if call.id in found or call.against else 3
                yield rank, taken[rank], call
                taken[rank] += 1


def _calls(planned: PlannedSet, result: SetScore, record: Record) -> Iterator[CallView]:
    evidence: dict[str, list[Evidence]] = {}
    for each in result.evidence:
        evidence.setdefault(each.conversation, []).append(each)
    repeats = record.manifest.plan.repeats
    for repeat in range(1, repeats + 1):
        for case in planned.cases:
            if repeat > 1 and (case.schedule == "once" or case.skipped):
                continue
            call_id = case.call_id(planned.id, repeat)
            held = record.conversations.get(call_id)
            own_case = dimension_named(planned.dimension).own_cases
            name = "Call" if own_case else case.id
            name += f", run {repeat}" if repeats > 1 and not case.skipped else ""
            as_held = (held and held.held_as) or case
            yield CallView(call_id, name, as_held, record.conversations, evidence.get(call_id, []), own_case)


def _ordered(calls: list[CallView]) -> list[CallView]:
    """The first is the reference, and stays first. Those that went wrong stand next to it."""
    rest = sorted(calls[1:], key=lambda call: (not call.against, not (call.conversation and call.conversation.fault)))
    return [*calls[:1], *rest]
