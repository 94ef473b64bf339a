"""Turn-taking over any audio link."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine

from voicerig.audio.activity import stops_abruptly
from voicerig.audio.keypad import KEY_TONE_S, key_tone
from voicerig.audio.patience import STAYING, Parting, wait_for_a_reply_s
from voicerig.audio.speech_chance import speech_model
from voicerig.audio.turn_end import Listening, Wait, first_speech_s, talked_on_s
from voicerig.connections.adapter import Closing, GaveWay, LineMaker, Prompt, Result, SpoiledTurn
from voicerig.connections.voice.faults import OVERLOADED, how_it_ended, reported, unproven_line
from voicerig.connections.voice.giving_way import GivingWay
from voicerig.connections.voice.link import AudioLink
from voicerig.connections.voice.listener import BETWEEN_DECISIONS_S, Listener
from voicerig.connections.voice.live import Ear
from voicerig.connections.voice.media import STARVED_S, Media
from voicerig.errors import HopError
from voicerig.model.probe import Capability
from voicerig.model.reading import Channel
from voicerig.model.record import Fault, Span, Turn, Utterance
from voicerig.model.target import Timing

VOICE_CAPABILITIES: frozenset[Capability] = frozenset({"voice", "keypad", "parallel"})

_MOST_FALSE_STARTS = 2
_FRAMES_A_DECISION = 5
_SLOWEST_STOP_S = 1.5


class VoiceAdapter:
    channel: Channel = "voice"

    def __init__(
        self,
        dial: Callable[[], AudioLink],
        timing: Timing,
        capabilities: frozenset[Capability] = VOICE_CAPABILITIES,
        release: Callable[[], Awaitable[None]] | None = None,
    ) -> None:
        speech_model()  # loading it in the first call would hold up the hearing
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
    _listener: Listener
    """For the agent's last turn."""

    def __init__(self, link: AudioLink, timing: Timing) -> None:
        self._link = link
        self._timing = timing
        self._connected = False
        self._turns = self._steps = self._false_starts = 0
        self._replied = False
        self._worst_lag_s = 0.0
        self._quickest_reply_s: float | None = None
        self._sending = ""
        self._sent: tuple[Prompt, Span | None] = (Prompt(""), None)
        """What the agent's last turn answers."""
        self._gave_way = False

    @property
    def now_s(self) -> float:
        return self._media.now_s

    @property
    def words(self) -> str:
        reply = self._listener.heard.reply
        return self._listener.understood.text if reply and not reply.interrupted and not self._link.inbox.ending else ""

    async def open(
        self, following: Prompt | None = None, line: LineMaker | None = None, ear: Ear | None = None
    ) -> Utterance | None:
        effects = line(self._link.rate) if line else None
        await self._link.connect()
        self._media = Media(self._link, effects)
        self._connected = True
        wait = Wait("greeting", 0, self._media.answered_s, self._timing.greeting_s)
        return await self._unprompted(Listener(wait, self._media, self._link.inbox, self._timing, ear), following)

    async def listen_on(self, until_s: float, ear: Ear | None) -> Utterance | None:
        if self._link.inbox.ending or self.now_s >= until_s:
            return None
        from_s = self._listener.until_s
        self._sent = (Prompt(""), None)
        return await self._unprompted(self._listener_for(Wait("more", from_s, from_s, until_s - from_s), ear), None)

    async def exchange(self, prompt: Prompt, following: Prompt | None = None, ear: Ear | None = None) -> Turn:
        self._sending = "an answer or the preamble" if prompt.aside else f"turn {self._steps + 1}"
        before, inbox = self._listener, self._link.inbox
        if self._turns >= 2 and not self._media.heard.sounds and (fault := self._unproven_line()):
            raise HopError(fault.hop, fault.message, fault.cause)
        inbox.work.running.clear()
        self._take_lag()
        speech = await self._send(prompt, following)
        lag_s = self._take_lag()
        if speech:
            wait = Wait("reply", before.until_s, speech.end_s, wait_for_a_reply_s(self._timing))
        else:
            wait = Wait("silence", before.until_s, before.until_s, prompt.silence_s or 0)
        listener = self._listener_for(wait, ear)
        heard = await listener.hear_out(following)
        if listener.understood.cue == "greeting" and self._may_give_way(prompt) and self._has_not_greeted():
            raise self._giving_way()
        turn = self._turn(prompt, speech, heard).model_copy(update=self._lead_up(prompt, speech, before))
        self._listener, self._sent, self._false_starts = listener, (prompt, speech), 0
        self._turns += 1
        self._steps += not prompt.aside
        if speech and heard.reply and heard.reply.speech:
            inbox.error = None  # it got over it
        if cause := self._spoiler(heard, lag_s, reply_due=speech is not None):
            raise SpoiledTurn(cause, turn)
        return turn

    async def hear_the_rest(self, parting: Parting = STAYING) -> Turn | None:
        gave_way, self._gave_way = self._gave_way, False
        before = self._listener.heard.reply
        if not gave_way and (self._link.inbox.ending or before is None or before.capped or not before.speech):
            return None
        stopped_s = self.now_s
        turn = self._turn(*self._sent, await self._listener.hear_out(parting=parting))
        if not (gave_way and turn.reply and turn.reply.speech):
            return turn
        # An agent that stops for the caller may drop the rest of its reply.
        last = turn.reply.speech[-1]
        may_be_cut = last.end_s < stopped_s + _SLOWEST_STOP_S and self._listener.understood.cue in (None, "unfinished")
        was_cut = may_be_cut and stops_abruptly(self._media.recording()[1], last)
        marks = {
            "resumed": True,
            "interrupted": was_cut,
            "abandoned": turn.reply.abandoned or bool(before and before.abandoned),
        }
        return turn.model_copy(update={"reply": turn.reply.model_copy(update=marks)})

    async def wait(self, work: Coroutine[None, None, Result]) -> Result:
        if self._media.stands_still:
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
        fault = self._unproven_line() if ending is None or not self._media.heard.sounds else None
        return Closing(
            recording=self._media.recording(),
            hung_up_by="rig" if ending is None or inbox.transfer_to else "agent" if ending.by_agent else None,
            transferred_to=inbox.transfer_to,
            codec=inbox.codec,
            reached_agent=inbox.reaches_agent,
            send_lag_ms=round(self._worst_lag_s * 1000),
            fault=Fault(hop="reply_captured", message=f"{inbox.overload}, {OVERLOADED}") if inbox.overload else fault,
        )

    def _listener_for(self, wait: Wait, ear: Ear | None) -> Listener:
        return Listener(wait, self._media, self._link.inbox, self._timing, ear, self._listener.pause_s)

    async def _unprompted(self, listener: Listener, following: Prompt | None) -> Utterance | None:
        self._listener = listener
        heard = await listener.hear_out(following)
        self._link.inbox.notices.clear()
        self._link.inbox.tools.take()  # what it called meanwhile belongs to no turn
        return heard.reply

    async def _send(self, prompt: Prompt, following: Prompt | None) -> Span | None:
        """When the caller was heard. None for a turn of silence."""
        if prompt.silence_s and not self._link.inbox.ending:
            return None
        self._require_the_line()
        self._media.caller_begins()
        return await (self._press(prompt.press) if prompt.press else self._speak(prompt, following))

    async def _speak(self, prompt: Prompt, following: Prompt | None) -> Span:
        assert prompt.audio and prompt.voiced, "voice prompts are rendered before dialling"
        start_s = self._media.now_s
        speech = Span(start_s=round(start_s + prompt.voiced.start_s, 3), end_s=round(start_s + prompt.voiced.end_s, 3))
        way = self._way(prompt, speech)
        for at, frame in enumerate(prompt.audio.resampled(self._link.rate).frames()):
            if self._link.inbox.ending and self._media.now_s > speech.end_s:
                break
            self._require_the_line()
            if way and at % _FRAMES_A_DECISION == 0 and way.is_due():
                raise self._giving_way()
            await self._media.tick(frame)
        while way and not (way.is_settled or self._link.inbox.ending or (following and following.interrupt_after_s)):
            if way.is_due():
                raise self._giving_way()
            if self._media.lag_s >= STARVED_S:
                break
            await self._listener.idle_until(self.now_s + BETWEEN_DECISIONS_S)
        return speech

    def _way(self, prompt: Prompt, speech: Span) -> GivingWay | None:
        if not self._may_give_way(prompt):
            return None
        owed = self._has_not_greeted() or self._went_unanswered() or self._listener.understood.cue == "promise"
        return GivingWay(
            self._media, prompt, speech, self._listener.until_s, owed=owed, quickest_reply_s=self._quickest_reply_s
        )

    def _may_give_way(self, prompt: Prompt) -> bool:
        heard = self._listener.heard
        talks_on = any(each and (each.capped or each.interrupted) for each in (heard.overlap, heard.reply))
        return bool(prompt.audio) and not (
            prompt.interrupt_after_s or talks_on or self._false_starts >= _MOST_FALSE_STARTS
        )

    def _giving_way(self) -> GaveWay:
        self._false_starts += 1
        self._gave_way = True
        return GaveWay()

    def _has_not_greeted(self) -> bool:
        reply = self._listener.heard.reply
        return self._listener.wait.kind == "greeting" and not (reply and reply.speech)

    def _went_unanswered(self) -> bool:
        heard = self._listener.heard
        return self._listener.wait.kind == "reply" and not (heard.overlap or (heard.reply and heard.reply.speech))

    def _lead_up(self, prompt: Prompt, speech: Span | None, before: Listener) -> dict[str, object]:
        cued_s = before.turn_end_s if prompt.aside else None
        return {
            "false_starts": self._false_starts,
            "follows_silence": self._went_unanswered() and not self._sent[0].press,
            "answered_after_ms": _ms(speech.start_s - cued_s) if speech and cued_s is not None else None,
        }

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
            what = f"{how_it_ended(self._link.inbox)} before {self._sending} was sent"
            raise reported(self._link.inbox, what) or HopError("probe_delivered", what)

    def _turn(self, prompt: Prompt, speech: Span | None, heard: Listening) -> Turn:
        latency_s = sound_s = talked_s = None
        self._replied = self._replied or (speech is not None and heard.reply is not None)
        # A stall while the rig listened delays arrivals, and would be reported as a slow agent.
        if speech and self._media.lag_s < STARVED_S:
            route_s = self._link.inbox.route_delay_s
            talked_s = talked_on_s(heard.overlap, speech.start_s + route_s) if prompt.interrupt_after_s else None
            if heard.reply:
                latency_s = first_speech_s(heard.reply) - speech.end_s - route_s
                sound_s = heard.reply.sounds[0].start_s - speech.end_s - route_s
                self._quickest_reply_s = min(latency_s, self._quickest_reply_s or latency_s)
        turn = Turn(
            said=prompt.text,
            rendering=prompt.rendering,
            speech=speech,
            overlap=heard.overlap,
            reply=heard.reply,
            latency_ms=_ms(latency_s),
            first_sound_ms=_ms(sound_s),
            stopped_after_ms=_ms(talked_s),
            agent_heard=self._noticed("agent_heard"),
            agent_text=self._noticed("agent_text"),
            tools=self._link.inbox.tools.take(),
        )
        self._link.inbox.notices.clear()
        return turn

    def _spoiler(self, heard: Listening, lag_s: float, *, reply_due: bool) -> HopError | None:
        inbox = self._link.inbox
        if lag_s >= STARVED_S:
            return HopError(
                "probe_delivered", f"the rig fell {lag_s * 1000:.0f} ms behind while speaking, {OVERLOADED}"
            )
        if reply_due and (error := reported(inbox, f"no reply to {self._sending} came")):
            return error
        if inbox.ending and not heard.finished and ((reply_due and heard.reply is None) or not inbox.ending.by_agent):
            return HopError("reply_captured", f"{how_it_ended(inbox)} before the reply to {self._sending} was over")
        return None

    def _unproven_line(self) -> Fault | None:
        return unproven_line(self._link.inbox, self._media) if self._turns and not self._replied else None

    def _noticed(self, kind: str) -> str | None:
        return " ".join(notice.text.strip() for notice in self._link.inbox.notices if notice.kind == kind) or None

    def _take_lag(self) -> float:
        lag_s, self._media.lag_s = self._media.lag_s, 0.0
        self._worst_lag_s = max(self._worst_lag_s, lag_s)
        return lag_s


def _ms(seconds: float | None) -> int | None:
    return None if seconds is None else round(1000 * seconds)
