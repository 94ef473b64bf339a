"""Speech synthesis and recognition in worker processes, below the live calls in priority."""

import asyncio
import copy
import functools
import hashlib
import json
import os
from collections.abc import Callable
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar
from weakref import WeakValueDictionary

import loky
from pydantic import ValidationError

from voicerig.audio.pcm import Clip
from voicerig.errors import HopError
from voicerig.model.options import Device
from voicerig.model.reading import Transcript
from voicerig.speech.atomic import write_atomically
from voicerig.speech.store import ModelStore
from voicerig.speech.voices import Voice
from voicerig.version import VERSION
from voicerig.workers.lifetime import belong_to
from voicerig.workers.load import LoadWatch
from voicerig.workers.priority import give_way, niceness

if TYPE_CHECKING:
    from voicerig.speech.stt import Transcriber
    from voicerig.speech.tts import Speaker

Result = TypeVar("Result")

_MOST_WORKERS = 8  # each holds its own copy of the models
_MOST_GPU_WORKERS = 4
_IDLE_S = 120
_NICENESS = 15
WORKER_ENVIRONMENT = {
    "LOKY_MAX_MEMORY_LEAK_SIZE": "1e10",  # or loky takes a loaded model for a leak, and restarts
    "OPENBLAS_NUM_THREADS": "1",  # numpy's idle threads spin on every core after each spectrogram
}
_REMEMBERED = 1000
_recent: dict[object, Transcript] = {}  # on a digital line, a recorded prompt arrives the same in every call


class Manner(NamedTuple):
    """As `Transcriber.transcribe` takes them."""

    careful: bool = False
    or_another: bool = False
    hasty: bool = False


class SpeechWorkers:
    """Making one fetches the model, so that a missing model stops a run before any call."""

    def __init__(self, model: str | None, device: Device = "cpu", ramp: float | None = None) -> None:
        """With `ramp`, calls are on the wall clock, and transcription gives way to them."""
        from voicerig.speech.stt import DEFAULT_MODEL, METHOD, require_device

        require_device(device)
        self._device: Device = device
        self.store = ModelStore()
        self.model = model or DEFAULT_MODEL
        self.digest = self.store.digest(self.model)
        self._count = min(loky.cpu_count(), _MOST_WORKERS if device == "cpu" else _MOST_GPU_WORKERS)
        self._threads = loky.cpu_count() // self._count
        self._method = METHOD
        self._nice = niceness(_NICENESS)
        self._caches = True
        self._hearing: WeakValueDictionary[object, asyncio.Lock] = WeakValueDictionary()
        self.watch = LoadWatch(ramp, self._count) if ramp else None

    def without_caches(self) -> "SpeechWorkers":
        """The same workers, for speech that must leave nothing on disk."""
        twin = copy.copy(self)
        twin._caches = False
        return twin

    async def render(self, text: str, voice: Voice, speed: float) -> Clip:
        return await self._submit(_render, self.store.root, self._threads, text, voice, speed, self._caches)

    async def transcribe(
        self,
        clip: Clip,
        languages: tuple[str, ...],
        *,
        careful: bool = False,
        or_another: bool = False,
        hasty: bool = False,
    ) -> Transcript:
        manner = Manner(careful, or_another, hasty)
        key = (self.digest, hashlib.sha256(clip.samples.tobytes()).digest(), clip.rate, languages, manner, self._device)
        if key in _recent:
            return _recent[key]
        async with self._hearing.setdefault(key, asyncio.Lock()):  # calls side by side often hold the same clip
            transcript = _recent.get(key) or await self._hear(clip, languages, manner)
        _recent[key] = transcript
        if len(_recent) > _REMEMBERED:
            del _recent[next(iter(_recent))]
        return transcript

    async def read_back(self, clip: Clip, language: str) -> Transcript:
        """Like `transcribe`, but kept on disk: the rig's own speech is the same in every run."""
        if not self._caches or self._device != "cpu":
            return await self.transcribe(clip, (language,))
        key = hashlib.sha256(json.dumps([VERSION, self._method, self.digest, language, clip.rate]).encode())
        key.update(clip.samples.tobytes())
        entry = self.store.root / "read-backs" / f"{key.hexdigest()}.json"
        with suppress(OSError, ValidationError):
            return Transcript.model_validate_json(entry.read_bytes())
        transcript = await self.transcribe(clip, (language,))
        with suppress(OSError):
            write_atomically(entry, transcript.model_dump_json().encode())
        return transcript

    async def _hear(self, clip: Clip, languages: tuple[str, ...], manner: Manner) -> Transcript:
        job = (self.store.root, self._threads, self.model, clip, languages, manner, self._device)
        async with self.watch.spare_core() if self.watch else nullcontext():
            return await self._submit(_transcribe, *job)

    async def _submit(self, job: Callable[..., Result], *arguments: object) -> Result:
        pool = loky.get_reusable_executor(
            self._count, timeout=_IDLE_S, initializer=join, initargs=(os.getpid(), self._nice), env=WORKER_ENVIRONMENT
        )
        try:
            result: Result = await asyncio.wrap_future(pool.submit(job, *arguments))
        except loky.BrokenProcessPool:
            raise HopError("transcribed", "a speech worker died, most likely for lack of memory") from None
        return result


def join(parent: int, nice: int) -> None:
    belong_to(parent)
    give_way(nice)


@functools.cache
def _speaker(root: Path, threads: int) -> "Speaker":
    from voicerig.speech.tts import Speaker

    return Speaker(ModelStore(root), threads=threads)


@functools.lru_cache(maxsize=2)
def transcriber_for(root: Path, threads: int, model: str, device: Device) -> "Transcriber":
    from voicerig.speech.stt import Transcriber

    return Transcriber(model, threads=threads, store=ModelStore(root), device=device)


def _render(root: Path, threads: int, text: str, voice: Voice, speed: float, cached: bool) -> Clip:
    speaker = _speaker(root, threads)
    return speaker.render(text, voice, speed) if cached else speaker.synthesize(text, voice, speed)


def _transcribe(
    root: Path, threads: int, model: str, clip: Clip, languages: tuple[str, ...], manner: Manner, device: Device
) -> Transcript:
    return transcriber_for(root, threads, model, device).transcribe(clip, languages, **manner._asdict())
