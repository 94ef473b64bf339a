"""Whether speech sounds finished, by the smart-turn model that pipecat ships."""

from functools import cache
from importlib.metadata import distribution
from typing import Any

import numpy as np
from faster_whisper.feature_extractor import FeatureExtractor

from voicerig.audio.pcm import Clip, to_floats
from voicerig.speech.speech_gate import RATE

_WINDOW_S, _FEATURES_A_SECOND = 8, 100
_FINISHED = 0.5


def sounds_finished(clip: Clip) -> bool:
    """It hears a voice that breaks off in a sentence. A holding phrase sounds as finished as an answer."""
    audio = to_floats(clip.resampled(RATE).samples)[-_WINDOW_S * RATE :]
    audio = np.pad(audio, (_WINDOW_S * RATE - len(audio), 0))
    model, extractor = _model()
    features = extractor((audio - audio.mean()) / np.sqrt(audio.var() + 1e-7))[
        None, :, : _WINDOW_S * _FEATURES_A_SECOND
    ]
    return bool(model.run(None, {"input_features": features})[0].item() >= _FINISHED)


@cache
def _model() -> tuple[Any, FeatureExtractor]:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.inter_op_num_threads = options.intra_op_num_threads = 1
    # Found without importing pipecat, which takes seconds.
    file = distribution("pipecat-ai").locate_file("pipecat/audio/turn/smart_turn/data/smart-turn-v3.2-cpu.onnx")
    return onnxruntime.InferenceSession(str(file), options, ["CPUExecutionProvider"]), FeatureExtractor()
