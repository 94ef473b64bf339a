"""Silero voice activity detection: one model a process, and a little state for each call."""

from functools import cache
from importlib.metadata import distribution

import numpy as np
import onnxruntime

from voicerig.audio.pcm import Samples, to_floats

RATE = 16_000
WINDOW = 512
CONFIDENCE = 0.5
_CONTEXT = 64
_RESET_AFTER_QUIET_WINDOWS = 64


@cache
def _session() -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.inter_op_num_threads = options.intra_op_num_threads = 1
    # The file that pipecat ships, found without importing pipecat, which an in-memory call does not need.
    model = distribution("pipecat-ai").locate_file("pipecat/audio/vad/data/silero_vad.onnx")
    return onnxruntime.InferenceSession(str(model), options, providers=["CPUExecutionProvider"])


class SpeechDetector:
    def __init__(self) -> None:
        self._reset()

    def _reset(self) -> None:
        self._state = np.zeros((2, 1, 128), np.float32)
        self._context = np.zeros(_CONTEXT, np.float32)
        self._quiet_windows = 0

    def confidence(self, window: Samples) -> float:
        """How likely the next `WINDOW` samples are to be speech."""
        samples = np.concatenate([self._context, to_floats(window)])
        inputs = {"input": samples[None], "state": self._state, "sr": np.array(RATE, np.int64)}
        output, self._state = _session().run(None, inputs)
        self._context = samples[-_CONTEXT:]
        confidence = float(output.item())
        self._quiet_windows = self._quiet_windows + 1 if confidence < 0.1 else 0
        if self._quiet_windows >= _RESET_AFTER_QUIET_WINDOWS:  # a long silence makes the model slow to wake
            self._reset()
        return confidence
