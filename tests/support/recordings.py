"""Two-channel recordings of made-up calls, in real speech."""

from fractions import Fraction
from functools import cache

import av
import numpy as np

from voicerig.audio.activity import voiced_span
from voicerig.audio.pcm import Clip
from voicerig.speech.tts import Speaker
from voicerig.speech.voices import voice_named

RATE = 16_000
AGENT, CALLER = "en_US-ljspeech-medium", "en_US-john-medium"


@cache
def _speaker():
    return Speaker()


def spoken(text, voice):
    """`voice` is an id, or an id and a factor for its pitch and formants."""
    name, pitch = (voice, 1) if isinstance(voice, str) else voice
    clip = _speaker().render(text, voice_named(name), round(1 / pitch, 3))
    clip = Clip(clip.samples, round(clip.rate * pitch)).resampled(RATE)
    voiced = voiced_span(clip)
    return clip.between(voiced.start_s, voiced.end_s + 0.06)


class Tape:
    """Each line starts `after` the end of all before it, or earlier where that is negative."""

    def __init__(self, agent=AGENT, caller=CALLER):
        self._voices = {"caller": caller, "agent": agent}
        self._lines = []
        self.end_s = 0.0

    def add(self, side, said, after=0.8):
        clip = spoken(said, self._voices[side]) if isinstance(said, str) else said.resampled(RATE)
        start_s = self.end_s + after
        self._lines.append((side, start_s, clip))
        self.end_s = max(self.end_s, start_s + clip.seconds)
        return self

    def agent(self, said, after=0.8):
        return self.add("agent", said, after)

    def caller(self, said, after=0.8):
        return self.add("caller", said, after)

    def channels(self, tail_s=1.0):
        sides = {side: np.zeros(round((self.end_s + tail_s) * RATE) + 1, np.int16) for side in self._voices}
        for side, start_s, clip in self._lines:
            sides[side][round(start_s * RATE) :][: len(clip.samples)] = clip.samples
        return [Clip(sides[side], RATE) for side in ("caller", "agent")]

    def save(self, path, **how):
        return save(path, self.channels(), **how)


def save(path, channels, codec=None, rate=8000):
    codec = codec or {".mp3": "mp3", ".wav": "pcm_s16le", ".flac": "flac", ".m4a": "aac"}[path.suffix.lower()]
    length = min(len(each.samples) for each in channels)
    layout = "stereo" if len(channels) == 2 else "mono"
    samples = np.stack([each.samples[:length] for each in channels])
    frame = av.AudioFrame.from_ndarray(samples, format="s16p", layout=layout)
    frame.sample_rate, frame.pts, frame.time_base = channels[0].rate, 0, Fraction(1, channels[0].rate)
    path.parent.mkdir(parents=True, exist_ok=True)
    with av.open(str(path), "w") as container:
        stream = container.add_stream(codec, rate=rate, layout=layout)
        if codec == "mp3":
            stream.codec_context.bit_rate = 32_000
        container.mux(stream.encode(frame))
        container.mux(stream.encode(None))
    return path
