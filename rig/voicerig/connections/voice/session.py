"""Turn-taking over any audio link."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Sequence

from voicerig.audio.keypad import KEY_TONE_S, key_tone
from voicerig.audio.pcm import FRAME_S
from voicerig.audio.turn_end import (
    Listening,
    first_audio_s,
    listen_for_greeting,
    listen_for_more,
    listen_for_reply,
    listen_in_silence,
    talked_on_s,
)
from voicerig.connections.adapter import Closing, LineMaker, Prompt, Result, SpoiledTurn
from voicerig.connections.memory.link import VirtualClock
from voicerig.connections.voice.link import AudioLink
from voicerig.connections.voice.live import Ear, LiveWords
from voicerig.connections.voice.media import STARVED_S, Media
from voicerig.errors import HopError
from voicerig.model.probe import Capability
from voicerig.model.reading import Channel
from voicerig.model.record import Fault, Sound, Span, Turn, Utterance
from voicerig.model.target import Timing

VOICE_CAPABILITIES: frozenset[Capability] = frozenset({"voice", "keypad", "parallel"})

_BETWEEN_DECISIONS_S = 0.1
_LONGEST_STALL_S = 10.0
_OVERLOADED = "because this machine is overloaded. Lower --concurrency"
_NAT_HINT = "NAT or a firewall is the likely cause"

_Decide = Callable[[Sequence[Sound], float, Timing], Listening]


class VoiceAdapter:
    channel: Channel = "voice"

    def __init__(
        self,
        dial: Callable[[], AudioLink],
        timing: Timing,
        capabilities: frozenset[Capability] = VOICE_CAPABILITIES,
        release: Callable[[], Awaitable[None]] | None = None,
    ) -> None:
        self._release = release
        self._dial = dial
        self._timing = timing
        self.capabilities = capabilities

    def session(self) -> "VoiceSession":
        return VoiceSession(self._dial(), self._timing)

    async def close(self) -> None:
        if self._release:
            await self._release()


class VoiceSession:
    _media: Media

    def __init__(self, link: AudioLink, timing: Timing) -> None:
        self._link = link
        self._timing = timing
        self._connected = False
        self._turns = 0
        self._replied = False
        self._worst_lag_s = 0.0
        self._steps = 0
        self._sending = ""
        self._after_a_cue = timing.model_copy(update={"after_short_reply_s": 0})
        self._turn_end_s: float | None = None
        self.words = ""

    @property
    def now_s(self) -> float:
        return self._media.now_s

    async def open(
        self, following: Prompt | None = None, line: LineMaker | None = None, ear: Ear | None = None
    ) -> Utterance | None:
        effects = line(self._link.rate) if line else None
        await self._link.connect()
        self._media = Media(self._link, effects)
        self._connected = True
        answered_s = self._media.answered_s
        heard = await self._listen(
            0, lambda sounds, now_s, timing: listen_for_greeting(sounds, now_s, timing, answered_s), following, ear
        )
        self._link.inbox.notices.clear()
        self._link.inbox.tools.take()  # what it called to greet belongs to no turn
        return heard.reply

    async def listen_on(self, until_s: float, ear: Ear | None) -> Utterance | None:
        if self._link.inbox.ending or self.now_s >= until_s:
            return None
        from_s = self._media.detector.heard_until_s

        def decide(sounds: Sequence[Sound], now_s: float, timing: Timing) -> Listening:
            return listen_for_more(sounds, from_s, until_s, now_s, timing)

        heard = await self._listen(from_s, decide, None, ear)
        self._link.inbox.notices.clear()
        self._link.inbox.tools.take()
        return heard.reply

    async def exchange(self, prompt: Prompt, following: Prompt | None = None, ear: Ear | None = None) -> Turn:
        self._sending = "an answer or the preamble" if prompt.aside else f"turn {self._steps + 1}"
        cued_s = self._turn_end_s if prompt.aside else None
        if self._turns >= 2 and not self._media.detector.sounds and (fault := self._unproven_line()):
            raise HopError(fault.hop, fault.message, fault.cause)
        began_s = self._media.detector.heard_until_s
        self._take_lag()
        speech = await self._send(prompt)
        lag_s = self._take_lag()

        def decide(sounds: Sequence[Sound], now_s: float, timing: Timing) -> Listening:
            if speech:
                return listen_for_reply(sounds, speech.end_s, now_s, timing)
            return listen_in_silence(sounds, began_s, prompt.silence_s or 0, now_s, timing)

        heard = await self._listen(began_s, decide, following, ear)
        self._turns += 1
        self._steps += not prompt.aside
        self._replied = self._replied or (speech is not None and heard.reply is not None)
        turn = self._turn(prompt, speech, heard)
        if speech and cued_s is not None:
            turn = turn.model_copy(update={"answered_after_ms": round(1000 * (speech.start_s - cued_s))})
        self._link.inbox.notices.clear()
        if speech and heard.reply and any(not sound.tone for sound in heard.reply.sounds):
            self._link.inbox.error = None  # it got over it
        if cause := self._spoiler(heard, lag_s, reply_due=speech is not None):
            raise SpoiledTurn(cause, turn)
        return turn

    async def wait(self, work: Coroutine[None, None, Result]) -> Result:
        if isinstance(self._link.clock, VirtualClock):  # it stands still meanwhile
            return await work
        task = asyncio.ensure_future(work)
        try:
            await asyncio.sleep(0)  # a script has its answer at once
            while not task.done():
                await self._media.tick()
            return task.result()
        finally:
            task.cancel()

    async def close(self) -> Closing:
        inbox = self._link.inbox
        ending = inbox.ending
        await self._link.close()
        if not self._connected:
            return Closing(transferred_to=inbox.transfer_to)
        self._take_lag()
        fault = self._unproven_line() if ending is None or not self._media.detector.sounds else None
        return Closing(
            recording=self._media.recording(),
            hung_up_by="rig" if ending is None or inbox.transfer_to else "agent" if ending.by_agent else None,
            transferred_to=inbox.transfer_to,
            codec=inbox.codec,
            reached_agent=inbox.reaches_agent,
            send_lag_ms=round(self._worst_lag_s * 1000),
            fault=Fault(hop="reply_captured", message=f"{inbox.overload}, {_OVERLOADED}") if inbox.overload else fault,
        )

    async def _send(self, prompt: Prompt) -> Span | None:
        """When the caller was heard. None for a turn of silence."""
        if prompt.silence_s and not self._link.inbox.ending:
            return None
        self._require_the_line()
        return await (self._press(prompt.press) if prompt.press else self._speak(prompt))

    async def _speak(self, prompt: Prompt) -> Span:
        assert prompt.audio and prompt.voiced, "voice prompts are rendered before dialling"
        start_s = self._media.now_s
        speech = Span(start_s=round(start_s + prompt.voiced.start_s, 3), end_s=round(start_s + prompt.voiced.end_s, 3))
        for frame in prompt.audio.resampled(self._link.rate).frames():
            if self._link.inbox.ending and self._media.now_s > speech.end_s:
                break
            self._require_the_line()
            await self._media.tick(frame)
        return speech

    async def _press(self, keys: str) -> Span:
        start_s = end_s = self._media.now_s
        for key in keys:
            self._require_the_line()
            end_s = self._media.now_s + KEY_TONE_S
            signalled = await self._link.press(key)
            for frame in key_tone(key, self._link.rate).frames():
                await self._media.tick(None if signalled else frame)
        return Span(start_s=round(start_s, 3), end_s=round(end_s, 3))

    def _require_the_line(self) -> None:
        if self._link.inbox.ending:
            what = f"{self._how_it_ended()} before {self._sending} was sent"
            raise self._reported(what) or HopError("probe_delivered", what)

    async def _listen(self, from_s: float, decide: _Decide, following: Prompt | None, ear: Ear | None) -> Listening:
        self.words, self._turn_end_s = "", None
        if ear is None:
            return await self._hear_out(from_s, decide, following, None)
        live = LiveWords(ear, self._media.playout.between, waits=isinstance(self._link.clock, VirtualClock))
        try:
            heard = await self._hear_out(from_s, decide, following, live)
        finally:
            live.close()
        if heard.reply and not heard.reply.interrupted and not self._link.inbox.ending:
            self.words = live.text
        return heard

    async def _hear_out(
        self, from_s: float, decide: _Decide, following: Prompt | None, live: LiveWords | None
    ) -> Listening:
        held_s = float("-inf")
        while True:
            if ended := self._link.inbox.ending is not None:
                self._media.drain()
            detector = self._media.detector
            sounds = [
                sound if sound.start_s >= from_s else sound.model_copy(update={"start_s": round(from_s, 3)})
                for sound in detector.sounds
                if sound.end_s > from_s
            ]
            heard = decide(sounds, detector.heard_until_s, self._timing)
            if live and not ended:
                heard = await self._with_words(live, heard, decide(sounds, detector.heard_until_s, self._after_a_cue))
            held_s = self._media.now_s if self._link.inbox.on_hold else held_s
            just_held = self._media.now_s - held_s < self._timing.after_short_reply_s
            if ended or (heard.finished and not self._media.recovering and not just_held):
                return heard
            if heard.reply and await self._time_to_interrupt(heard.reply, following):
                return Listening(heard.overlap, heard.reply.model_copy(update={"interrupted": True}), finished=True)
            if held_s - from_s > self._timing.reply_s + self._timing.max_reply_s:
                raise HopError("reply_captured", "the agent left the call on hold. Raise timing.max_reply_s to wait")
            if self._media.lag_s > _LONGEST_STALL_S:  # a rig that never catches up would listen for ever
                raise HopError("reply_captured", f"the rig fell {self._media.lag_s:.0f} s behind, {_OVERLOADED}")
            await self._idle_until(self._media.now_s + _BETWEEN_DECISIONS_S)

    async def _with_words(self, live: LiveWords, heard: Listening, if_cued: Listening) -> Listening:
        """A reply is not over until its words are known, and a cue is spared the wait after a short reply."""
        self._turn_end_s = (self._turn_end_s or self.now_s) if if_cued.finished else None
        sounds = heard.reply.sounds if heard.reply else ()
        if heard.reply and heard.reply.capped:  # it may never pause, so what was heard so far must do
            sounds = live.as_first_capped(sounds)
        if not await live.follow(sounds, self._media.detector.heard_until_s, over=if_cued.finished):
            return Listening(heard.overlap, heard.reply, finished=False)
        return if_cued if live.is_cue else heard

    async def _time_to_interrupt(self, reply: Utterance, following: Prompt | None) -> bool:
        """If that time comes before the next decision, this waits for it."""
        if not (following and following.interrupt_after_s) or all(sound.tone for sound in reply.sounds):
            return False
        lead_in_s = following.voiced.start_s if following.voiced else 0
        due_s = first_audio_s(reply) + following.interrupt_after_s - lead_in_s
        if due_s > self._media.now_s + _BETWEEN_DECISIONS_S:
            return False
        await self._idle_until(due_s)
        return True

    async def _idle_until(self, until_s: float) -> None:
        while self._media.now_s < until_s - FRAME_S / 2 and self._link.inbox.ending is None:
            await self._media.tick()

    def _turn(self, prompt: Prompt, speech: Span | None, heard: Listening) -> Turn:
        latency_s = talked_s = None
        # A stall while the rig listened delays arrivals, and would be reported as a slow agent.
        if speech and self._media.lag_s < STARVED_S:
            route_s = self._link.inbox.route_delay_s
            latency_s = first_audio_s(heard.reply) - speech.end_s - route_s if heard.reply else None
            talked_s = talked_on_s(heard.overlap, speech.start_s + route_s) if prompt.interrupt_after_s else None
        return Turn(
            said=prompt.text,
            rendering=prompt.rendering,
            speech=speech,
            overlap=heard.overlap,
            reply=heard.reply,
            latency_ms=None if latency_s is None else round(1000 * latency_s),
            stopped_after_ms=None if talked_s is None else round(1000 * talked_s),
            agent_heard=self._noticed("agent_heard"),
            agent_text=self._noticed("agent_text"),
            tools=self._link.inbox.tools.take(),
        )

    def _spoiler(self, heard: Listening, lag_s: float, *, reply_due: bool) -> HopError | None:
        ending = self._link.inbox.ending
        if lag_s >= STARVED_S:
            message = f"the rig fell {lag_s * 1000:.0f} ms behind while speaking, {_OVERLOADED}"
            return HopError("probe_delivered", message)
        if reply_due and (reported := self._reported(f"no reply to {self._sending} came")):
            return reported
        if ending and not heard.finished and ((reply_due and heard.reply is None) or not ending.by_agent):
            return HopError("reply_captured", f"{self._how_it_ended()} before the reply to {self._sending} was over")
        return None

    def _reported(self, outcome: str) -> HopError | None:
        """The agent's own word for what went wrong, which is better than any guess."""
        if not (error := self._link.inbox.error):
            return None
        return HopError("reply_captured", f'the agent reported an error ("{error}"), and {outcome}', "agent_error")

    def _unproven_line(self) -> Fault | None:
        """Silence is the agent's own only on a line that has carried sound both ways."""
        if not self._turns or self._replied:
            return None
        if not self._media.detector.sounds and (reported := self._reported("made no sound")):
            return Fault(hop=reported.hop, message=str(reported), cause=reported.cause)
        if not self._media.playout.received_s:
            return Fault(
                hop="reply_captured",
                message=f"the call connected, but no audio arrived. {_NAT_HINT}, unless the agent is mute",
            )
        if not self._media.detector.sounds:
            message = "the call connected, but its audio was silent throughout. A mute agent or NAT is the likely cause"
            return Fault(hop="reply_captured", message=message)
        if not self._link.inbox.reaches_agent:
            message = f"one-way audio: the agent was heard, but nothing shows that it heard the rig. {_NAT_HINT}"
            return Fault(hop="probe_delivered", message=message)
        return None

    def _how_it_ended(self) -> str:
        ending = self._link.inbox.ending
        if self._link.inbox.transfer_to:
            return f"the agent transferred the call to {self._link.inbox.transfer_to}, and the rig hung up,"
        return ending.detail if ending and not ending.by_agent else "the agent hung up"

    def _noticed(self, kind: str) -> str | None:
        return " ".join(notice.text.strip() for notice in self._link.inbox.notices if notice.kind == kind) or None

    def _take_lag(self) -> float:
        lag_s, self._media.lag_s = self._media.lag_s, 0.0
        self._worst_lag_s = max(self._worst_lag_s, lag_s)
        return lag_s
