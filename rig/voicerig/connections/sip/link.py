"""A call over SIP.

The stack makes its `Call` only after an await, and so misses a fast answer. This link listens from before it dials,
and keeps the call's state itself.
"""

import asyncio
import errno
import os
from contextlib import suppress

from baresip.call import Call
from baresip.errors import BaresipError, split_status
from baresip.events import Event, StackEvent
from baresip.stats import CallStats

from voicerig.audio.pcm import Samples
from voicerig.connections.sip.health import overflow, overload, reports_on_our_audio
from voicerig.connections.sip.phone import GOODBYE_S, Phone, Ready
from voicerig.connections.sip.pump import Pump
from voicerig.connections.sip.refusals import no_common_codec, outage, refusal
from voicerig.connections.sip.trace import Message
from voicerig.connections.voice.link import Arrival, Ending, Inbox
from voicerig.errors import HopError

RATE = 16000
_KEYS = frozenset("0123456789*#ABCD")
_LONGEST_CORRECTION_S = 0.08  # the adapter reads only a little further than this behind the clock
_TRACE_LAG_S = 0.5


class SipLink:
    rate = RATE

    def __init__(self, phone: Phone) -> None:
        self.clock = phone.clock
        self.inbox = Inbox([], [], may_be_blocked=True)
        self._phone = phone
        self._ready: Ready | None = None
        self._dialling: asyncio.Task[None] | None = None
        self._hanging_up: asyncio.Task[None] | None = None
        self._tasks: list[asyncio.Task[None]] = []
        self._early: list[StackEvent | Message] = []
        self._call: Call | None = None
        self._pump: Pump | None = None
        self._call_id: str | None = None
        self._settled, self._described, self._over = asyncio.Event(), asyncio.Event(), asyncio.Event()
        self._keypad = asyncio.Lock()
        self._answered = self._responded = self._encrypted = self._takes_keys = False
        self._close_reason: str | None = None
        self._redirect: str | None = None
        self._media_port: int | None = None
        self._codecs_used: set[str] = set()

    async def connect(self) -> None:
        self._ready = await self._phone.ready()
        self._ready.runtime.subscribe(self._on_news)
        self._ready.trace.listeners.append(self._on_news)
        self._dialling = asyncio.create_task(self._dial(self._ready))
        await asyncio.shield(self._dialling)
        await _within(self._phone.connect_s, self._settled)
        if not self._answered:
            reason = self._close_reason
            await self.close()
            status, _ = split_status(reason or "")
            cause = None if self._responded and not status else outage(status)
            raise HopError("connected", await self._why_unanswered(reason), cause)
        await _within(_TRACE_LAG_S, self._described)
        if self._phone.settings.srtp == "required" and not self._encrypted:
            await self.close()
            raise HopError("connected", "the agent answered without SRTP. Enable it there, or change sip.srtp")
        if self._described.is_set() and not self.inbox.codec:
            await self.close()
            raise HopError("connected", no_common_codec(self._phone.settings))

    async def send(self, frame: Samples) -> None:
        if self._pump:
            self._pump.write(frame)

    async def press(self, key: str) -> bool:
        if not self._call or not self._takes_keys or key.upper() not in _KEYS:
            return False
        self._tasks.append(asyncio.create_task(self._hold_key(self._call, key)))
        return True

    async def close(self) -> None:
        await asyncio.shield(self._hang_up_once())

    async def _dial(self, ready: Ready) -> None:
        route = self._phone.route
        try:
            self._call = await ready.agent.dial(route.callee.uri(route.transport), self._phone.headers)
        except BaresipError as error:
            self._close_reason = str(error)
            self._settled.set()
            return
        self._pump = Pump(self._call.audio, RATE)
        self._tasks.append(asyncio.create_task(self._phone.poller.run(self._pump, self._on_audio)))
        early, self._early = self._early, []
        for news in sorted(early, key=lambda each: isinstance(each, Message)):  # an event gives the Call-ID
            self._on_news(news)

    async def _hold_key(self, call: Call, key: str) -> None:
        async with self._keypad:
            with suppress(BaresipError):  # the call has ended
                await call.send_dtmf(key)
            await asyncio.sleep(0.08)  # for the end of the event, which is sent three times

    def _hang_up_once(self) -> asyncio.Task[None]:
        self._hanging_up = self._hanging_up or self._phone.finish(self._hang_up())
        return self._hanging_up

    async def _hang_up(self) -> None:
        if not self._dialling:
            return
        await self._dialling
        if self._pump:
            for arrival in self._pump.read():
                self._on_audio(arrival)
        for task in self._tasks:
            task.cancel()
        if self._call and self._close_reason is None:
            self._check_socket()
            with suppress(BaresipError):  # the agent hung up at the same moment
                await self._call.hangup()
        else:
            self._over.set()
        self._phone.finish(self._stop_listening())

    async def _stop_listening(self) -> None:
        if self._responded or self._answered:
            await _within(GOODBYE_S, self._over)
        if self._ready:
            self._ready.runtime.unsubscribe(self._on_news)
            self._ready.trace.listeners.remove(self._on_news)

    def _check_socket(self) -> None:
        if self._media_port and not self.inbox.overload:
            self.inbox.overload = overflow(self._media_port)

    def _on_audio(self, arrival: Arrival) -> None:
        # The adapter times our speech before its wait for the wire. Moving the agent's as far keeps the gap true.
        delay_s = min(self._pump.send_delay_s, _LONGEST_CORRECTION_S) if self._pump else 0
        self.inbox.audio.append(arrival._replace(at_s=arrival.at_s - delay_s))

    def _on_news(self, news: StackEvent | Message) -> None:
        if self._call is None:
            self._early.append(news)
        elif isinstance(news, Message):
            if news.call_id == self._call_id and news.received:
                self._on_message(news)
            elif news.call_id == self._call_id:
                self._media_port = news.media_port or self._media_port
        elif news.call == self._call.handle:
            self._call_id = self._call_id or news.call_id
            self._on_event(news)

    def _on_message(self, message: Message) -> None:
        self._responded = True
        final = (message.status or 0) >= 200 and message.status not in (401, 407)
        if final and (message.method == "BYE" or message.status == 487):
            self._over.set()
        if message.media_port is not None and message.method != "OPTIONS":
            if codec := next((name for name in message.formats if name in self._phone.settings.codecs), None):
                self.inbox.codec = codec
                self._codecs_used.add(codec)
                self._takes_keys = "telephone-event" in message.formats
            self._described.set()

    def _on_event(self, event: StackEvent) -> None:
        text = event.text or ""
        if event.stats and self._pump:
            stats = CallStats._from_payload(event.stats)
            self.inbox.reaches_agent |= reports_on_our_audio(stats)
            self.inbox.overload = self.inbox.overload or overload(stats, self._pump, "opus" in self._codecs_used)
        match event.event:
            case Event.CALL_ESTABLISHED:
                self._answered = True
                self._settled.set()
            case Event.CALL_RTCP:
                self._check_socket()
            case Event.CALL_MENC:
                self._encrypted = True
            case Event.CALL_HOLD | Event.CALL_RESUME:
                self.inbox.on_hold = event.event is Event.CALL_HOLD
            case Event.CALL_REDIRECT:
                self._redirect = self._phone.quoted(text.partition(",")[2])
            case Event.CALL_TRANSFER:
                self.inbox.transfer_to = self._phone.quoted(text.rpartition("<")[2].partition(">")[0].partition("?")[0])
                self.inbox.ending = self.inbox.ending or Ending(True, "the agent transferred the call")
                self._hang_up_once()
            case Event.CALL_CLOSED:
                self._close_reason = text
                self._settled.set()
                if not self._hanging_up:
                    by_bye = text.startswith(os.strerror(errno.ECONNRESET))  # the stack's word for a BYE
                    self.inbox.ending = Ending(by_bye, f"the SIP call broke ({self._phone.quoted(text)})")

    async def _why_unanswered(self, reason: str | None) -> str:
        phone = self._phone
        if reason is None and self._responded:
            return (
                f"no answer: the call rang for {phone.connect_s:g} s. "
                "Check that the agent picks up, or raise timing.connect_s"
            )
        status, _ = split_status(reason or "")
        answer = phone.quoted(reason or "")
        if status:
            return refusal(status, f"{answer}, to {self._redirect}" if self._redirect else answer, phone.settings)
        if "codec" in answer.lower() or (self._described.is_set() and not self.inbox.codec):
            return no_common_codec(phone.settings)
        if not self._responded and (obstacle := await phone.route.obstacle(GOODBYE_S)):
            return obstacle
        if reason is None or reason.startswith(os.strerror(errno.ETIMEDOUT)):
            return f"nothing answered at {phone.route}. Check that the agent is running, its port, and any firewall"
        return f"the call to {phone.route} failed ({answer}). Check the address and the transport"


async def _within(seconds: float, event: asyncio.Event) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
