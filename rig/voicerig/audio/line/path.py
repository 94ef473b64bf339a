"""A probe's way down the line.

- Speech moves by `delay_s` and by nothing else: the filters and codecs are aligned in time.
- Each impairment has a random stream of its own, so that a change to one leaves the others as they were.
"""

import numpy as np

from voicerig.audio.codecs import through_codec
from voicerig.audio.line import packets
from voicerig.audio.line.filters import band_limited, convolved, room_response
from voicerig.audio.line.noise import noise_bed
from voicerig.audio.line.signal import Signal, active_rms, amplitude, rms
from voicerig.audio.pcm import Clip, frame_size, to_floats, to_samples
from voicerig.model.line import Line, Noise

NORMAL_SPEECH_DBFS = -20.0
_MOST_MAKE_UP_DB = 12.0
_ROOM, _NOISE, _LOSS, _JITTER = range(4)


def delay_s(line: Line) -> float:
    """How much later the speech leaves the line than it entered."""
    return (line.delay_ms + (line.jitter.buffer_ms if line.jitter else 0)) / 1000


def transmit(clip: Clip, line: Line, seed: int) -> Clip:
    """The clip as it leaves the line: longer by the delay and by a room's tail, and to a whole frame under noise."""
    if not len(clip.samples):
        return clip
    sent = to_floats(clip.samples)
    signal: Signal = np.pad(sent, (round(delay_s(line) * clip.rate), 0))
    if line.room:
        signal = convolved(signal, reflections(line, clip.rate, seed))
    signal = band_limited(signal, clip.rate, line.band_hz)
    if line.noise:
        signal = np.pad(signal, (0, -len(signal) % frame_size(clip.rate)))
        signal = _in_noise(signal, active_rms(sent, clip.rate), line, line.noise, clip.rate, seed)
    return _through_network(_levelled(signal, line, clip.rate), line, seed)


def reflections(line: Line, rate: int, seed: int) -> Signal:
    """The impulse response of the caller's room."""
    return room_response(line.room, rate, _stream(seed, _ROOM)) if line.room else np.ones(1)


def _in_noise(speech: Signal, sent_rms: float, line: Line, noise: Noise, rate: int, seed: int) -> Signal:
    # The band takes more from a low voice than from a high one. That is made up, or else the noise, which is set
    # against the speech, would step at the start and end of every probe.
    if speech_rms := active_rms(speech, rate):
        make_up = min(sent_rms / speech_rms, amplitude(_MOST_MAKE_UP_DB))
        speech, speech_rms = speech * make_up, speech_rms * make_up
    else:
        speech_rms = amplitude(NORMAL_SPEECH_DBFS)
    bed = band_limited(noise_bed(noise.bed, len(speech), rate, _stream(seed, _NOISE)), rate, line.band_hz)
    return speech + bed * (speech_rms * amplitude(-noise.snr_db) / rms(bed))


def _levelled(signal: Signal, line: Line, rate: int) -> Clip:
    ceiling = amplitude(line.clip_dbfs or 0)
    return Clip(to_samples(np.clip(signal * amplitude(line.gain_db), -ceiling, ceiling)), rate)


def _through_network(clip: Clip, line: Line, seed: int) -> Clip:
    for codec in line.codecs:
        clip = through_codec(clip, codec)
    lost = np.zeros(len(clip.frames()), bool)
    if line.loss:
        lost |= packets.dropped(line.loss, len(lost), _stream(seed, _LOSS))
    if line.jitter:
        lost |= packets.late(line.jitter, len(lost), _stream(seed, _JITTER))
    if not lost.any():
        return clip
    return packets.concealed(clip, lost) if line.concealment == "repeat" else packets.silenced(clip, lost)


def _stream(seed: int, impairment: int) -> np.random.Generator:
    return np.random.default_rng([impairment, seed])
