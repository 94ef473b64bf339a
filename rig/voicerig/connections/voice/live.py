"""Transcribes the agent during a call, beside the media and never in its way."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from voicerig.audio.patience import QUICKEST_S, Cue
from voicerig.audio.pcm import Clip
from voicerig.model.record import Sound

_PAUSE_S = 0.25
_SETTLED_S = 6.0
_APART_S = 2.0


class Hearing(NamedTuple):
    text: str
    sounds_finished: bool = True
    """Its voice did not stop in the middle of a sentence."""


class Understood(NamedTuple):
    text: str = ""
    cue: Cue | None = None
    calls_on_caller: bool = False


class Ear(NamedTuple):
    """How the caller listens to one reply."""

    hear: Callable[[Clip], Awaitable[Hearing | None]]
    """None where the rig has no time for it. The turn then ends by the timers."""
    understand: Callable[[Hearing], Awaitable[Understood]]
    needed: bool = False
    """The caller cannot choose its next turn without the words."""


class LiveWords:
    """The words of one reply. It starts at each pause, so that they are ready when the turn's end is confirmed."""

    def __init__(self, ear: Ear, audio: Callable[[float, float], Clip], *, waits: bool) -> None:
        """`waits` is for a clock that stands still meanwhile, where nothing is gained by starting early."""
        self._ear = ear
        self._audio = audio
        self._waits = waits
        self._pause_s = QUICKEST_S if waits else _PAUSE_S
        self._job: asyncio.Future[Understood] | None = None
        self._job_span = (0.0, 0.0)
        self._settled = ""
        self._settled_until_s = self._heard_until_s = float("-inf")
        self._capped: Sequence[Sound] = ()
        self.understood = Understood()

    async def follow(self, speech: Sequence[Sound], now_s: float, *, capped: bool, over: bool) -> bool:
        """Whether `understood` covers all of this speech."""
        if capped:  # it may never pause, so what was heard so far must do
            speech = self._capped = self._capped or speech
        end_s = speech[-1].end_s
        self._collect()
        if self._job is None and self._heard_until_s < end_s and (over or now_s - end_s >= self._pause_s):
            following_s = next(sound.start_s for sound in speech if sound.end_s > self._heard_until_s)
            if following_s - self._heard_until_s >= _APART_S:  # what lies between may be music
                self._settle()
            start_s = next(max(s.start_s, self._settled_until_s) for s in speech if s.end_s > self._settled_until_s)
            self._job, self._job_span = asyncio.ensure_future(self._hear(self._audio(start_s, end_s))), (start_s, end_s)
            if self._waits:
                await self._job
                self._collect()
        return self._heard_until_s >= end_s

    def close(self) -> None:
        job, self._job = self._job, None
        if job and not job.cancel() and not job.cancelled():
            job.exception()  # nobody needs it now, so its failure is no news

    async def _hear(self, clip: Clip) -> Understood:
        hearing = await self._ear.hear(clip)
        if hearing is None:
            return Understood()
        return await self._ear.understand(hearing._replace(text=f"{self._settled} {hearing.text}".strip()))

    def _collect(self) -> None:
        if self._job is None or not self._job.done():
            return
        job, self._job = self._job, None
        self.understood = job.result()
        start_s, self._heard_until_s = self._job_span
        if self._heard_until_s - start_s >= _SETTLED_S:  # so that a long reply is not heard from its start each time
            self._settle()

    def _settle(self) -> None:
        self._settled, self._settled_until_s = self.understood.text, self._heard_until_s
