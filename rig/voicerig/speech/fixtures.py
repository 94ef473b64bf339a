"""Speech that ships already rendered, so that the built-in probes need no voice but the English one."""

import hashlib
import io
import json
from collections.abc import Iterable
from pathlib import Path
from typing import Protocol

import soundfile

from voicerig.audio.pcm import Clip
from voicerig.errors import InputError, SetupError
from voicerig.speech.atomic import write_atomically
from voicerig.speech.voices import Voice

INDEX = "index.json"


class _Synthesizer(Protocol):
    def synthesize(self, text: str, voice: Voice, speed: float) -> Clip: ...


class Fixtures:
    """The clips in a folder that `write_fixtures` filled."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        index = folder / INDEX
        clips = json.loads(index.read_bytes())["clips"] if index.is_file() else []
        self._entries = {(entry["text"], entry["voice"], entry["speed"]): entry for entry in clips}

    def find(self, text: str, voice: Voice, speed: float) -> Clip | None:
        entry = self._entries.get((text, voice.id, speed))
        if entry is None:
            return None
        path = self._folder / entry["file"]
        try:
            clip = Clip(*soundfile.read(path, dtype="int16"))
        except soundfile.SoundFileError:
            clip = None
        if clip is None or _digest(clip) != entry["sha256"]:
            raise SetupError(f"{path}: is missing or damaged; reinstall voicerig")
        return clip


def write_fixtures(lines: Iterable[tuple[str, Voice, float]], folder: Path, speaker: _Synthesizer) -> None:
    """Render each (text, voice, speed) afresh, and replace the folder's clips. A failed render changes nothing."""
    entries, files = [], {}
    for text, voice, speed in sorted(set(lines), key=lambda line: (line[1].id, line[0], line[2])):
        clip = speaker.synthesize(text, voice, speed)
        if not clip.seconds:
            raise InputError(f"there is nothing to pronounce in {text!r}")
        digest = _digest(clip)
        name = f"{voice.language}-{digest[:12]}.flac"
        flac = io.BytesIO()
        soundfile.write(flac, clip.samples, clip.rate, format="FLAC")
        files[name] = flac.getvalue()
        entries.append({"text": text, "voice": voice.id, "speed": float(speed), "file": name, "sha256": digest})
    files[INDEX] = f"{json.dumps({'clips': entries}, ensure_ascii=False, indent=2)}\n".encode()
    for name, content in files.items():
        write_atomically(folder / name, content)
    for stale in folder.glob("*.flac"):
        if stale.name not in files:
            stale.unlink()


def _digest(clip: Clip) -> str:
    """Of the samples, since FLAC encoders differ."""
    return hashlib.sha256(clip.samples.astype("<i2").tobytes()).hexdigest()
