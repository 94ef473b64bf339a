"""Models on disk, by name.

A model's folder is filled under another name and then renamed, so using it takes neither a lock nor the network. One
that was damaged since, as by a copy that broke off, is fetched again.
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
from typing import NamedTuple

from filelock import FileLock
from platformdirs import user_cache_path

from voicerig.errors import InputError, SetupError, VoicerigError
from voicerig.speech import sources
from voicerig.speech.atomic import write_atomically
from voicerig.speech.damage import damage
from voicerig.speech.voices import all_voices

WHISPER_NAMES = (
    *("tiny", "base", "small", "medium", "large-v1", "large-v2", "large-v3", "large-v3-turbo"),
    *("tiny.en", "base.en", "small.en", "medium.en"),
)
KOKORO = "kokoro"
"""The model that all Kokoro voices share."""
ENCODER = "reader"
"""The sentence encoder of the reply reader."""
ENTAILMENT = "meaning"
"""The model that judges what a reply conveys."""

_REPO_ID = re.compile(r"(?!.*(--|\.\.|\.git$))\w([\w.-]{0,94}\w)?/\w([\w.-]{0,94}\w)?", re.ASCII)


class _Files(NamedTuple):
    weights: str
    beside: tuple[str, ...] = ()
    sha256: str | None = None
    """Of the weights, where they are pinned."""


_CONVERTED = _Files("model.bin", ("config.json", "tokenizer.json", "vocabulary.*"))


class ModelStore:
    def __init__(self, root: Path | None = None, *, thorough: bool = False) -> None:
        """A `thorough` one reads each model through before it trusts it."""
        self._thorough = thorough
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
            return self._filled(f"whisper-{name}", _CONVERTED, partial(sources.fetch_named_whisper, name))
        if name == KOKORO:
            return self._filled(
                name, _Files("model.onnx", ("tokenizer.json",), sources.KOKORO_SHA256), sources.fetch_kokoro
            )
        if name == ENCODER:
            return self._filled("reader-minilm-8", _CONVERTED, sources.fetch_encoder)
        if name == ENTAILMENT:
            files = _Files("model.onnx", ("words.npy", "tokenizer.json"))
            return self._filled(
                f"meaning-deberta-{sources.sha256_of(sources.tuning_file())[:8]}", files, sources.fetch_entailment
            )
        if voice := voices.get(name):
            # The voice comes first: it is small, and without it the shared model is of no use.
            file = Path(voice.file).name
            files = _Files(file, (f"{file}.json",) if voice.engine == "piper" else (), voice.sha256)
            weights = self._filled(name, files, partial(sources.fetch_voice, voice))
            if voice.engine == "kokoro":
                self._weights(KOKORO)
            return weights
        with suppress(OSError, RuntimeError):  # too long, or "~" of nobody: then it is no folder
            if name and (folder := Path(name).expanduser()).is_dir():
                return self._local(folder.resolve())
        if _REPO_ID.fullmatch(name):
            return self._filled(name.replace("/", "--"), _CONVERTED, partial(sources.fetch_whisper_repo, name))
        close = difflib.get_close_matches(name, [*WHISPER_NAMES, ENCODER, ENTAILMENT, *voices], n=1)
        raise InputError(
            f"unknown model {name!r}; {f'did you mean {close[0]}? ' if close else ''}"
            "A model is a Whisper size (tiny, base, small, medium, large-v3), a voice id, a hub repository or a folder"
        )

    def _local(self, folder: Path) -> Path:
        if (folder / "model.bin").is_file():
            if not (folder / "tokenizer.json").is_file():
                raise InputError(f"{folder}: lacks tokenizer.json; copy it from the checkpoint that was converted")
            if problem := damage(folder, (), thorough=self._thorough):
                raise InputError(f"{folder}: {problem}; copy or convert the model again")
            return folder / "model.bin"
        if shards := sorted(folder.glob("*.safetensors")):
            entry = f"converted-{_identity(shards)[:16]}"
            return self._filled(entry, _CONVERTED, partial(sources.convert_checkpoint, folder))
        raise InputError(f"{folder}: is not a Whisper model: it holds neither model.bin nor model.safetensors")

    def _filled(self, entry: str, files: _Files, fill: Callable[[Path], None]) -> Path:
        models = self.root / "models"
        weights = models / entry / files.weights
        draft = models / f".{entry}.partial"
        was = ""
        try:
            if not (problem := self._problem(weights.parent, files)):
                return weights
            was = f"{weights.parent}: {problem}. " if weights.parent.is_dir() else ""
            models.mkdir(parents=True, exist_ok=True)
            with FileLock(models / f".{entry}.lock"):
                if not self._problem(weights.parent, files):
                    return weights
                print(f"{was}Fetching {entry} into {models}", file=sys.stderr, flush=True)
                shutil.rmtree(draft, ignore_errors=True)  # left by a process that was killed
                draft.mkdir()
                try:
                    fill(draft)
                    if problem := damage(draft, (files.weights, *files.beside), thorough=True):
                        raise SetupError(f"{entry} was not kept, because it arrived broken: {problem}")
                    shutil.rmtree(weights.parent, ignore_errors=True)
                    draft.rename(weights.parent)
                except VoicerigError as error:
                    raise (SetupError(f"{was}It could not be fetched again: {error}") if was else error) from None
                finally:
                    shutil.rmtree(draft, ignore_errors=True)
        except OSError as error:
            raise SetupError(
                f"{was}cannot store {entry} in {models}: {error.strerror or error}; "
                "set VOICERIG_HOME to a writable folder with enough space"
            ) from None
        return weights

    def _problem(self, folder: Path, files: _Files) -> str | None:
        if problem := damage(folder, (files.weights, *files.beside), thorough=self._thorough):
            return problem
        weights = folder / files.weights
        if (
            files.sha256
            and (self._thorough or weights.suffix != ".onnx")
            and sources.sha256_of(weights) != files.sha256
        ):
            return f"{files.weights} is cut short or damaged"  # a Kokoro voice is bare numbers, and small
        return None


def _identity(files: list[Path]) -> str:
    """Changes when any of the files does, without reading them."""
    facts = [(str(file), file.stat().st_size, file.stat().st_mtime_ns) for file in files]
    return hashlib.sha256(repr(facts).encode()).hexdigest()
