"""Whisper's encoder, run on little more than the speech.

The decoder was trained on 30 s windows, and repeats itself when the late part is missing. So a short window is followed
by a sample of what the encoder gives for silence there, which is worked out once for each model.
"""

import io
import math
from contextlib import suppress
from functools import cached_property
from pathlib import Path

import numpy as np
from ctranslate2 import StorageView
from faster_whisper import WhisperModel

from voicerig.audio.pcm import Floats
from voicerig.speech.atomic import write_atomically
from voicerig.speech.speech_gate import RATE

_FULL_S, _SLACK_S = 30, 0.5
_SHORTEST_S_BY_WIDTH = {384: 8, 512: 8, 768: 4}  # below these, tiny, base and small repeat themselves more often
_SHORTEST_UNMEASURED_S = 10
_SILENCE_STEP = 4


class Windows:
    def __init__(self, whisper: WhisperModel, cache: Path) -> None:
        self._whisper = whisper
        self._cache = cache

    def full(self, audio: Floats) -> StorageView:
        return self._encoded(audio, _FULL_S)

    def short(self, audio: Floats) -> StorageView:
        """On the CPU only."""
        shortest_s = _SHORTEST_S_BY_WIDTH.get(self._silence.shape[2], _SHORTEST_UNMEASURED_S)
        heard = np.asarray(self._encoded(audio, max(math.ceil(len(audio) / RATE + _SLACK_S), shortest_s)))
        silence = self._silence[:, heard.shape[1] :: _SILENCE_STEP]
        return StorageView.from_array(np.concatenate([heard, silence], axis=1))

    def _encoded(self, audio: Floats, seconds: int) -> StorageView:
        padded = np.pad(audio, (0, seconds * RATE - len(audio)))
        extractor = self._whisper.feature_extractor
        return self._whisper.encode(extractor(padded)[:, : len(padded) // extractor.hop_length])

    @cached_property
    def _silence(self) -> Floats:
        with suppress(OSError, ValueError, EOFError):
            kept: Floats = np.load(self._cache)
            return kept
        # Silence is scaled against the window's loudest sound, so it follows a chirp at the level of speech.
        chirp = 0.1 * np.sin(np.arange(RATE // 20) ** 2 / 600)
        silence = np.array(self.full(chirp.astype(np.float32)))
        np.save(content := io.BytesIO(), silence)
        with suppress(OSError):  # the store may be read-only
            write_atomically(self._cache, content.getvalue())
        return silence
