"""Noise beds, synthesised from a seed. None holds a recording or a word."""

import numpy as np

from voicerig.audio.line.signal import Signal, rms
from voicerig.model.line import NoiseBed

_TALKERS = 8
_FORMANT_RANGES_HZ = ((300, 800), (900, 2200), (2300, 3100))


def noise_bed(bed: NoiseBed, count: int, rate: int, random: np.random.Generator) -> Signal:
    """`count` samples, at no level in particular."""
    match bed:
        case "hiss":
            return random.standard_normal(count)
        case "street":
            return _street(count, rate, random)
        case "office":
            return _office(count, rate, random)
        case "car":
            return _car(count, rate, random)


def _street(count: int, rate: int, random: np.random.Generator) -> Signal:
    """Distant traffic, with the tyres and engines of vehicles that pass."""
    seconds = np.arange(count) / rate
    nearness = np.zeros(count)
    for passes_s in random.uniform(-2, count / rate + 2, round((count / rate + 4) / 3)):
        nearness += 1 / (1 + ((seconds - passes_s) / random.uniform(0.5, 1.2)) ** 2)
    vehicles = _rumble(count, rate, 1200, random) + 0.5 * _engine(count, rate, random.uniform(45, 80), random)
    return np.asarray(_rumble(count, rate, 300, random) + 0.7 * np.sqrt(nearness) * vehicles)


def _car(count: int, rate: int, random: np.random.Generator) -> Signal:
    """Inside, at a steady speed: road, engine and a little wind."""
    road, wind = _rumble(count, rate, 80, random), _rumble(count, rate, 1500, random)
    return np.asarray(road + 0.5 * _engine(count, rate, random.uniform(60, 100), random) + 0.05 * wind)


def _office(count: int, rate: int, random: np.random.Generator) -> Signal:
    """Several voices that utter random vowels, over ventilation."""
    babble = np.sum([_talker(count, rate, random) for _ in range(_TALKERS)], axis=0)
    return np.asarray(babble / (rms(babble) or 1) + 0.25 * _rumble(count, rate, 200, random))


def _talker(count: int, rate: int, random: np.random.Generator) -> Signal:
    voice = np.zeros(count + 2 * rate)
    pitch_hz = random.uniform(95, 230)
    at = int(random.integers(rate // 2))
    while at < count + rate:
        syllable = _syllable(rate, pitch_hz, random)
        voice[at : at + len(syllable)] += random.uniform(0.5, 1) * syllable
        pause_s = random.uniform(0.2, 0.6) if random.random() < 0.12 else 0
        at += round(0.8 * len(syllable) + pause_s * rate)
    return voice[rate : rate + count]  # without the first second, in which the talkers join one by one


def _syllable(rate: int, pitch_hz: float, random: np.random.Generator) -> Signal:
    count = rate // 50 * int(random.integers(6, 16))
    from_hz, to_hz = pitch_hz * random.uniform(0.85, 1.2, 2)
    cycles = np.cumsum(np.linspace(from_hz, to_hz, count)) / rate
    pulses = np.diff(np.floor(cycles), prepend=0) + 0.02 * random.standard_normal(count)
    hz = np.fft.rfftfreq(count, 1 / rate)
    formants = sum(
        1 / (order * (1 + 1j * (hz - random.uniform(*span)) / 70)) for order, span in enumerate(_FORMANT_RANGES_HZ, 1)
    )
    vowel = np.fft.irfft(np.fft.rfft(pulses - pulses.mean()) * formants, count)
    return np.asarray(vowel * np.hanning(count) / rms(vowel))


def _rumble(count: int, rate: int, corner_hz: float, random: np.random.Generator) -> Signal:
    """Noise that falls by 6 dB an octave above the corner, and holds nothing too low to hear."""
    size = 1 << count.bit_length()
    hz = np.fft.rfftfreq(size, 1 / rate)
    gain = (hz > 30) / np.sqrt(1 + (hz / corner_hz) ** 2)
    noise = np.fft.irfft(np.fft.rfft(random.standard_normal(size)) * gain, size)[:count]
    return noise / rms(noise)


def _engine(count: int, rate: int, firing_hz: float, random: np.random.Generator) -> Signal:
    drift = 1 + 0.04 * np.sin(2 * np.pi * (random.uniform(0.1, 0.3) * np.arange(count) / rate + random.random()))
    phase = 2 * np.pi * np.cumsum(firing_hz * drift) / rate
    hum = np.sum([np.sin(order * phase + 2 * np.pi * random.random()) / order for order in range(1, 9)], axis=0)
    return np.asarray(hum / rms(hum))
