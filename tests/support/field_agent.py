"""An agent that behaves as hosted ones do. It is deaf until it has played all of its own turn."""

from typing import NamedTuple

import numpy as np

from tests.support.peers import RATE, AudioOnlyPeer, Listener, speech
from voicerig.audio.pcm import FRAME_S, Clip, frame_size, level_dbfs, to_floats, to_samples


class Said(NamedTuple):
    turn: int
    """-1 for the greeting."""
    start_s: float
    end_s: float


class FieldAgent(AudioOnlyPeer):
    """`greeting` and each of `replies` are played in order: a text is spoken, a clip played, and a number is a pause.

    A reply's first pause runs from the caller's last word, and is at least 0.3 s.
    """

    rate = RATE
    hung_up = False

    def __init__(self, greeting, *replies, ambience=None, voice=speech):
        self._replies, self._voice = list(replies), voice
        self._ambience = ambience.frames() if ambience else np.zeros((1, frame_size(RATE)), np.int16)
        self._listener, self._schedule, self._frames, self._missed_some = Listener(), {}, 0, False
        self.said = []
        self.asked_s = []
        """When each question that it answered ended, on its own clock."""
        self._plan(greeting, 0)

    def exchange(self, frame):
        self._missed_some |= bool(self._schedule) and level_dbfs(frame) > -45
        if ago_s := self._listener.silent_since_s(frame):
            if self._replies and not self._missed_some:
                self.asked_s.append(self._frames * FRAME_S - ago_s)
                self._plan(self._replies.pop(0), self.asked_s[-1])
            self._missed_some = False
        under, played = self._ambience[self._frames % len(self._ambience)], self._schedule.pop(self._frames, None)
        self._frames += 1
        return under if played is None else to_samples(to_floats(played) + to_floats(under))

    def _plan(self, parts, from_s):
        at = round(from_s / FRAME_S)
        for part in parts:
            if not isinstance(part, str | Clip):
                at += round(part / FRAME_S)
                continue
            frames = (self._voice(part) if isinstance(part, str) else part).resampled(RATE).frames()
            self._schedule.update(enumerate(frames, at))
            if isinstance(part, str):
                self.said.append(Said(len(self.asked_s) - 1, at * FRAME_S, (at + len(frames)) * FRAME_S))
            at += len(frames)
