"""Holds one conversation."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Protocol

from voicerig.audio.wav import wav_bytes
from voicerig.callers.caller import Order, caller_for
from voicerig.capture.dialogue import Dialogue, require_intact
from voicerig.capture.ears import Ears
from voicerig.capture.switchboard import BeforeTurn
from voicerig.connections.adapter import Adapter, Prompt
from voicerig.errors import HopError
from voicerig.model.plan import SCRIPT, PlannedStep
from voicerig.model.record import Conversation, Fault, Span
from voicerig.prepare.prepare import Preparer

MOST_TURNS = 100
MOST_ATTEMPTS = 3
"""At work that is lost with its worker."""


class Dialler(Protocol):
    """Holds calls: in this process, or in others."""

    async def ready(self) -> None:
        """Waits until there is somewhere to hold a call."""

    async def dial(
        self, order: Order, keep: Callable[[bytes], str], before_turn: BeforeTurn | None = None
    ) -> Conversation | None:
        """Dials at most once. None if the call was lost with the worker that held it."""

    async def close(self) -> None:
        """On the loop that placed the calls."""


class LocalDialler:
    def __init__(self, adapter: Adapter, preparer: Preparer | None) -> None:
        self._adapter = adapter
        self._preparer = preparer

    async def ready(self) -> None:
        """It always is."""

    async def dial(
        self, order: Order, keep: Callable[[bytes], str], before_turn: BeforeTurn | None = None
    ) -> Conversation:
        return await capture(self._adapter, order, keep, self._preparer, before_turn)

    async def close(self) -> None:
        await self._adapter.close()


async def capture(
    adapter: Adapter,
    order: Order,
    keep: Callable[[bytes], str],
    preparer: Preparer | None = None,
    before_turn: BeforeTurn | None = None,
) -> Conversation:
    """Sends what the caller chooses, what its part plans, and nothing else. `keep` always gets the audio."""
    session, prompts, max_s = adapter.session(), order.prompts, order.max_s
    finished, lingering = 0, False
    fault: Fault | None = None
    in_flight: Span | None = None

    async def render(step: PlannedStep) -> Prompt:
        assert order.part, "only a case can name a caller who chooses"
        if preparer is None:
            return Prompt.unspoken(step, order.part.case.language)
        prompt = await preparer.in_memory(keep, order.part.secrets).prompt(step, order.part.case)
        require_intact(prompt)
        return prompt

    ears = Ears(preparer.listening if preparer else None, order.stakes)
    case = order.part.case if order.part else order.stakes and order.stakes.case
    caller, dialogue = caller_for(order), Dialogue(session, order.part, render, ears, case.steps if case else ())
    turns = dialogue.turns

    async def next_prompt() -> Prompt | None:
        chosen = None if dialogue.is_stuck else await caller.next(session.words)
        if not isinstance(chosen, PlannedStep):
            return chosen
        dialogue.steps[len(turns) :] = [chosen]
        return await render(chosen)

    try:
        async with asyncio.timeout(max_s) as cap:
            await dialogue.open(prompts[0] if prompts else None, preparer.live_line if preparer else None)
            began_s = time.time()
            while len(turns) < MOST_TURNS and (prompt := await session.wait(next_prompt())):
                if turns and any(heard and heard.capped for heard in (turns[-1].overlap, turns[-1].reply)):
                    raise HopError(
                        "probe_delivered", f"the agent never stopped talking, so turn {len(turns) + 1} was not sent"
                    )
                if before_turn:
                    await _off_the_clock(before_turn(len(turns)), cap)
                await dialogue.take_turn(prompt, next(iter(prompts[len(turns) + 1 :]), None))
                finished += 1
                in_flight = Span(start_s=round(began_s, 4), end_s=round(time.time(), 4))
            lingering = True
            await dialogue.linger()
    except TimeoutError:
        message = (
            f"the rig hung up at the cap of {max_s} s for this call (--max-call-seconds, or what --max-minutes left)"
        )
        fault = Fault(hop="reply_captured", message=message, turn=_spoiled(finished, lingering))
    except HopError as error:
        fault = Fault(hop=error.hop, message=str(error), turn=_spoiled(finished, lingering), cause=error.cause)
    finally:
        closing = await session.close()
        audio = await asyncio.to_thread(keep, wav_bytes(*closing.recording)) if closing.recording else None
    held_as = (
        order.part.case
        if order.part and (order.part.case.played_by != SCRIPT or order.part.case.steps != tuple(dialogue.steps))
        else None
    )
    return Conversation(
        id=order.call_id,
        held_as=held_as and held_as.model_copy(update={"steps": tuple(dialogue.steps)}),
        greeting=dialogue.greeting,
        opening=tuple(dialogue.opening),
        turns=tuple(turns),
        fault=fault if fault and not fault.turn else closing.fault or fault,
        hung_up_by=closing.hung_up_by,
        transferred_to=closing.transferred_to,
        codec=closing.codec,
        reached_agent=closing.reached_agent,
        audio=audio,
        seconds=round(closing.recording[0].seconds, 2) if closing.recording else None,
        in_flight=in_flight,
        send_lag_ms=closing.send_lag_ms,
    )


def _spoiled(finished: int, lingering: bool) -> int:
    """The first turn that a fault spoils. The last one is not over until the caller may hang up."""
    return max(finished - lingering, 0)


async def _off_the_clock(wait: Awaitable[None], cap: asyncio.Timeout) -> None:
    """A text conversation that lies idle uses none of its time."""
    clock, ends = asyncio.get_running_loop().time, cap.when()
    paused = clock()
    cap.reschedule(None)
    await wait
    cap.reschedule(ends and ends + clock() - paused)
