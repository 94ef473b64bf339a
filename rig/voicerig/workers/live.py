"""The recogniser that listens during calls.

It has a pool of its own, so that a caller who waits is never behind the transcripts of finished calls.
"""

import asyncio
import functools
import hashlib
import os
from contextlib import suppress
from pathlib import Path

import loky

from voicerig.audio.pcm import Clip
from voicerig.connections.voice.live import Hearing
from voicerig.errors import HopError, VoicerigError
from voicerig.speech.store import ModelStore
from voicerig.workers.load import LoadWatch
from voicerig.workers.priority import niceness
from voicerig.workers.workers import WORKER_ENVIRONMENT, join, transcriber_for

_NICENESS = 2
_IDLE_S = 900
_MOST_WORKERS = _MOST_THREADS = 4
_MOST_WAITING_A_WORKER = 3
_REMEMBERED = 1000
_recent: dict[object, Hearing] = {}


class LiveWorkers:
    """Making one fetches the model. `watch` is None where the calls' clock waits for it."""

    def __init__(self, model: str, calls_at_once: int, watch: LoadWatch | None = None) -> None:
        store = ModelStore()
        self._digest = store.digest(model)
        self._count = max(min(calls_at_once, loky.cpu_count() // 2, _MOST_WORKERS), 1)
        self._model = (store.root, max(min(loky.cpu_count() // 2 // self._count, _MOST_THREADS), 1), model)
        self._watch = watch
        self._waiting = 0
        self._warming = [_pool(self._count, *self._model).submit(os.getpid) for _ in range(self._count)]

    async def warm_up(self) -> None:
        with suppress(loky.BrokenProcessPool):  # the first hearing meets it again
            await asyncio.gather(*map(asyncio.wrap_future, self._warming))

    async def hear(self, clip: Clip, languages: tuple[str, ...], *, needed: bool) -> Hearing | None:
        """Words that are not `needed` are given up when the rig is busy, and never spoil a call."""
        key = (self._digest, hashlib.sha256(clip.samples.tobytes()).digest(), clip.rate, languages)
        if key in _recent:
            return _recent[key]
        if not needed and self._watch and (self._watch.busy or self._waiting >= _MOST_WAITING_A_WORKER * self._count):
            return None
        self._waiting += 1
        try:
            job = _pool(self._count, *self._model).submit(_hear, *self._model, clip, languages)
            hearing: Hearing = await asyncio.wrap_future(job)
        except loky.BrokenProcessPool:
            _pool.cache_clear()
            if not needed:
                return None
            raise HopError("transcribed", "the live recogniser died, most likely for lack of memory") from None
        finally:
            self._waiting -= 1
        _recent[key] = hearing
        if len(_recent) > _REMEMBERED:
            del _recent[next(iter(_recent))]
        return hearing


@functools.lru_cache(maxsize=1)  # a sweep or a test suite makes many runs
def _pool(count: int, root: Path, threads: int, model: str) -> loky.ProcessPoolExecutor:
    return loky.ProcessPoolExecutor(
        count,
        timeout=_IDLE_S,
        initializer=_load,
        initargs=(os.getpid(), niceness(_NICENESS), root, threads, model),
        env=WORKER_ENVIRONMENT,
    )


def _load(parent: int, nice: int, root: Path, threads: int, model: str) -> None:
    from voicerig.speech.turn_sound import sounds_finished

    join(parent, nice)
    with suppress(VoicerigError):  # the first job meets it again, and can report it
        transcriber_for(root, threads, model, "cpu")
    sounds_finished(Clip.silence(1, 16000))


def _hear(root: Path, threads: int, model: str, clip: Clip, languages: tuple[str, ...]) -> Hearing:
    from voicerig.speech.turn_sound import sounds_finished

    text = transcriber_for(root, threads, model, "cpu").transcribe(clip, languages).text
    return Hearing(text, not text or text.endswith("?") or sounds_finished(clip))
