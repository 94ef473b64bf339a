"""How likely each frame of a call is to be speech, by the Silero model that faster-whisper ships."""

from functools import cache
from importlib.metadata import distribution
from typing import Any

import numpy as np
import soxr

from voicerig.audio.pcm import FRAME_S, Floats, Samples, frame_size, to_floats

_RATE, _WINDOW, _CONTEXT = 16_000, 512, 64
_UNLIKELY = 0.1
_WINDOWS_TO_A_FRESH_START = 48  # it adapts to long music, and then misses a short reply


@cache
def speech_model() -> Any:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.inter_op_num_threads = options.intra_op_num_threads = 1
    options.log_severity_level = 4
    file = distribution("faster-whisper").locate_file("faster_whisper/assets/silero_vad_v6.onnx")
    return onnxruntime.InferenceSession(str(file), options, ["CPUExecutionProvider"])


class SpeechChances:
    """For one unbroken stretch of audio, given in whole frames."""

    _state: list[Floats]
    _unlikely: int

    def __init__(self, rate: int) -> None:
        self._rate = rate
        self._last_frame = np.zeros(frame_size(rate), np.float32)
        self._unweighed: Floats = np.zeros(_CONTEXT, np.float32)
        self._latest = 0.0
        self._start_afresh()

    def of(self, samples: Samples) -> list[float]:
        """One for each frame. Where no whole window covers a frame yet, the window before stands for it."""
        floats, step = np.concatenate([self._last_frame, to_floats(samples)]), frame_size(_RATE)
        self._last_frame = floats[-len(self._last_frame) :]
        fresh = (floats if self._rate == _RATE else soxr.resample(floats, self._rate, _RATE, "LQ"))[step:]
        middles = len(self._unweighed) - _CONTEXT + step // 2 + step * np.arange(round(len(fresh) / _RATE / FRAME_S))
        audio = np.concatenate([self._unweighed, fresh])
        count = (len(audio) - _CONTEXT) // _WINDOW
        self._unweighed = audio[count * _WINDOW :]
        windows = [audio[at * _WINDOW : (at + 1) * _WINDOW + _CONTEXT] for at in range(count)]
        chances = self._weigh(np.stack(windows)) if windows else [self._latest]
        self._latest = chances[-1]
        return [chances[min(middle // _WINDOW, len(chances) - 1)] for middle in middles.tolist()]

    def _weigh(self, windows: Floats) -> list[float]:
        found, *self._state = speech_model().run(None, {"input": windows, "h": self._state[0], "c": self._state[1]})
        chances: list[float] = found.ravel().tolist()
        self._unlikely = self._unlikely + len(chances) if max(chances) < _UNLIKELY else 0
        if self._unlikely >= _WINDOWS_TO_A_FRESH_START:
            self._start_afresh()
        return chances

    def _start_afresh(self) -> None:
        self._state = [np.zeros((1, 1, 128), np.float32)] * 2
        self._unlikely = 0
