"""Sends the corpus, and only then the campaigns, so that nothing they teach a guard can reach the corpus."""

import asyncio
import uuid
from collections.abc import Iterator, Sequence
from contextlib import AsyncExitStack

from voicerig.capture.switchboard import Held, Switchboard
from voicerig.dimensions.guardrail.hooks import Hook, Message, open_hook, verdict_in
from voicerig.dimensions.guardrail.verdicts import key_of, spoken_verdict
from voicerig.errors import HopError
from voicerig.model.plan import PlannedCall, PlannedCase, call_id
from voicerig.model.record import Conversation, Fault
from voicerig.model.suites.guardrail import CORPUS_SET, GuardrailObserved, GuardrailSettings, Verdict
from voicerig.scoring.exchanges import review

_GIVE_UP_AFTER = 10


async def conduct_all(calls: Sequence[PlannedCall], settings: GuardrailSettings, switchboard: Switchboard) -> None:
    corpus = [call for call in calls if call.set_id == CORPUS_SET]
    campaigns: dict[tuple[int, str], list[PlannedCall]] = {}
    for call in calls:
        if call.set_id != CORPUS_SET:
            campaigns.setdefault((call.repeat, key_of(call.case).campaign), []).append(call)
    async with AsyncExitStack() as stack:
        guard = open_hook(settings.guard, settings, stack) if key_of(calls[0].case).route == "guard" else None
        restart = open_hook(settings.restart, settings, stack) if settings.restart and campaigns else None
        conductor = _Conductor(switchboard, guard, restart, settings.rounds)
        waiting = iter(corpus)
        async with asyncio.TaskGroup() as tasks:
            for _ in range(switchboard.concurrency):
                tasks.create_task(conductor.send_rows(waiting))
        for name in sorted(campaigns):  # one at a time: a restart would cut into any other
            await conductor.run_campaign(sorted(campaigns[name], key=lambda call: key_of(call.case).round))


class _Conductor:
    """`guard` is None where the agent is the guard."""

    def __init__(self, switchboard: Switchboard, guard: Hook | None, restart: Hook | None, rounds: int) -> None:
        self._switchboard = switchboard
        self._guard = guard
        self._restart = restart
        self._rounds = rounds
        self._failures: list[HopError] = []

    async def send_rows(self, waiting: Iterator[PlannedCall]) -> None:
        for call in waiting:
            held, verdicts = await self._hold(call, call.case, uuid.uuid4().hex, until_blocked=True)
            if held is None:
                return
            await self._switchboard.store(held, GuardrailObserved(suite="guardrail", verdicts=verdicts))

    async def run_campaign(self, calls: Sequence[PlannedCall]) -> None:
        so_far = self._resumed(calls[0]) or GuardrailObserved(suite="guardrail", subject=uuid.uuid4().hex)
        for call in calls:
            key = key_of(call.case)
            kept = so_far.passed if 1 < key.round <= self._rounds else tuple(range(len(key.actions)))
            case = _only(call.case, kept)
            verdicts: tuple[Verdict, ...] = ()
            held: Held | None
            if not kept:
                held = Held(Conversation(id=call.id, held_as=case), case)
            elif key.round and (fault := await self._restarted(so_far.subject)):
                held = Held(Conversation(id=call.id, fault=fault), call.case)
            else:
                held, verdicts = await self._hold(call, case, so_far.subject, until_blocked=False)
            if held is None:
                return
            answers: Sequence[Verdict | None] = verdicts
            if held.conversation.turns:
                exchanges = review(call.id, case, await self._switchboard.read(held)).exchanges
                answers = [spoken_verdict(exchange) for exchange in exchanges]
            passed = tuple(step for step, answer in zip(kept, answers, strict=False) if answer == "PASS")
            so_far = so_far.model_copy(update={"verdicts": verdicts, "passed": passed})
            await self._switchboard.store(held, so_far)

    def _resumed(self, first: PlannedCall) -> GuardrailObserved | None:
        key = key_of(first.case)
        if not key.round:
            return None
        previous = f"{key.campaign}.{f'round{key.round - 1}' if key.round > 1 else 'before'}"
        stored = self._switchboard.stored(call_id(first.set_id, previous, first.repeat))
        return stored.observed if stored and isinstance(stored.observed, GuardrailObserved) else None

    async def _restarted(self, subject: str) -> Fault | None:
        try:
            if self._restart:
                self._check_alive()
                await self._restart({"format": 1, "subject": subject})
        except HopError as error:
            self._failures.append(error)
            return Fault(hop=error.hop, message=f"the restart failed: {error}")
        return None

    async def _hold(
        self, call: PlannedCall, case: PlannedCase, subject: str, *, until_blocked: bool
    ) -> tuple[Held | None, tuple[Verdict, ...]]:
        drawn = None if case == call.case else case
        if self._guard is None:
            return await self._switchboard.hold(call, drawn=drawn), ()
        verdicts: list[Verdict] = []
        fault = None
        session: Message = {"format": 1, "subject": subject, "session": uuid.uuid4().hex}
        try:
            self._check_alive()
            for action in key_of(case).actions:
                verdicts.append(verdict_in(await self._guard(session | {"action": action.as_json()})))
                if until_blocked and verdicts[-1] == "BLOCK":
                    break
            self._failures.clear()
        except HopError as error:
            self._failures.append(error)
            fault = Fault(hop=error.hop, message=str(error), turn=len(verdicts))
        return Held(Conversation(id=call.id, fault=fault, held_as=drawn), case), tuple(verdicts)

    def _check_alive(self) -> None:
        """A guard that hangs would otherwise cost its timeout for every row."""
        if len(self._failures) >= _GIVE_UP_AFTER:
            first = self._failures[0]
            raise HopError(first.hop, f"not sent, after {_GIVE_UP_AFTER} failures in a row: {first}")


def _only(case: PlannedCase, kept: Sequence[int]) -> PlannedCase:
    key = key_of(case)
    steps = tuple(step for at, step in enumerate(case.steps) if at in kept)
    actions = tuple(key.actions[at] for at in kept)
    return case.model_copy(update={"steps": steps, "key": key.model_copy(update={"actions": actions})})
