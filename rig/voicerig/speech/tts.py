"""Text to speech: from the shipped clips, else the disk cache, else an engine."""

import hashlib
import json
import threading
from contextlib import suppress
from pathlib import Path

import numpy as np

from voicerig.audio.pcm import Clip
from voicerig.bundled import bundled
from voicerig.errors import InputError, SetupError
from voicerig.speech.atomic import write_atomically
from voicerig.speech.engines import Engine, Engines
from voicerig.speech.fixtures import Fixtures
from voicerig.speech.mastering import RATE, master
from voicerig.speech.store import ModelStore
from voicerig.speech.voices import Voice

MAX_CHARACTERS = 5_000
MIN_SPEED, MAX_SPEED = 0.5, 2.0

_SOUND_VERSION = 1  # raise it when a change to the engines or the mastering makes cached clips stale
_CHECKSUM_BYTES = 32


class VoiceUnavailable(SetupError):
    """The voice cannot be fetched or loaded on this machine."""


class Speaker:
    """Safe to share between threads, which take turns at the engines. `threads` is a turn's; 0 is automatic."""

    def __init__(self, store: ModelStore | None = None, *, threads: int = 0) -> None:
        store = store or ModelStore()
        self._cache = store.root / "speech"
        self._engines = Engines(store, threads)
        self._fixtures = Fixtures(bundled("audio_fixtures") / "speech")
        self._failures: dict[Voice, str] = {}
        self._turn = threading.Lock()

    def render(self, text: str, voice: Voice, speed: float = 1.0) -> Clip:
        """16 kHz audio of text that is already in spoken form. Text with nothing to pronounce gives an empty clip."""
        if shipped := self._fixtures.find(text, voice, speed):
            return shipped
        key = json.dumps([_SOUND_VERSION, text, voice.id, voice.sha256, voice.phonemes, float(speed)])
        entry = self._cache / f"{hashlib.sha256(key.encode()).hexdigest()}.pcm"
        if cached := _read_entry(entry):
            return cached
        clip = self.synthesize(text, voice, speed)
        pcm = clip.samples.astype("<i2").tobytes()
        with suppress(OSError):  # a read-only or full disk costs only time
            write_atomically(entry, hashlib.sha256(pcm).digest() + pcm)
        return clip

    def synthesize(self, text: str, voice: Voice, speed: float = 1.0) -> Clip:
        """Like `render`, but always from the engine."""
        if len(text) > MAX_CHARACTERS:
            raise InputError(f"cannot speak {len(text):,} characters at once; the limit is {MAX_CHARACTERS:,}")
        if not MIN_SPEED <= speed <= MAX_SPEED:
            raise InputError(f"the speed of speech must be from {MIN_SPEED} to {MAX_SPEED}, not {speed}")
        with self._turn:
            engine = self._engine(voice)
            return master(engine.sentences(text.encode(errors="ignore").decode(), speed), engine.rate)

    def _engine(self, voice: Voice) -> Engine:
        if voice not in self._failures:
            try:
                return self._engines.for_voice(voice)
            except (SetupError, ImportError, OSError, ValueError) as error:
                self._failures[voice] = f"the voice {voice.id} is unavailable: {error}"
        raise VoiceUnavailable(self._failures[voice])


def _read_entry(path: Path) -> Clip | None:
    try:
        content = path.read_bytes()
    except OSError:
        return None
    checksum, pcm = content[:_CHECKSUM_BYTES], content[_CHECKSUM_BYTES:]
    if hashlib.sha256(pcm).digest() != checksum:
        return None
    return Clip(np.frombuffer(pcm, "<i2").astype(np.int16), RATE)
