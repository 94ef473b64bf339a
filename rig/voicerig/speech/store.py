"""Models on disk, by name.

A model's folder is filled under another name and then renamed, so a folder that exists is whole, and using it takes
neither a lock nor the network.
"""

import difflib
import hashlib
import os
import re
import shutil
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from voicerig.errors import InputError, SetupError
from voicerig.speech import sources
from voicerig.speech.atomic import write_atomically
from voicerig.speech.voices import all_voices

WHISPER_NAMES = (
    *("tiny", "base", "small", "medium", "large-v1", "large-v2", "large-v3", "large-v3-turbo"),
    *("tiny.en", "base.en", "small.en", "medium.en"),
)
KOKORO = "kokoro"
"""The model that all Kokoro voices share."""
ENCODER = "reader"
"""The sentence encoder of the reply reader."""

_REPO_ID = re.compile(r"(?!.*(--|\.\.|\.git$))\w([\w.-]{0,94}\w)?/\w([\w.-]{0,94}\w)?", re.ASCII)


class ModelStore:
    def __init__(self, root: Path | None = None) -> None:
        home = root or os.environ.get("VOICERIG_HOME") or user_cache_path("voicerig")
        self.root = Path(home).expanduser().absolute()

    def path(self, name: str) -> Path:
        """The folder of a Whisper size, voice id, local folder or hub repository, fetched if need be."""
        return self._weights(name).parent

    def digest(self, name: str) -> str:
        """The SHA-256 of the model's weights."""
        weights = self._weights(name)
        memo = self.root / "digests" / _identity([weights])
        with suppress(OSError, ValueError):
            if re.fullmatch("[0-9a-f]{64}", remembered := memo.read_text()):
                return remembered
        digest = sources.sha256_of(weights)
        with suppress(OSError):  # a read-only store still works
            write_atomically(memo, digest.encode())
        return digest

    def _weights(self, name: str) -> Path:
        voices = {voice.id: voice for voice in all_voices()}
        if name in WHISPER_NAMES:
            return self._filled(f"whisper-{name}", "model.bin", partial(sources.fetch_named_whisper, name))
        if name == KOKORO:
            return self._filled(name, "model.onnx", sources.fetch_kokoro)
        if name == ENCODER:
            return self._filled("reader-minilm-8", "model.bin", sources.fetch_encoder)
        if voice := voices.get(name):
            # The voice comes first: it is small, and without it the shared model is of no use.
            weights = self._filled(name, Path(voice.file).name, partial(sources.fetch_voice, voice))
            if voice.engine == "kokoro":
                self._weights(KOKORO)
            return weights
        with suppress(OSError, RuntimeError):  # too long, or "~" of nobody: then it is no folder
            if name and (folder := Path(name).expanduser()).is_dir():
                return self._local(folder.resolve())
        if _REPO_ID.fullmatch(name):
            return self._filled(name.replace("/", "--"), "model.bin", partial(sources.fetch_whisper_repo, name))
        close = difflib.get_close_matches(name, [*WHISPER_NAMES, ENCODER, *voices], n=1)
        raise InputError(
            f"unknown model {name!r}; {f'did you mean {close[0]}? ' if close else ''}"
            "A model is a Whisper size (tiny, base, small, medium, large-v3), a voice id, a hub repository or a folder"
        )

    def _local(self, folder: Path) -> Path:
        if (folder / "model.bin").is_file():
            if not (folder / "tokenizer.json").is_file():
                raise InputError(f"{folder}: lacks tokenizer.json; copy it from the checkpoint that was converted")
            return folder / "model.bin"
        if shards := sorted(folder.glob("*.safetensors")):
            entry = f"converted-{_identity(shards)[:16]}"
            return self._filled(entry, "model.bin", partial(sources.convert_checkpoint, folder))
        raise InputError(f"{folder}: is not a Whisper model: it holds neither model.bin nor model.safetensors")

    def _filled(self, entry: str, weights_name: str, fill: Callable[[Path], None]) -> Path:
        models = self.root / "models"
        weights = models / entry / weights_name
        draft = models / f".{entry}.partial"
        try:
            if weights.is_file():
                return weights
            models.mkdir(parents=True, exist_ok=True)
            with FileLock(models / f".{entry}.lock"):
                if weights.is_file():
                    return weights
                print(f"Fetching {entry} into {models}", file=sys.stderr, flush=True)
                shutil.rmtree(draft, ignore_errors=True)  # left by a process that was killed
                draft.mkdir()
                try:
                    fill(draft)
                    shutil.rmtree(weights.parent, ignore_errors=True)
                    draft.rename(weights.parent)
                finally:
                    shutil.rmtree(draft, ignore_errors=True)
        except OSError as error:
            raise SetupError(
                f"cannot store {entry} in {models}: {error.strerror or error}; "
                "set VOICERIG_HOME to a writable folder with enough space"
            ) from None
        return weights


def _identity(files: list[Path]) -> str:
    """Changes when any of the files does, without reading them."""
    facts = [(str(file), file.stat().st_size, file.stat().st_mtime_ns) for file in files]
    return hashlib.sha256(repr(facts).encode()).hexdigest()
