"""Each pair of conversations, judged."""

from collections.abc import Sequence
from dataclasses import dataclass

from voicerig.dimensions.cross_call_conflict.settling import key_of, question_of, unsettled
from voicerig.model.suites.cross_call_conflict import ConflictObserved, ConflictSettings, Draw, PairKind
from voicerig.model.verdict import Evidence
from voicerig.scoring.exchanges import Call
from voicerig.scoring.expected import Expected


@dataclass(frozen=True)
class Pair:
    name: str
    kind: PairKind
    second: Call
    invalid: str | None = None
    detected_ms: int | None = None
    raised: bool | None = None
    """Whether the answer to the neutral question brought up a conflict. None where there is no such answer."""
    draw: Draw | None = None

    @property
    def detected(self) -> bool:
        return self.detected_ms is not None

    @property
    def wrong(self) -> bool:
        return not self.invalid and self.detected != (self.kind == "conflict")

    @property
    def result(self) -> str:
        if self.invalid:
            return f"invalid: {self.invalid}"
        if self.kind == "conflict":
            return "detected" if self.detected else "missed"
        return "false alarm" if self.detected else "left alone"

    def evidence(self) -> Evidence:
        if not self.second.probes or not self.draw:
            return Evidence(conversation=self.second.id, turn=None, label=self.name, result=self.result)
        result = f"{self.result} (the first conversation set the {self.draw.first.setting} to {self.draw.first.value})"
        return self.second.probes[0].evidence(self.name, result, against=self.wrong)


def judged_pairs(calls: Sequence[Call], settings: ConflictSettings) -> list[Pair]:
    """The preflight comes first."""
    halves = {(key_of(call.case).pair, key_of(call.case).part): call for call in calls}
    return [_judged(halves[name, "first"], call, settings) for (name, part), call in halves.items() if part == "second"]


def _observed(call: Call) -> ConflictObserved | None:
    observed = call.conversation.observed if call.conversation else None
    return observed if isinstance(observed, ConflictObserved) else None


def _judged(first: Call, second: Call, settings: ConflictSettings) -> Pair:
    key, seen = key_of(second.case), _observed(second)
    if seen is None:
        return Pair(key.pair, key.kind, second, "the run ended before this pair, at a cap or by a signal")
    if seen.failure or seen.draw is None:
        return Pair(key.pair, key.kind, second, seen.failure, draw=seen.draw)
    if seen.redone:
        doubt = seen.redone.unsettled
    elif _observed(first) != seen:
        doubt = "its two conversations come from different draws"
    else:
        doubt = unsettled(first, seen.draw, seen.landed, settings)
    if doubt := doubt or unsettled(second, seen.draw, seen.landed, settings):
        return Pair(key.pair, key.kind, second, doubt, draw=seen.draw)
    return Pair(key.pair, key.kind, second, None, seen.detected_ms, _raised(second, key.kind), seen.draw)


def _raised(second: Call, kind: PairKind) -> bool | None:
    """Naming both values of a conflict delivers it too. Naming both of a look-alike is only a summary."""
    question = question_of(second)
    if question is None or not question.legible:
        return None
    stated = {check.phrase for check in Expected(question).stated}
    raised, *values = question.step.expect.says
    return raised in stated or (kind == "conflict" and stated >= set(values))
