"""Hears the agent out, while frames go on flowing."""

from dataclasses import replace
from functools import partial
from typing import Literal

from voicerig.audio.activity import excerpt
from voicerig.audio.patience import STAYING, Evidence, Parting, longest_hold_s
from voicerig.audio.pcm import FRAME_S
from voicerig.audio.turn_end import Listening, Wait, first_speech_s, listen, longest_pause_s
from voicerig.connections.adapter import Prompt
from voicerig.connections.voice.faults import OVERLOADED
from voicerig.connections.voice.link import Inbox
from voicerig.connections.voice.live import Ear, LiveWords, Understood
from voicerig.connections.voice.media import Media
from voicerig.errors import HopError
from voicerig.model.record import Utterance
from voicerig.model.target import Timing

BETWEEN_DECISIONS_S = 0.1
_LONGEST_STALL_S = 10.0
_NOTICED_WITHIN_S = 0.3


class Listener:
    """For one turn of the agent. It can be asked again, if the agent goes on."""

    def __init__(
        self, wait: Wait, media: Media, inbox: Inbox, timing: Timing, ear: Ear | None, pause_s: float = 0
    ) -> None:
        """`pause_s` is the longest pause in the call's earlier replies."""
        self.wait = wait
        self._media, self._inbox, self._timing = media, inbox, timing
        self._needs_words = ear is not None and ear.needed
        self._live = ear and LiveWords(
            ear, lambda *span: excerpt(media.playout.between, *span), waits=media.stands_still
        )
        self._work_events, self._worked_s = inbox.work.events, float("-inf")
        self.pause_s = pause_s
        self.heard = Listening(None, None, finished=False)
        self.understood = Understood()
        self.until_s = wait.from_s
        """How far it has heard."""
        self.turn_end_s: float | None = None
        """When the silence was long enough, whether or not the words were known by then."""

    async def hear_out(self, following: Prompt | None = None, parting: Parting = STAYING) -> Listening:
        """`following` is the caller's next turn, which may interrupt."""
        try:
            self.heard = await self._until_over(following, parting)
        finally:
            if self._live:
                self._live.close()
        return self.heard

    async def idle_until(self, until_s: float) -> None:
        while self._media.now_s < until_s - FRAME_S / 2 and self._inbox.ending is None:
            await self._media.tick()

    async def _until_over(self, following: Prompt | None, parting: Parting) -> Listening:
        held_s = float("-inf")
        while True:
            if ended := self._inbox.ending is not None:
                await self._media.drain()
            heard = await self._weigh(parting, with_words=not ended)
            held_s = self._media.now_s if self._inbox.on_hold else held_s
            just_held = self._media.now_s - held_s < self._timing.after_short_reply_s
            if ended or (heard.finished and not self._media.recovering and not just_held):
                return heard
            if heard.reply and await self._time_to_interrupt(heard.reply, following):
                return Listening(heard.overlap, heard.reply.model_copy(update={"interrupted": True}), finished=True)
            if held_s - self.wait.due_s > longest_hold_s(self._timing):
                raise HopError("reply_captured", "the agent left the call on hold. Raise timing.max_hold_s to wait")
            if self._media.lag_s > _LONGEST_STALL_S:  # a rig that never catches up would listen for ever
                raise HopError("reply_captured", f"the rig fell {self._media.lag_s:.0f} s behind, {OVERLOADED}")
            can_wait = self._media.in_mid_speech and not (following and following.interrupt_after_s)
            await self.idle_until(self._media.now_s + BETWEEN_DECISIONS_S * (1 + can_wait))

    async def _weigh(self, parting: Parting, *, with_words: bool) -> Listening:
        sounds, self.until_s = self._media.heard
        on = partial(listen, self.wait, sounds, self.until_s, self._timing)
        heard = on(Evidence(parting=parting))
        if self._inbox.work.events != self._work_events:
            self._work_events, self._worked_s = self._inbox.work.events, self._media.now_s
        if heard.reply is None or not (speech := heard.reply.speech):
            return heard
        self.pause_s = max(self.pause_s, longest_pause_s(heard.reply))
        evidence = Evidence(work=self._work(speech[-1].start_s), longest_pause_s=self.pause_s, parting=parting)
        if self._live is None or not with_words:
            return on(evidence)
        is_quiet = on(Evidence("question", calls_on_caller=True)).finished
        self.turn_end_s = (self.turn_end_s or self._media.now_s) if is_quiet else None
        if await self._live.follow(speech, self.until_s, capped=heard.reply.capped, over=is_quiet):
            self.understood = self._live.understood
            return on(evidence._replace(cue=self.understood.cue, calls_on_caller=self.understood.calls_on_caller))
        self.understood = Understood()
        return replace(heard, finished=False) if self._needs_words else on(evidence._replace(cue="pending"))

    def _work(self, last_speech_s: float) -> Literal["tool", "reply"] | None:
        if self._inbox.work.running:
            return "tool"
        return "reply" if self._worked_s > last_speech_s + _NOTICED_WITHIN_S else None

    async def _time_to_interrupt(self, reply: Utterance, following: Prompt | None) -> bool:
        """If that time comes before the next decision, this waits for it."""
        if not (following and following.interrupt_after_s and reply.speech):
            return False
        lead_in_s = following.voiced.start_s if following.voiced else 0
        due_s = first_speech_s(reply) + following.interrupt_after_s - lead_in_s
        if due_s > self._media.now_s + BETWEEN_DECISIONS_S:
            return False
        await self.idle_until(due_s)
        return True
