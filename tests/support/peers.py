"""A scripted agent for in-memory calls, and the sounds that it plays."""

import functools

import numpy as np

from voicerig.audio.activity import voiced_span
from voicerig.audio.pcm import FRAME_S, Clip, frame_size, level_dbfs, to_floats, to_samples
from voicerig.connections.adapter import Prompt
from voicerig.speech.tts import Speaker
from voicerig.speech.voices import voices_for

RATE = 16000
GREETING = "Hello, thank you for calling. How can I help you today?"
STILL_THERE = "Are you still there?"
HOLDING = "Let me check."
ANSWER = "Your order left our warehouse this morning, and it should arrive at your home on Friday afternoon."
QUESTION = "I would like to know when my order is going to arrive."  # no comma: a peer takes its pause for the end

_CALLER_PAUSE_FRAMES = 15


@functools.cache
def _speaker():
    return Speaker()


@functools.cache
def speech(text):
    """Real speech, with no silence at either end."""
    clip = _speaker().render(text, voices_for("en")[0])
    span = voiced_span(clip)
    return clip.between(span.start_s, span.end_s + FRAME_S)


def prompt(text=QUESTION):
    clip = speech(text)
    return Prompt(text, audio=clip, voiced=voiced_span(clip))


def silence(seconds):
    return Clip.silence(seconds, RATE)


def tone(seconds, *hz):
    time = np.arange(round(seconds * RATE)) / RATE
    return Clip(to_samples(sum(0.15 * np.sin(2 * np.pi * each * time) for each in hz)), RATE)


def ringback():
    return tone(2, 440, 480)


def music(seconds):
    """Plucked chords."""
    roots = np.resize([262, 349, 392, 330, 294], round(seconds / 0.4))
    decay = np.exp(-2.5 * np.arange(round(0.4 * RATE)) / RATE)
    chords = [to_floats(tone(0.4, root, root * 1.26, root * 1.5, root * 2).samples) * decay for root in roots]
    return Clip(to_samples(np.concatenate(chords)), RATE)


def noise(seconds, dbfs, seed=0):
    return Clip(to_samples(np.random.default_rng(seed).normal(0, 10 ** (dbfs / 20), round(seconds * RATE))), RATE)


def louder(clip, db):
    return Clip(to_samples(to_floats(clip.samples) * 10 ** (db / 20)), clip.rate)


class Listener:
    """Notices the end of each of the caller's turns, a short pause after it."""

    def __init__(self):
        self._quiet_frames = None

    def silent_since_s(self, frame):
        """Once for each turn: how long ago its last voiced frame came."""
        if level_dbfs(frame) > -45:
            self._quiet_frames = 0
        elif self._quiet_frames is not None:
            self._quiet_frames += 1
            if self._quiet_frames == _CALLER_PAUSE_FRAMES:
                self._quiet_frames = None
                return _CALLER_PAUSE_FRAMES * FRAME_S
        return None


class AudioOnlyPeer:
    """It shows no text and no tools."""

    def take_texts(self):
        return []

    def take_tools(self):
        return []

    def close(self):
        pass


class ScriptedPeer(AudioOnlyPeer):
    """`opening` and each of `replies` list `(delay_s, clip)`, from the call's start and from the caller's last word.

    A reply's delay is at least 0.3 s, the pause in which the peer notices that the caller has stopped.
    """

    rate = RATE

    def __init__(self, opening=(), replies=(), *, noise_dbfs=None, sends_silence=True, loss=0.0, hang_up_s=None):
        self._replies = list(replies)
        self._noise_dbfs = noise_dbfs
        self._sends_silence = sends_silence
        self._loss = loss
        self._hang_up_s = hang_up_s
        self._random = np.random.default_rng(0)
        self._listener = Listener()
        self._schedule = {}
        self.frames_heard = 0
        self._plan(opening, 0)

    @property
    def hung_up(self):
        return self._hang_up_s is not None and self.frames_heard * FRAME_S >= self._hang_up_s

    def exchange(self, frame):
        ago_s = self._listener.silent_since_s(frame)
        if ago_s and self._replies:
            self._plan(self._replies.pop(0), self.frames_heard * FRAME_S - ago_s)
        played = self._schedule.pop(self.frames_heard, None)
        self.frames_heard += 1
        if self._random.random() < self._loss or (played is None and not self._sends_silence):
            return None
        if played is None:
            played = np.zeros(frame_size(RATE), np.int16)
        if self._noise_dbfs is None:
            return played
        return to_samples(to_floats(played) + to_floats(noise(FRAME_S, self._noise_dbfs, self.frames_heard).samples))

    def _plan(self, script, from_s):
        for delay_s, clip in script:
            self._schedule.update(enumerate(clip.frames(), round((from_s + delay_s) / FRAME_S)))
