"""Turn-taking over any audio link."""

from collections.abc import Awaitable, Callable

from voicerig.adapters.adapter import Closing, Prompt, SpoiledTurn
from voicerig.adapters.media import STARVED_S, Media
from voicerig.audio.turn_end import Listening, first_audio_s, listen_for_greeting, listen_for_reply
from voicerig.errors import HopError
from voicerig.links.link import AudioLink
from voicerig.model.probe import Capability
from voicerig.model.reading import Channel
from voicerig.model.record import Fault, Sound, Span, Turn, Utterance
from voicerig.model.target import Timing

_FRAMES_BETWEEN_DECISIONS = 5
_LONGEST_STALL_S = 10.0
_OVERLOADED = "because this machine is overloaded. Lower --concurrency"
_NAT_HINT = "NAT or a firewall is the likely cause"


class VoiceAdapter:
    channel: Channel = "voice"

    def __init__(
        self,
        dial: Callable[[], AudioLink],
        timing: Timing,
        capabilities: frozenset[Capability] = frozenset(),
        release: Callable[[], Awaitable[None]] | None = None,
    ) -> None:
        self._release = release
        self._dial = dial
        self._timing = timing
        self.capabilities: frozenset[Capability] = capabilities | {"voice", "parallel"}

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

    async def open(self) -> Utterance | None:
        await self._link.connect()
        self._media = Media(self._link)
        self._connected = True
        heard = await self._listen(0, lambda sounds, now_s: listen_for_greeting(sounds, now_s, self._timing))
        self._link.inbox.notices.clear()
        return heard.reply

    async def exchange(self, prompt: Prompt) -> Turn:
        if self._turns >= 2 and not self._media.detector.sounds and (fault := self._unproven_line()):
            raise HopError(fault.hop, fault.message)
        began_s = self._media.detector.heard_until_s
        self._take_lag()
        speech = await self._speak(prompt)
        lag_s = self._take_lag()
        heard = await self._listen(
            began_s, lambda sounds, now_s: listen_for_reply(sounds, speech.end_s, now_s, self._timing)
        )
        self._turns += 1
        self._replied = self._replied or heard.reply is not None
        # A stall while the rig listened delays arrivals, and would be reported as a slow agent.
        timed = heard.reply if self._media.lag_s < STARVED_S else None
        turn = Turn(
            said=prompt.text,
            rendering=prompt.rendering,
            speech=speech,
            overlap=heard.overlap,
            reply=heard.reply,
            latency_ms=round(1000 * (first_audio_s(timed) - speech.end_s)) if timed else None,
            agent_heard=self._noticed("agent_heard"),
            agent_text=self._noticed("agent_text"),
        )
        self._link.inbox.notices.clear()
        if cause := self._spoiler(heard, lag_s):
            raise SpoiledTurn(cause, turn)
        return turn

    async def close(self) -> Closing:
        ending = self._link.inbox.ending
        await self._link.close()
        if not self._connected:
            return Closing()
        self._take_lag()
        return Closing(
            recording=self._media.recording(),
            hung_up_by="rig" if ending is None else "agent" if ending.by_agent else None,
            send_lag_ms=round(self._worst_lag_s * 1000),
            fault=self._unproven_line() if ending is None or not self._media.detector.sounds else None,
        )

    async def _speak(self, prompt: Prompt) -> Span:
        assert prompt.audio and prompt.voiced, "voice prompts are rendered before dialling"
        start_s = self._media.now_s
        speech = Span(start_s=round(start_s + prompt.voiced.start_s, 3), end_s=round(start_s + prompt.voiced.end_s, 3))
        for frame in prompt.audio.resampled(self._link.rate).frames():
            if self._link.inbox.ending:
                if self._media.now_s > speech.end_s:
                    break
                raise HopError("probe_delivered", f"{self._how_it_ended()} before turn {self._turns + 1} was sent")
            await self._media.tick(frame)
        return speech

    async def _listen(self, from_s: float, decide: Callable[[list[Sound], float], Listening]) -> Listening:
        detector = self._media.detector
        while True:
            if ended := self._link.inbox.ending is not None:
                self._media.drain()
            sounds = [
                sound if sound.start_s >= from_s else sound.model_copy(update={"start_s": round(from_s, 3)})
                for sound in detector.sounds
                if sound.end_s > from_s
            ]
            heard = decide(sounds, detector.heard_until_s)
            if ended or (heard.finished and not self._media.recovering):
                return heard
            if self._media.lag_s > _LONGEST_STALL_S:  # a rig that never catches up would listen for ever
                raise HopError("reply_captured", f"the rig fell {self._media.lag_s:.0f} s behind, {_OVERLOADED}")
            for _ in range(_FRAMES_BETWEEN_DECISIONS):
                if self._link.inbox.ending is None:
                    await self._media.tick()

    def _spoiler(self, heard: Listening, lag_s: float) -> HopError | None:
        ending = self._link.inbox.ending
        if lag_s >= STARVED_S:
            message = f"the rig fell {lag_s * 1000:.0f} ms behind while speaking, {_OVERLOADED}"
            return HopError("probe_delivered", message)
        if ending and not heard.finished and (heard.reply is None or not ending.by_agent):
            return HopError("reply_captured", f"{self._how_it_ended()} before the reply to turn {self._turns} was over")
        return None

    def _unproven_line(self) -> Fault | None:
        """Silence is the agent's own only on a line that has carried sound both ways."""
        if not self._turns or self._replied:
            return None
        if not self._media.playout.received_s:
            return Fault(hop="reply_captured", message=f"the call connected, but no audio arrived. {_NAT_HINT}")
        if not self._media.detector.sounds:
            message = "the call connected, but its audio was silent throughout. A mute agent or NAT is the likely cause"
            return Fault(hop="reply_captured", message=message)
        if not self._link.inbox.reaches_agent:
            message = f"one-way audio: the agent was heard, but nothing shows that it heard the rig. {_NAT_HINT}"
            return Fault(hop="probe_delivered", message=message)
        return None

    def _how_it_ended(self) -> str:
        ending = self._link.inbox.ending
        return ending.detail if ending and not ending.by_agent else "the agent hung up"

    def _noticed(self, kind: str) -> str | None:
        return " ".join(notice.text.strip() for notice in self._link.inbox.notices if notice.kind == kind) or None

    def _take_lag(self) -> float:
        lag_s, self._media.lag_s = self._media.lag_s, 0.0
        self._worst_lag_s = max(self._worst_lag_s, lag_s)
        return lag_s
