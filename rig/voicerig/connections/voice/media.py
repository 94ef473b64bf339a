"""The live part of a call: a frame out every 20 ms, everything recorded, and nothing slower than that."""

import math

import numpy as np

from voicerig.audio.activity import SoundDetector
from voicerig.audio.pcm import FRAME_S, Clip, Samples, frame_size
from voicerig.audio.playout import MAX_LATENESS_S, Playout
from voicerig.connections.adapter import LiveEffects
from voicerig.connections.voice.link import AudioLink

STARVED_S = 0.3
"""A frame this late leaves a hole in the caller's speech that an agent may take for the end of the turn."""

_GRID_S = 0.005  # calls fall due together, since waking up costs more than a frame
_FRAMES_A_HEARING = 5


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
    def detector(self) -> SoundDetector:
        self._catch_up()
        return self._detector

    @property
    def recovering(self) -> bool:
        """The rig stalled, and has not yet heard what the agent sent meanwhile. Silence proves nothing."""
        return self.detector.heard_until_s < self._stalled_until_s + STARVED_S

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

    def drain(self) -> None:
        """After a hang-up nothing more can arrive, so hear the rest."""
        self._take_in(self.now_s + FRAME_S)

    def recording(self) -> tuple[Clip, Clip]:
        caller = Clip(np.concatenate([self._silence[:0], *self._sent]), self._link.rate)
        return caller, self.playout.between(0, self.now_s + FRAME_S)

    def _catch_up(self) -> None:
        if self._unheard:
            self._take_in(self.now_s - MAX_LATENESS_S - FRAME_S)

    def _take_in(self, settled_s: float) -> None:
        self._unheard = 0
        for arrival in self._link.inbox.audio:
            self._playout.place(arrival.samples, arrival.at_s - self._origin_s, arrival.stamp_s)
        self._link.inbox.audio.clear()
        start_s = self._detector.heard_until_s
        if (frames := int((settled_s + 1e-6 - start_s) / FRAME_S)) > 0:
            heard = self._playout.between(start_s, start_s + frames * FRAME_S).samples
            self._last_heard = heard[-len(self._silence) :]
            self._detector.push(heard, media_began_s=self._playout.began_s)
