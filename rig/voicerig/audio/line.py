"""The simulated telephone line."""

import numpy as np

from voicerig.audio.codecs import through_codec
from voicerig.audio.pcm import Clip, to_floats, to_samples
from voicerig.model.line import Line


def transmit(clip: Clip, line: Line, seed: int) -> Clip:
    if line.band_hz:
        clip = band_limited(clip, *line.band_hz)
    for codec in line.codecs:
        clip = through_codec(clip, codec)
    return clip


def band_limited(clip: Clip, low_hz: float, high_hz: float) -> Clip:
    """A Butterworth response with no phase shift, so that the speech keeps its place in time."""
    size = len(clip.samples) + clip.rate // 10
    hz = np.maximum(np.fft.rfftfreq(size, 1 / clip.rate), 1e-3)
    gain = 1 / np.sqrt((1 + (low_hz / hz) ** 8) * (1 + (hz / high_hz) ** 32))
    filtered = np.fft.irfft(np.fft.rfft(to_floats(clip.samples), size) * gain, size)
    return Clip(to_samples(filtered[: len(clip.samples)]), clip.rate)
