"""The line during a call. All but the echo is rendered beforehand, since a frame must cost next to nothing."""

import copy
from collections import deque

import numpy as np

from voicerig.audio.line.filters import band_response, convolved
from voicerig.audio.line.path import reflections, transmit
from voicerig.audio.line.signal import Signal, amplitude
from voicerig.audio.pcm import FULL_SCALE, Clip, Samples, frame_size, to_floats, to_samples
from voicerig.model.line import LEAST_ECHO_DELAY_MS, Echo, Line

_IDLE_LOOP_S = 12.0
_SEAM_S = 0.2


class LiveLine:
    """What the agent hears in each 20 ms of one call: a probe or the idle line, and its own echo."""

    AGENT_LAG_S = LEAST_ECHO_DELAY_MS / 1000
    """How long after it was played a frame of the agent's is passed to `frame`."""

    def __init__(self, line: Line, rate: int, seed: int) -> None:
        self._idle = _idle_loop(line, rate, seed).frames()
        self._idle.flags.writeable = False  # calls share it
        self._frames = 0
        self._echo = _EchoPath(_echo_response(line, line.echo, rate, seed), frame_size(rate)) if line.echo else None

    @property
    def echoes(self) -> bool:
        return self._echo is not None

    def fresh(self) -> "LiveLine":
        """The same line from its start, for another call."""
        other = copy.copy(self)
        other._frames = 0
        other._echo = self._echo.fresh() if self._echo else None
        return other

    def frame(self, probe_frame: Samples | None, agent_frame: Samples) -> Samples:
        """`probe_frame` has been through `transmit`; it is None between probes."""
        sent: Samples = self._idle[self._frames % len(self._idle)] if probe_frame is None else probe_frame
        self._frames += 1
        echo = self._echo.push(agent_frame) if self._echo else None
        return sent if echo is None else np.rint(echo + sent).clip(-FULL_SCALE, FULL_SCALE - 1).astype(np.int16)


def _idle_loop(line: Line, rate: int, seed: int) -> Clip:
    if not line.noise:
        return Clip(np.zeros(frame_size(rate), np.int16), rate)
    heard = transmit(Clip.silence(_IDLE_LOOP_S + 3 * _SEAM_S, rate), line, seed)
    noise = to_floats(heard.between(_SEAM_S, _IDLE_LOOP_S + 2 * _SEAM_S).samples)  # once the codecs have settled
    seam = round(_SEAM_S * rate)
    turn = np.linspace(0, np.pi / 2, seam)
    noise[:seam] = noise[:seam] * np.sin(turn) + noise[-seam:] * np.cos(turn)
    return Clip(to_samples(noise[:-seam]), rate)


def _echo_response(line: Line, echo: Echo, rate: int, seed: int) -> Signal:
    response = reflections(line, rate, seed) * amplitude(echo.level_db)
    if line.band_hz:
        response = convolved(response, band_response(rate, line.band_hz))
    return np.pad(response, (round((echo.delay_ms - LEAST_ECHO_DELAY_MS) * rate / 1000), 0))


class _EchoPath:
    """Convolution a frame at a time, by overlap-save over a response cut into frames."""

    def __init__(self, response: Signal, size: int) -> None:
        parts = np.pad(response, (0, -len(response) % size)).reshape(-1, size)
        self._size = size
        self._waits = int(np.argmax(parts.any(axis=1)))  # whole frames of delay need no arithmetic
        self._spectra = np.fft.rfft(parts[self._waits :], 2 * size).astype(np.complex64)
        self._empty()

    def fresh(self) -> "_EchoPath":
        other = copy.copy(self)
        other._empty()
        return other

    def _empty(self) -> None:
        self._waiting = deque(np.zeros((self._waits, self._size), np.float32))
        self._window = np.zeros(2 * self._size, np.float32)
        self._history = np.zeros_like(self._spectra)
        self._ringing = 0

    def push(self, frame: Samples) -> Signal | None:
        """In sample units. None once the last sound has died away."""
        self._waiting.append(frame.astype(np.float32))
        due = self._waiting.popleft()
        if due.any():
            self._ringing = len(self._spectra) + 1
        if not self._ringing:
            return None
        self._ringing -= 1
        self._window = np.concatenate([self._window[self._size :], due])
        self._history[1:] = self._history[:-1]
        self._history[0] = np.fft.rfft(self._window)
        return np.fft.irfft((self._history * self._spectra).sum(axis=0))[self._size :]
