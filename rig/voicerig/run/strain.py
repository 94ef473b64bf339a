"""Keeps the load that `--concurrency auto` chose out of the verdicts.

A call that goes wrong beside others is invalid, unless it goes wrong in the same way alone. The second call is only a
witness: were it to stand in for the first, a fault that comes and goes would be retried into a pass.
"""

import asyncio
import time
from dataclasses import replace
from typing import Literal, NamedTuple

from voicerig.capture.pace import AutoPace, Crowd
from voicerig.capture.switchboard import Held
from voicerig.capture.unreached import never_reached
from voicerig.model.plan import PlannedCall
from voicerig.model.record import Fault
from voicerig.run.switchboard import RunSwitchboard
from voicerig.scoring.checking.checks import slowest_ms
from voicerig.scoring.engagement import did_as_expected, is_engaged
from voicerig.scoring.exchanges import review, short

REST_S = 5.0
"""An overloaded agent may go on refusing for a while after the load has gone."""


class Trouble(NamedTuple):
    """Something that an overloaded agent does."""

    kind: Literal["late", "no_answer", "broken"]
    what: str
    turn: int


def _trouble_in(held: Held) -> Trouble | None:
    """Until it is read, only in its timing and its connection."""
    conversation = held.read or held.conversation
    call, fault = review(conversation.id, held.case, conversation), conversation.fault
    for each in call.exchanges:
        if each.turn is None or not each.delivered:
            break
        budget_ms = each.step.expect.within_ms
        if budget_ms and (took_ms := slowest_ms(each.turn)) > budget_ms:
            return Trouble("late", f"a reply began after {took_ms} ms, over its budget of {budget_ms} ms", each.index)
        if each.step.silence_s or call.ending_at(each)[0] or did_as_expected(each, call):
            continue
        if each.reading.outcome == "no_reply":
            return Trouble("no_answer", "the agent gave no reply", each.index)
        if each.as_read.empty or not is_engaged(each.as_read):
            said = held.secrets.masked(each.heard) if held.secrets else each.heard  # half a secret is not recognised
            return Trouble("no_answer", f'the agent said "{short(said)}"', each.index)
    if fault and not (fault.no_voice or fault.read_back_failed or conversation.transferred_to):
        return Trouble("broken", fault.message.rstrip("."), fault.turn)
    return None


class StrainCheck:
    def __init__(self, switchboard: RunSwitchboard, pace: AutoPace, reads_at_once: int, *, spoken: bool) -> None:
        self._switchboard = switchboard
        self._pace = pace
        self._reading = asyncio.Semaphore(reads_at_once)
        self._spoken = spoken
        self._rested_s = 0.0

    async def hold(self, call: PlannedCall) -> Held | None:
        """None when a cap is reached."""
        async with self._pace.slot() as began_with:
            with self._pace.counted() as crowd:
                held = await self._switchboard.hold(call)
            if held is None:
                return None
            if crowd.size > 1:
                self._rested_s = time.monotonic() + REST_S
            # Text calls would outrun their reading, and many could go wrong before the first was noticed.
            trouble = _trouble_in(held) if self._spoken else await self._trouble(held)
            self._pace.note(held.conversation, held.case, began_with, went_wrong=trouble is not None)
        if crowd.size == 1:
            return held
        if self._spoken and trouble is None:
            trouble = await self._trouble(held)
        if trouble is None:
            return held
        try:
            return await self._checked(call, held, trouble, crowd)
        except asyncio.CancelledError:
            self._switchboard.keep(_in_doubt(held, trouble, crowd))  # or --resume would give it a second chance
            raise

    async def _trouble(self, held: Held) -> Trouble | None:
        async with self._reading:
            await self._switchboard.read(held)
        return _trouble_in(held)

    async def _checked(self, call: PlannedCall, first: Held, trouble: Trouble, crowd: Crowd) -> Held:
        async with self._pace.slot(alone=True):
            second = None
            if self._switchboard.may_place_again(call, first.conversation):
                await asyncio.sleep(self._rested_s - time.monotonic())
                second = await self._switchboard.hold(call)
            again = await self._trouble(second) if second else None
            recurs = again is not None and again.kind == trouble.kind
            if not recurs:
                self._pace.stay_below(crowd)
        if never_reached(first.conversation):
            return second or first
        return first if recurs else _in_doubt(first, trouble, crowd, repeated=second is not None)


def _in_doubt(held: Held, trouble: Trouble, crowd: Crowd, *, repeated: bool = False) -> Held:
    doubt = (
        "that did not happen alone, so the cause is the load, or comes and goes"
        if repeated
        else "the call was not repeated, so the load may be to blame"
    )
    message = f"with {crowd.size} calls at once, {trouble.what}; {doubt}. Rerun it with --concurrency 1"
    own = held.conversation.fault if trouble.kind == "broken" else None
    fault = own or Fault(hop="reply_captured", message=message, turn=trouble.turn)
    spoiled = {"fault": fault.model_copy(update={"message": message})}
    read = held.read and held.read.model_copy(update=spoiled)
    return replace(held, conversation=held.conversation.model_copy(update=spoiled), read=read)
