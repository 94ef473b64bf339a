"""pipecat services around the shared models. None loads a model, and none computes on the event loop."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import numpy as np
from pipecat.audio.vad.vad_analyzer import VADAnalyzer, VADParams
from pipecat.frames.frames import Frame, TranscriptionFrame, TTSAudioRawFrame
from pipecat.services.settings import STTSettings, TTSSettings
from pipecat.services.stt_service import SegmentedSTTService
from pipecat.services.tts_service import TTSService
from pipecat.utils.time import time_now_iso8601

from voicerig.audio.pcm import Clip
from voicerig.reference import vad
from voicerig.reference.senses import Senses

_Result = TypeVar("_Result")
# Not the loop's own pool: aiortc encodes audio there, and calls queueing for Whisper would fill it.
_MODEL_THREADS = ThreadPoolExecutor(max_workers=8, thread_name_prefix="reference-models")


async def off_loop(work: Callable[..., _Result], *arguments: object) -> _Result:
    return await asyncio.get_running_loop().run_in_executor(_MODEL_THREADS, work, *arguments)


class SileroAnalyzer(VADAnalyzer):
    def __init__(self) -> None:
        # No volume floor: a quiet caller is still a caller.
        params = VADParams(confidence=vad.CONFIDENCE, start_secs=vad.START_S, stop_secs=vad.STOP_S, min_volume=0)
        super().__init__(sample_rate=vad.RATE, params=params)
        self._detector = vad.SpeechDetector()

    def num_frames_required(self) -> int:
        return vad.WINDOW

    def voice_confidence(self, buffer: bytes) -> float:
        return self._detector.confidence(np.frombuffer(buffer, np.int16))

    def _get_smoothed_volume(self, audio: bytes) -> float:
        return 1.0  # with no floor to compare it with, metering each window's loudness is wasted work


class WhisperService(SegmentedSTTService):
    """Gives a transcription for every segment, even an empty one, so that the turn always ends."""

    def __init__(self, senses: Senses, languages: Callable[[], tuple[str, ...]]) -> None:
        settings = STTSettings(model=None, language=None)
        # Passing 50 frames a second on through the later stages would cost more than anything they do.
        super().__init__(sample_rate=vad.RATE, audio_passthrough=False, trailing_silence_secs=0, settings=settings)
        self._senses = senses
        self._languages = languages

    @property
    def wants_wav_segments(self) -> bool:
        return False

    async def run_stt(self, audio: bytes) -> AsyncGenerator[Frame | None, None]:
        clip = Clip(np.frombuffer(audio, np.int16), vad.RATE)
        heard = await off_loop(self._senses.hear, clip, self._languages())
        yield TranscriptionFrame(heard.text, "caller", time_now_iso8601(), result=heard)


class PiperService(TTSService):
    """Renders a whole reply before any of it plays, so that load cannot put a gap inside it."""

    def __init__(self, senses: Senses) -> None:
        settings = TTSSettings(model=None, voice=None, language=None)
        super().__init__(sample_rate=vad.RATE, push_start_frame=True, push_stop_frames=True, settings=settings)
        self._senses = senses

    async def run_tts(self, text: str, context_id: str) -> AsyncGenerator[Frame | None, None]:
        clip = await off_loop(self._senses.voice, text)
        yield TTSAudioRawFrame(clip.frames().tobytes(), clip.rate, 1, context_id=context_id)
