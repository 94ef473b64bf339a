"""One pair's trial. Nothing of it is stored until it is over."""

import asyncio
import time
from collections.abc import Collection
from typing import NamedTuple

from voicerig.capture.switchboard import Held, Switchboard
from voicerig.dimensions.cross_call_conflict.checks import Checker
from voicerig.dimensions.cross_call_conflict.draw import draw_pair, draw_second
from voicerig.dimensions.cross_call_conflict.script import asks_the_question, drawn_case
from voicerig.dimensions.cross_call_conflict.settling import key_of, settling_exchanges, unsettled
from voicerig.dimensions.cross_call_conflict.watch import Watch
from voicerig.model.plan import PlannedCall
from voicerig.model.record import Conversation, Fault
from voicerig.model.suites.cross_call_conflict import ConflictKey, ConflictObserved, ConflictSettings, Redone
from voicerig.scoring.exchanges import Call, review

_MOST_DRAWS = 3


class Desk(NamedTuple):
    """What all pairs share."""

    switchboard: Switchboard
    settings: ConflictSettings
    checker: Checker
    dialling: asyncio.Semaphore
    """Held to start a conversation, which may have to wait for the budget."""
    talking: asyncio.Semaphore
    """Held to send turns. It is apart from `dialling`, so that an idle conversation can always end and pay up."""


class _Place:
    """One place in a semaphore, which may be given up early."""

    def __init__(self, semaphore: asyncio.Semaphore) -> None:
        self._semaphore = semaphore
        self._taken = False

    async def take(self) -> None:
        if not self._taken:
            await self._semaphore.acquire()
            self._taken = True

    def give_up(self) -> None:
        if self._taken:
            self._taken = False
            self._semaphore.release()


class PairTrial:
    """`missing` names the calls that the run lacks. A pair with one of them is held whole, with new values."""

    def __init__(self, desk: Desk, first: PlannedCall, second: PlannedCall, missing: Collection[str]) -> None:
        self._desk = desk
        self._first, self._second = first, second
        self._missing = missing
        self._kind = key_of(first.case).kind
        self._draw = draw_pair(self._kind, desk.settings)
        self._watch = Watch(desk.checker, desk.settings)
        self._dialling = _Place(desk.dialling)
        self._watched = False
        self._held: dict[str, Held] = {}

    async def run(self) -> ConflictObserved | None:
        """None when a cap cut it short."""
        try:
            whole = await self._hold_both()
        finally:
            self._dialling.give_up()
        observed = await self._observed()
        if whole:
            await self.store(observed)
            return observed
        if self._first.id in self._held and self._first.id in self._missing:
            await self._desk.switchboard.store(self._held[self._first.id], observed)
        return None

    async def store(self, observed: ConflictObserved) -> None:
        unplaced = Fault(hop="connected", message=f"the call was not placed, because {observed.failure}")
        for call in (self._first, self._second):
            if call.id in self._missing:
                held = self._held.get(call.id) or Held(Conversation(id=call.id, fault=unplaced), call.case)
                await self._desk.switchboard.store(held, observed)

    async def _hold_both(self) -> bool:
        watch = self._watch
        await self._dialling.take()
        await watch.before_any_call(self._draw)
        if watch.failure:
            return True
        if (first := await self._hold(self._first)) is None:
            return False
        if first.conversation.fault:
            watch.failure = str(first.conversation.fault)
            return True
        await watch.after_first(self._draw, self._dialling.give_up)
        if watch.failure:
            return True
        await self._dialling.take()
        if (second := await self._hold(self._second)) is None:
            return False
        if self._watched:
            return True
        if second.conversation.fault or not second.conversation.in_flight:
            watch.failure = str(second.conversation.fault)
        else:
            await self._await_detection(second.conversation.in_flight.end_s)
        return True

    async def _hold(self, call: PlannedCall) -> Held | None:
        """Values that the rig cannot say clearly reach no agent, and are drawn again."""
        key, settings = key_of(call.case), self._desk.settings
        held = await self._converse(call, key)
        for _ in range(_MOST_DRAWS - 1):
            if not (held and held.conversation.fault and held.conversation.fault.read_back_failed):
                break
            if key.part == "first":
                self._draw = draw_pair(self._kind, settings)
            else:
                second = draw_second(self._kind, self._draw.first, settings)
                self._draw = self._draw.model_copy(update={"second": second})
            held = await self._converse(call, key)
        if held:
            self._held[call.id] = held
        return held

    async def _converse(self, call: PlannedCall, key: ConflictKey) -> Held | None:
        case = drawn_case(call.case, key, self._draw, self._desk.settings.wording)
        talking = _Place(self._desk.talking)

        async def before_turn(index: int) -> None:
            if asks_the_question(key) and index == len(case.steps) - 1:
                talking.give_up()
                await self._await_detection(time.time())
            await talking.take()

        try:
            pacing = before_turn if key.channel == "text" else None
            return await self._desk.switchboard.hold(call, drawn=case, before_turn=pacing)
        finally:
            talking.give_up()

    async def _await_detection(self, settled_at: float) -> None:
        self._dialling.give_up()
        self._watched = True
        await self._watch.after_second(self._draw, settled_at, proves_the_check=self._kind == "preflight")

    async def _observed(self) -> ConflictObserved:
        watch, redone = self._watch, None
        failure = watch.failure
        if self._first.id in self._held and self._first.id not in self._missing:
            first = await self._read(self._first)
            shown = next(each for each in settling_exchanges(first) if each.step.role == "probe").evidence("", "")
            redone = Redone(said=shown.said, heard=shown.heard, unsettled=self._unsettled(first))
        if self._kind == "preflight":
            for call in (self._first, self._second):
                if call.id in self._held:
                    failure = failure or self._unsettled(await self._read(call))
        return ConflictObserved(
            suite="cross_call_conflict",
            draw=self._draw,
            landed=tuple(watch.landed),
            failure=failure,
            detected_ms=watch.detected_ms,
            redone=redone,
        )

    async def _read(self, call: PlannedCall) -> Call:
        return review(call.id, call.case, await self._desk.switchboard.read(self._held[call.id]))

    def _unsettled(self, call: Call) -> str | None:
        return unsettled(call, self._draw, self._watch.landed, self._desk.settings)
