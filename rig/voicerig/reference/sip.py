"""The reference agent on SIP."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import replace

from baresip.call import Call, CallState
from baresip.config import Account
from baresip.errors import BaresipError
from baresip.ua import UserAgent

from voicerig.connections.sip.pump import Pump
from voicerig.connections.sip.stack import stack_codecs, start_stack
from voicerig.reference.office import Office
from voicerig.reference.ports import HOST, SipPort
from voicerig.reference.voice import vad
from voicerig.reference.voice.conversation import Conversation
from voicerig.reference.voice.live import MAX_CALLS, think_in_thread, ticks
from voicerig.reference.voice.playback import Playback

_GREETING_DELAY_S = 0.3
_BYE_S = 0.2
_log = logging.getLogger(__name__)


@asynccontextmanager
async def answering_sip(port: SipPort, office: Office) -> AsyncIterator[None]:
    """Answers every user part, over UDP and TCP, and hangs up its calls on the way out."""
    calls: set[asyncio.Task[None]] = set()

    def take(call: Call) -> None:
        task = asyncio.create_task(_hold_call(call, office) if len(calls) < MAX_CALLS else _turn_away(call))
        calls.add(task)
        task.add_done_callback(forget)

    def forget(task: asyncio.Task[None]) -> None:
        calls.discard(task)
        if not task.cancelled() and (error := task.exception()):
            _log.error("reference agent: %s", error)

    port.release()
    runtime = await start_stack(HOST, {"sip_listen": f"{HOST}:{port.number}", "sip_transports": "udp,tcp"})
    try:
        account = Account(
            "agent", HOST, "", reg_interval=0, audio_codecs=stack_codecs(), extra_params=("catchall=yes",)
        )
        for each in (account, replace(account, transport="tcp")):  # an account answers on its own transport only
            (await UserAgent.create(runtime, each)).on_incoming(take)
        yield
    finally:
        for task in calls:
            task.cancel()
        if calls:
            await asyncio.wait(calls)
            await asyncio.sleep(_BYE_S)  # for the callers to acknowledge
        await runtime.close()


async def _turn_away(call: Call) -> None:
    with suppress(BaresipError):  # the caller has given up already
        await call.reject()


async def _hold_call(call: Call, office: Office) -> None:
    try:
        with suppress(BaresipError):  # the caller gave up, or shares no codec, and the stack has told it so
            await call.answer()
            await call.wait_established()
            with office.attending():
                await _converse(call, office)
    finally:
        with suppress(BaresipError):
            await call.hangup()


async def _converse(call: Call, office: Office) -> None:
    playback, pump = Playback(), Pump(call.audio, vad.RATE)
    conversation = Conversation(playback, think_in_thread, office)
    call.on_dtmf(lambda event: conversation.press(event.digit, time.monotonic()))
    greeting_s = time.monotonic() + _GREETING_DELAY_S
    async for now_s in ticks(conversation):
        if playback.hung_up or call.state is CallState.CLOSED:
            return
        if now_s >= greeting_s:
            conversation.greet()
        for arrival in pump.read():
            conversation.hear(arrival.samples, now_s)
        conversation.advance(now_s)
        pump.write(playback.next_frame())
