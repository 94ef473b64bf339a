"""The live part of a call: a frame out every 20 ms, everything recorded, and nothing slower than that."""

import numpy as np

from voicerig.adapters.adapter import LiveEffects
from voicerig.audio.activity import SoundDetector
from voicerig.audio.pcm import FRAME_S, Clip, Samples, frame_size
from voicerig.audio.playout import MAX_LATENESS_S, Playout
from voicerig.links.link import AudioLink

STARVED_S = 0.3
"""A frame this late leaves a hole in the caller's speech that an agent may take for the end of the turn."""


class Media:
    """Starts the call's clock when it is made, or at the first media if that came earlier."""

    def __init__(self, link: AudioLink, line: LiveEffects | None = None) -> None:
        self._line = line
        self._link = link
        self._silence = np.zeros(frame_size(link.rate), np.int16)
        now_s = link.clock.now()
        early_frames = round((now_s - link.inbox.audio[0].at_s) / FRAME_S) if link.inbox.audio else 0
        self._origin_s = now_s - early_frames * FRAME_S
        self._sent = [self._silence] * early_frames
        self._last_heard = self._silence
        self.answered_s = self.now_s
        self.playout = Playout(link.rate)
        self.detector = SoundDetector(link.rate)
        self.lag_s = 0.0
        """The latest that a frame has been sent, since the adapter last reset this."""
        self._stalled_until_s = float("-inf")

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
        due_s = self._origin_s + self.now_s
        await self._link.clock.sleep_until(due_s)
        lag_s = self._link.clock.now() - due_s
        self.lag_s = max(self.lag_s, lag_s)
        if lag_s >= STARVED_S:
            self._stalled_until_s = self.now_s + lag_s
        if self._line:
            frame = self._line.frame(frame, self._last_heard)
        frame = self._silence if frame is None else frame
        await self._link.send(frame)
        self._sent.append(frame)
        self._take_in(self.now_s - MAX_LATENESS_S - FRAME_S)

    def drain(self) -> None:
        """After a hang-up nothing more can arrive, so hear the rest."""
        self._take_in(self.now_s + FRAME_S)

    def recording(self) -> tuple[Clip, Clip]:
        caller = Clip(np.concatenate([self._silence[:0], *self._sent]), self._link.rate)
        return caller, self.playout.between(0, self.now_s + FRAME_S)

    def _take_in(self, settled_s: float) -> None:
        for arrival in self._link.inbox.audio:
            self.playout.place(arrival.samples, arrival.at_s - self._origin_s, arrival.stamp_s)
        self._link.inbox.audio.clear()
        while (start_s := self.detector.heard_until_s) + FRAME_S <= settled_s + 1e-6:
            self._last_heard = self.playout.between(start_s, start_s + FRAME_S).samples
            self.detector.push(self._last_heard, media_began=start_s >= self.playout.began_s)
