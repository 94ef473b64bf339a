"""Transcribes the agent during a call, beside the media and never in its way."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from voicerig.audio.pcm import Clip
from voicerig.model.record import Sound

_PAUSE_S = 0.4
_MARGIN_S = 0.24
_SETTLED_S = 6.0


class Ear(NamedTuple):
    """How the caller listens to one reply."""

    transcribe: Callable[[Clip], Awaitable[str]]
    is_cue: Callable[[str], Awaitable[bool]]
    """These words call for the caller's next turn, so they are no holding phrase."""


class LiveWords:
    """The words of one reply. It starts at each pause, so that they are ready when the turn's end is confirmed."""

    def __init__(self, ear: Ear, audio: Callable[[float, float], Clip], *, waits: bool) -> None:
        """`waits` is for a clock that stands still meanwhile."""
        self._ear = ear
        self._audio = audio
        self._waits = waits
        self._job: asyncio.Future[tuple[str, bool]] | None = None
        self._job_span = (0.0, 0.0)
        self._settled = ""
        self._settled_until_s = self._heard_until_s = float("-inf")
        self._capped: tuple[Sound, ...] = ()
        self.text = ""
        self.is_cue = False

    async def follow(self, sounds: Sequence[Sound], now_s: float, *, over: bool) -> bool:
        """Whether `text` covers all of these sounds."""
        speech = [sound for sound in sounds if not sound.tone]
        if not speech:
            return True
        end_s = speech[-1].end_s
        self._collect()
        if self._job is None and self._heard_until_s < end_s and (over or now_s - end_s >= _PAUSE_S):
            start_s = next(sound.start_s for sound in speech if sound.end_s > self._settled_until_s)
            clip = self._audio(max(start_s - _MARGIN_S, self._settled_until_s, 0), end_s + _MARGIN_S)
            self._job, self._job_span = asyncio.ensure_future(self._hear(clip)), (start_s, end_s)
            if self._waits:
                await self._job
                self._collect()
        return self._heard_until_s >= end_s

    def as_first_capped(self, sounds: tuple[Sound, ...]) -> tuple[Sound, ...]:
        self._capped = self._capped or sounds
        return self._capped

    def close(self) -> None:
        if self._job and not self._job.cancel() and not self._job.cancelled():
            self._job.exception()  # nobody needs it now, so its failure is no news

    async def _hear(self, clip: Clip) -> tuple[str, bool]:
        text = f"{self._settled} {await self._ear.transcribe(clip)}".strip()
        return text, bool(text) and await self._ear.is_cue(text)

    def _collect(self) -> None:
        if self._job is None or not self._job.done():
            return
        job, self._job = self._job, None
        self.text, self.is_cue = job.result()
        start_s, self._heard_until_s = self._job_span
        if self._heard_until_s - start_s >= _SETTLED_S:  # so that a long reply is not heard from its start each time
            self._settled, self._settled_until_s = self.text, self._heard_until_s
