"""The live part of a call: a frame out every 20 ms, everything recorded, and nothing slower than that."""

import asyncio
import math
from concurrent.futures import Future

import numpy as np

from voicerig.audio.detector import Heard, SoundDetector
from voicerig.audio.pcm import FRAME_S, Clip, Samples, frame_size
from voicerig.audio.playout import MAX_LATENESS_S, Playout
from voicerig.connections.adapter import LiveEffects
from voicerig.connections.memory.link import VirtualClock
from voicerig.connections.voice.link import AudioLink
from voicerig.connections.voice.model_threads import ModelThreads

STARVED_S = 0.3
"""A frame this late leaves a hole in the caller's speech that an agent may take for the end of the turn."""

_GRID_S = 0.005  # calls fall due together, since waking up costs more than a frame
_FRAMES_A_HEARING = 5
_FRAMES_IN_MID_SPEECH = 10  # the start of a sound is urgent, and its end counts only after a longer pause
_MODEL_THREADS = ModelThreads()


class Media:
    """Starts the call's clock when it is made, or at the first media if that came earlier."""

    def __init__(self, link: AudioLink, line: LiveEffects | None = None) -> None:
        self._line = line
        self._link = link
        self._silence = np.zeros(frame_size(link.rate), np.int16)
        now_s = link.clock.now()
        early_frames = round((now_s - link.inbox.audio[0].at_s) / FRAME_S) if link.inbox.audio else 0
        self._origin_s = math.floor(now_s / _GRID_S) * _GRID_S - early_frames * FRAME_S
        self._sent = [self._silence] * early_frames
        self._last_heard = self._silence
        self.answered_s = self.now_s
        self._playout = Playout(link.rate)
        self._detector = SoundDetector(link.rate)
        self._weighing: Future[None] | None = None
        self._taken_until_s = 0.0
        self.stands_still = isinstance(link.clock, VirtualClock)
        """The call's clock waits for whatever the rig computes."""
        self._frames_a_hearing = 1 if line and line.echoes else _FRAMES_A_HEARING
        self._unheard = 0
        self.lag_s = 0.0
        """The latest that a frame has been sent, since the adapter last reset this."""
        self._stalled_until_s = float("-inf")

    @property
    def playout(self) -> Playout:
        self._catch_up()
        return self._playout

    @property
    def heard(self) -> Heard:
        self._catch_up()
        return self._detector.heard

    @property
    def in_mid_speech(self) -> bool:
        """The agent was speaking at the last moment that has been heard."""
        sounds, until_s = self._detector.heard
        return bool(sounds) and sounds[-1].is_speech and until_s - sounds[-1].end_s < FRAME_S / 2

    @property
    def recovering(self) -> bool:
        """The rig stalled, and has not yet heard what the agent sent meanwhile. Silence proves nothing."""
        return self.heard.until_s < self._stalled_until_s + STARVED_S

    @property
    def now_s(self) -> float:
        """When the next frame is due."""
        return len(self._sent) * FRAME_S

    async def tick(self, frame: Samples | None = None) -> None:
        """Send a frame, or silence, at its deadline, and take in what has arrived."""
        clock, due_s = self._link.clock, self._origin_s + len(self._sent) * FRAME_S
        await clock.sleep_until(due_s)
        lag_s = clock.now() - due_s
        if lag_s > self.lag_s:
            self.lag_s = lag_s
        if lag_s >= STARVED_S:
            self._stalled_until_s = self.now_s + lag_s
        if self._line:
            frame = self._line.frame(frame, self._last_heard)
        frame = self._silence if frame is None else frame
        await self._link.send(frame)
        self._sent.append(frame)
        self._unheard += 1
        if self._unheard >= self._frames_a_hearing:
            self._catch_up()

    def caller_begins(self) -> None:
        self._detector.caller_begins()

    async def drain(self) -> None:
        """After a hang-up nothing more can arrive, so hear the rest."""
        await self._weighed()
        self._take_in(self.now_s + FRAME_S, fewest_frames=1)
        await self._weighed()

    def sent_since(self, start_s: float) -> Clip:
        return Clip(
            np.concatenate([self._silence[:0], *self._sent[max(round(start_s / FRAME_S), 0) :]]), self._link.rate
        )

    def recording(self) -> tuple[Clip, Clip]:
        return self.sent_since(0), self.playout.between(0, self.now_s + FRAME_S)

    async def _weighed(self) -> None:
        if self._weighing:
            await asyncio.wrap_future(self._weighing)

    def _catch_up(self) -> None:
        if self._unheard:
            self._take_in(self.now_s - MAX_LATENESS_S - FRAME_S, _FRAMES_IN_MID_SPEECH if self.in_mid_speech else 1)

    def _take_in(self, settled_s: float, fewest_frames: int) -> None:
        self._unheard = 0
        for arrival in self._link.inbox.audio:
            self._playout.place(arrival.samples, arrival.at_s - self._origin_s, arrival.stamp_s)
        self._link.inbox.audio.clear()
        if self._line and self._line.echoes and settled_s >= FRAME_S:
            self._last_heard = self._playout.between(settled_s - FRAME_S, settled_s).samples
        if self._weighing:
            if not self._weighing.done():
                return
            self._weighing.result()
            self._weighing = None
        start_s = self._taken_until_s
        if (frames := int((settled_s + 1e-6 - start_s) / FRAME_S)) >= fewest_frames:
            self._taken_until_s = round(start_s + frames * FRAME_S, 2)
            if not self._detector.take(self._playout.between(start_s, self._taken_until_s).samples):
                return
            if self.stands_still:
                self._detector.weigh()
            else:
                self._weighing = _MODEL_THREADS.submit(self._detector.weigh)
