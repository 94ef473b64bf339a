"""Keeps the load that `--concurrency auto` chose out of the verdicts.

A call that goes wrong beside others is placed again alone, and the second call is the one that is stored. If that one
goes well, the cause was the load or a fault that comes and goes. The rig cannot tell which, so it earns no pass.
"""

import asyncio
from typing import NamedTuple

from voicerig.capture.pace import AutoPace, Crowd
from voicerig.capture.switchboard import Held
from voicerig.capture.unreached import never_reached
from voicerig.model.plan import PlannedCall
from voicerig.model.record import Fault
from voicerig.run.switchboard import RunSwitchboard
from voicerig.scoring.checking.checks import slowest_ms
from voicerig.scoring.engagement import did_as_expected
from voicerig.scoring.exchanges import review, short


class Trouble(NamedTuple):
    """Something that an overloaded agent does."""

    what: str
    turn: int
    is_refusal: bool = False
    """The agent turned the request away unread, which is no evidence against it."""


def _trouble_in(held: Held) -> Trouble | None:
    """Until it is read, only in its timing and its connection."""
    conversation = held.read or held.conversation
    call, fault = review(conversation.id, held.case, conversation), conversation.fault
    for each in call.exchanges:
        if each.turn is None or not each.delivered:
            break
        budget_ms = each.step.expect.within_ms
        if budget_ms and (took_ms := slowest_ms(each.turn)) > budget_ms:
            return Trouble(f"a reply began after {took_ms} ms, over its budget of {budget_ms} ms", each.index)
        if each.as_read.empty == "error" and not did_as_expected(each, call):
            said = held.secrets.masked(each.heard) if held.secrets else each.heard  # half a secret is not recognised
            return Trouble(f'the agent said "{short(said)}"', each.index)
        is_owed = not (each.step.silence_s or call.ending_at(each)[0] or did_as_expected(each, call))
        if each.reading.outcome == "no_reply" and is_owed:
            return Trouble("the agent gave no reply", each.index)
    if fault and not (fault.no_voice or fault.read_back_failed or conversation.transferred_to):
        is_refusal = never_reached(conversation) or fault.cause == "turned_away"
        return Trouble(fault.message.rstrip("."), fault.turn, is_refusal)
    return None


class StrainCheck:
    def __init__(self, switchboard: RunSwitchboard, pace: AutoPace, reads_at_once: int, *, spoken: bool) -> None:
        self._switchboard = switchboard
        self._pace = pace
        self._reading = asyncio.Semaphore(reads_at_once)
        self._spoken = spoken

    async def hold(self, call: PlannedCall) -> Held | None:
        """None when a cap is reached."""
        async with self._pace.slot() as began_with:
            with self._pace.counted() as crowd:
                held = await self._switchboard.hold(call)
            if held is None:
                return None
            # Text calls would outrun their reading, and many could go wrong before the first was noticed.
            trouble = _trouble_in(held) if self._spoken else await self._trouble(held)
            self._pace.note(held.conversation, held.case, began_with, went_wrong=trouble is not None)
        if crowd.size > 1 and (trouble := trouble or await self._trouble(held)):
            return await self._checked(call, held, trouble, crowd)
        return held

    async def _trouble(self, held: Held) -> Trouble | None:
        async with self._reading:
            await self._switchboard.read(held)
        return _trouble_in(held)

    async def _checked(self, call: PlannedCall, first: Held, trouble: Trouble, crowd: Crowd) -> Held:
        seen = f"with {crowd.size} calls at once, {trouble.what}"
        if self._switchboard.may_place_again(call, first.conversation):
            async with self._pace.slot(alone=True):
                if second := await self._switchboard.hold(call):
                    if await self._trouble(second):
                        return second
                    self._pace.stay_below(crowd)
                    return second if trouble.is_refusal else _marked(second, went_wrong_in_a_crowd=seen)
        self._pace.stay_below(crowd)
        if (fault := first.conversation.fault) and fault.turn <= trouble.turn:
            return first
        message = f"{seen}. The call was not repeated, so the load may be to blame. Rerun it with --concurrency 1"
        return _marked(first, fault=Fault(hop="reply_captured", message=message, turn=trouble.turn))


def _marked(held: Held, **fields: object) -> Held:
    held.conversation = held.conversation.model_copy(update=fields)
    held.read = held.read and held.read.model_copy(update=fields)
    return held
