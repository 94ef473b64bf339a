"""Measures a line from the audio that leaves it, with none of the line's own arithmetic."""

import numpy as np
import soundfile

from voicerig.audio.line import LiveLine, transmit
from voicerig.audio.pcm import Clip
from voicerig.bundled import bundled

RATE = 16000
FRAME = 320


def speech():
    """A spoken sentence at -20 dBFS, between two seconds of silence on each side."""
    samples, rate = soundfile.read(min((bundled("audio_fixtures") / "speech").glob("fr-*.flac")), dtype="int16")
    return Clip(np.pad(samples, 2 * rate), rate)


def white(seconds, dbfs=-20):
    samples = np.random.default_rng(99).standard_normal(round(seconds * RATE)) * 32768 * 10 ** (dbfs / 20)
    return Clip(samples.astype(np.int16), RATE)


def dbfs(samples):
    return 10 * np.log10(np.mean((samples / 32768) ** 2) + 1e-20)


def snr_db(line, seed, sent=None):
    """Fits the same line's noiseless output to the noisy one. What is left over is the noise."""
    sent = sent or speech()
    quiet = transmit(sent, line.model_copy(update={"noise": None}), seed).samples.astype(float)
    noisy = transmit(sent, line, seed).samples[: len(quiet)].astype(float)
    voice = quiet * (noisy @ quiet) / (quiet @ quiet)
    windows = voice[: len(voice) // 160 * 160].reshape(-1, 160)
    levels = np.array([dbfs(window) for window in windows])
    return dbfs(windows[levels > levels.max() - 30]) - dbfs(noisy - voice)


def loss(line, seed, seconds):
    """Percent lost and mean burst, from the frames of a noise that did not arrive as sent."""
    sent = white(seconds)
    heard = transmit(sent, line, seed).samples[-len(sent.samples) :]
    # The start of a frame may be blended with a concealed one before it.
    lost = (heard != sent.samples).reshape(-1, FRAME)[:, FRAME // 2 :].any(axis=1)
    bursts = np.count_nonzero(np.diff(lost.astype(int), prepend=0) == 1)
    return 100 * lost.mean(), lost.sum() / bursts


def lag_ms(sent, heard):
    size = 1 << (len(sent) + len(heard)).bit_length()
    likeness = np.fft.irfft(np.fft.rfft(heard, size) * np.conj(np.fft.rfft(sent, size)))
    return 1000 * ((np.argmax(likeness) + size // 2) % size - size // 2) / RATE


def delay_ms(line, seed=0):
    sent = speech()
    return lag_ms(sent.samples, transmit(sent, line, seed).samples)


def returned(live, played):
    """What an agent that plays this hears, on the clock of the call."""
    late = Clip(np.pad(played.samples, (round(LiveLine.AGENT_LAG_S * RATE), 3 * RATE)), RATE)
    return np.concatenate([live.frame(None, frame) for frame in late.frames()])


def echo(line, seed=0):
    """Delay, and level between 500 and 3000 Hz."""
    played = white(4)
    heard = returned(LiveLine(line.model_copy(update={"noise": None}), RATE, seed), played)
    powers = [np.sum(np.abs(np.fft.rfft(each, 10 * RATE)[5000:30000]) ** 2) for each in (heard, played.samples)]
    return lag_ms(played.samples, heard), 10 * np.log10(powers[0] / powers[1])


def impulse_response(line, seed=0):
    click = np.zeros(2 * RATE, np.int16)
    click[RATE] = 30000
    return transmit(Clip(click, RATE), line, seed).samples / 30000


def band_edges_hz(line):
    """Where the response is 3 dB down."""
    passing = np.flatnonzero(np.abs(np.fft.rfft(impulse_response(line))) > 0.5**0.5)
    return passing[0] / 2, passing[-1] / 2


def room(line, seed=0):
    """The reflections' level, and the reverberation time from the tail's fall between 5 and 25 dB."""
    direct, *tail = impulse_response(line, seed)[RATE:]
    remaining = np.cumsum(np.square(tail)[::-1])[::-1]
    fall = np.argmax(remaining < remaining[0] * 10**-2.5) - np.argmax(remaining < remaining[0] * 10**-0.5)
    return 10 * np.log10(remaining[0] / direct**2), 3000 * fall / RATE


def peak_dbfs(clip):
    return 20 * np.log10(np.abs(clip.samples / 32768).max())
