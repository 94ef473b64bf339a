"""The line's band and a room's reflections."""

import numpy as np

from voicerig.audio.line.signal import Signal, amplitude
from voicerig.model.line import Room

_FIRST_REFLECTION_S = 0.004
_BAND_RESPONSE_S = 0.02


def band_limited(signal: Signal, rate: int, band_hz: tuple[int, int] | None) -> Signal:
    """A Butterworth response with no phase shift, so that the speech keeps its place in time."""
    if band_hz is None:
        return signal
    size = len(signal) + rate // 10
    return np.fft.irfft(np.fft.rfft(signal, size) * _band_gain(size, rate, band_hz), size)[: len(signal)]


def band_response(rate: int, band_hz: tuple[int, int]) -> Signal:
    """The same band as a minimum-phase impulse response, for live audio, where nothing can look ahead."""
    size = 2 * rate
    cepstrum = np.fft.irfft(np.log(np.maximum(_band_gain(size, rate, band_hz), 1e-5)), size)
    cepstrum[1 : size // 2] *= 2
    cepstrum[size // 2 + 1 :] = 0
    return np.fft.irfft(np.exp(np.fft.rfft(cepstrum)), size)[: round(_BAND_RESPONSE_S * rate)]


def _band_gain(size: int, rate: int, band_hz: tuple[int, int]) -> Signal:
    low_hz, high_hz = band_hz
    hz = np.maximum(np.fft.rfftfreq(size, 1 / rate), 1e-3)
    return np.asarray(1 / np.sqrt((1 + (low_hz / hz) ** 8) * (1 + (hz / high_hz) ** 32)))


def room_response(room: Room, rate: int, random: np.random.Generator) -> Signal:
    """The direct sound, then a diffuse tail. Together they have the energy of the direct sound alone."""
    seconds = np.arange(round(room.rt60_ms * rate / 1000)) / rate
    response = random.standard_normal(len(seconds)) * 10 ** (-3000 * seconds / room.rt60_ms)
    response[seconds < _FIRST_REFLECTION_S] = 0
    response *= amplitude(room.level_db) / np.linalg.norm(response)
    response[0] = 1
    return np.asarray(response / np.linalg.norm(response))


def convolved(signal: Signal, response: Signal) -> Signal:
    length = len(signal) + len(response) - 1
    size = 1 << length.bit_length()
    return np.fft.irfft(np.fft.rfft(signal, size) * np.fft.rfft(response, size), size)[:length]
