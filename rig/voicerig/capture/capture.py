"""Holds one conversation."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from itertools import zip_longest
from typing import Protocol

from voicerig.audio.wav import wav_bytes
from voicerig.capture.dialogue import Caller, Part
from voicerig.capture.switchboard import BeforeTurn
from voicerig.connections.adapter import Adapter, LineMaker, Prompt
from voicerig.errors import HopError
from voicerig.model.record import Conversation, Fault, Span

MOST_ATTEMPTS = 3
"""At work that is lost with its worker."""


class Dialler(Protocol):
    """Holds calls: in this process, or in others."""

    async def ready(self) -> None:
        """Waits until there is somewhere to hold a call."""

    async def dial(
        self,
        call_id: str,
        prompts: list[Prompt],
        keep: Callable[[bytes], str],
        max_s: int,
        before_turn: BeforeTurn | None,
        part: Part | None,
    ) -> Conversation | None:
        """Dials at most once. None if the call was lost with the worker that held it."""

    async def close(self) -> None:
        """On the loop that placed the calls."""


class LocalDialler:
    def __init__(self, adapter: Adapter, line: LineMaker | None) -> None:
        self._adapter = adapter
        self._line = line

    async def ready(self) -> None:
        """It always is."""

    async def dial(
        self,
        call_id: str,
        prompts: list[Prompt],
        keep: Callable[[bytes], str],
        max_s: int,
        before_turn: BeforeTurn | None,
        part: Part | None,
    ) -> Conversation:
        return await capture(self._adapter, call_id, prompts, keep, self._line, max_s, before_turn, part)

    async def close(self) -> None:
        await self._adapter.close()


async def capture(
    adapter: Adapter,
    conversation_id: str,
    prompts: Sequence[Prompt],
    keep: Callable[[bytes], str],
    line: LineMaker | None = None,
    max_s: int | None = None,
    before_turn: BeforeTurn | None = None,
    part: Part | None = None,
) -> Conversation:
    """Sends the prompts, what `part` plans, and nothing else. `keep` stores the recording, however the call ends."""
    session = adapter.session()
    caller = Caller(session, part)
    turns = caller.turns
    finished = 0
    fault: Fault | None = None
    in_flight: Span | None = None
    try:
        async with asyncio.timeout(max_s) as cap:
            await caller.open(prompts[0] if prompts else None, line)
            began_s = time.time()
            for prompt, following in zip_longest(prompts, prompts[1:]):
                if turns and any(heard and heard.capped for heard in (turns[-1].overlap, turns[-1].reply)):
                    raise HopError(
                        "probe_delivered", f"the agent never stopped talking, so turn {len(turns) + 1} was not sent"
                    )
                if before_turn:
                    await _off_the_clock(before_turn(len(turns)), cap)
                await caller.take_turn(prompt, following)
                finished += 1
                in_flight = Span(start_s=round(began_s, 4), end_s=round(time.time(), 4))
    except TimeoutError:
        message = (
            f"the rig hung up at the cap of {max_s} s for this call (--max-call-seconds, or what --max-minutes left)"
        )
        fault = Fault(hop="reply_captured", message=message, turn=finished)
    except HopError as error:
        fault = Fault(hop=error.hop, message=str(error), turn=finished, cause=error.cause)
    finally:
        closing = await session.close()
        audio = await asyncio.to_thread(keep, wav_bytes(*closing.recording)) if closing.recording else None
    return Conversation(
        id=conversation_id,
        greeting=caller.greeting,
        opening=tuple(caller.opening),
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


async def _off_the_clock(wait: Awaitable[None], cap: asyncio.Timeout) -> None:
    """A text conversation that lies idle uses none of its time."""
    clock, ends = asyncio.get_running_loop().time, cap.when()
    paused = clock()
    cap.reschedule(None)
    await wait
    cap.reschedule(ends and ends + clock() - paused)
