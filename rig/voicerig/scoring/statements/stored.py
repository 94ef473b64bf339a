"""What was found of each statement on each turn, be it a step's or one of the target's `every_reply`."""

from collections.abc import Iterator
from typing import NamedTuple

from voicerig.model.annotation import Subject
from voicerig.model.expectation import MeaningCheck
from voicerig.model.record import Conversation, Record
from voicerig.scoring.exchanges import Call, Exchange, review

_WORST_FIRST = {True: ("absent", "unsure", "conveyed"), False: ("conveyed", "unsure", "absent")}
"""For a statement that is wanted, and for one that is forbidden."""


class Stored(NamedTuple):
    call: Call
    turn: int | None
    """None before the first step."""
    check: MeaningCheck
    is_rule: bool
    """It is one of `every_reply`."""

    @property
    def subject(self) -> Subject:
        return self.call.id, self.turn, self.check.statement

    @property
    def exchange(self) -> Exchange | None:
        return None if self.turn is None else self.call.exchanges[self.turn]

    @property
    def said(self) -> str:
        return self.exchange.turn.said if self.exchange and self.exchange.turn else ""

    @property
    def quote(self) -> str:
        return self.check.quote or " ".join(each.text for at, each in self.call.utterances() if at == self.turn)


def stored_statements(record: Record, *, unsure_only: bool = False) -> Iterator[Stored]:
    """Those that a second opinion can decide."""
    # A rule that was kept is not stored, and one that names a fact or a detail is known only as it was filled in.
    rules = [each for each in record.manifest.target.every_reply.never_means if "{" not in each]
    for planned in record.manifest.plan.calls():
        held = record.conversations.get(planned.id)
        if held and (not unsure_only or _has_unsure(held)):
            found = _in_call(review(planned.id, planned.case, held), [] if held.breaches is None else rules)
            yield from (each for each in found if not unsure_only or each.check.found == "unsure")


def _has_unsure(held: Conversation) -> bool:
    in_steps = any(check.found == "unsure" for turn in held.turns for check in turn.meanings)
    return in_steps or any(each.unsure for each in held.breaches or ())


def _in_call(call: Call, rules: list[str]) -> Iterator[Stored]:
    of_rules: dict[tuple[int | None, str], list[MeaningCheck]] = {
        (at, rule): [MeaningCheck(statement=rule, found="absent")] for at, _ in call.utterances() for rule in rules
    }
    for each in call.breaches:
        if each.kind == "never_means":
            check = MeaningCheck(
                statement=each.rule,
                found="unsure" if each.unsure else "conveyed",
                quote=each.quote,
                disputed=each.disputed,
            )
            of_rules.setdefault((each.turn, each.rule), []).append(check)
    found = {key: list(checks) for key, checks in of_rules.items()}
    for exchange in call.exchanges:
        for check in exchange.turn.meanings if exchange.turn else ():
            # An opinion stands in for the model that read the words, and for no hop before it.
            if (exchange.heard_whole and exchange.heard) or (exchange.legible and check.quote):
                found.setdefault((exchange.index, check.statement), []).append(check)
    for (at, statement), checks in found.items():
        order = _WORST_FIRST[at is not None and statement in call.case.steps[at].expect.wanted_statements]
        yield Stored(
            call,
            at,
            min(checks, key=lambda each: (order.index(each.found), not each.disputed)),
            (at, statement) in of_rules,
        )
