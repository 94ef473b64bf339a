"""Where each kind of model comes from. Every function here fills an empty folder."""

import hashlib
import json
import os
import shutil
from collections.abc import Callable
from pathlib import Path

from voicerig.bundled import bundled
from voicerig.errors import InputError, SetupError
from voicerig.speech.hub import NotOnHub, download, size_on_hub
from voicerig.speech.voices import Voice

PIPER_REPO = "rhasspy/piper-voices"
KOKORO_REPO = "onnx-community/Kokoro-82M-v1.0-ONNX"
KOKORO_SHA256 = "8fbea51ea711f2af382e88c833d9e288c6dc82ce5e98421ea61c058ce21a34cb"
ENCODER_REPO = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
ENCODER_SHA256 = {
    "config.json": "6300193cb75e01cf80c96decef7187dfb33094d97cc1490b7ead6ff134476e4e",
    "tokenizer.json": "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8",
    "model.safetensors": "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
}
ENTAILMENT_REPO = "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7"
ENTAILMENT_SHA256 = {
    "config.json": "bc7b85f164a17c1b007d87fb99d3676f4a4d2e6511d2288dd3f5334dc0f34e6b",
    "tokenizer.json": "e23095eb61ba944c7be3a5d3e8ec19e37ce7ced0daa03550bde03e83c21b3f8a",
    "model.safetensors": "7c8e29f1115986d032e92b0fbaa0bdef1062a46f658b08705f237c05014a8541",
}


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def fetch_named_whisper(name: str, folder: Path) -> None:
    for repo in (f"Systran/faster-whisper-{name}", f"openai/whisper-{name}"):
        if _fetch_whisper(repo, folder):
            return
    raise NotOnHub(f"the model hub serves neither Systran/faster-whisper-{name} nor openai/whisper-{name}")


def fetch_whisper_repo(repo: str, folder: Path) -> None:
    if not _fetch_whisper(repo, folder):
        raise InputError(
            f"unknown model {repo!r}: it is no folder, and the model hub serves no such repository with "
            "model.bin or model.safetensors (a private one needs HF_TOKEN)"
        )


def convert_checkpoint(checkpoint: Path, folder: Path) -> None:
    _require_whisper(checkpoint, str(checkpoint))
    _convert(checkpoint, str(checkpoint), folder)


def fetch_voice(voice: Voice, folder: Path) -> None:
    weights = folder / Path(voice.file).name
    if voice.engine == "piper":
        download(PIPER_REPO, f"{voice.file}.json", folder)
        download(PIPER_REPO, voice.file, folder)
    elif (own := os.environ.get("VOICERIG_KOKORO_VOICES")) and (Path(own) / weights.name).is_file():
        shutil.copyfile(Path(own) / weights.name, weights)
    else:
        try:
            download(KOKORO_REPO, voice.file, folder)
        except NotOnHub as error:
            raise NotOnHub(f"{error}; set VOICERIG_KOKORO_VOICES to a folder that holds {weights.name}") from None
    if voice.sha256:
        _require_hash(weights, voice.sha256)


def fetch_kokoro(folder: Path) -> None:
    download(KOKORO_REPO, "tokenizer.json", folder)
    download(KOKORO_REPO, "onnx/model.onnx", folder)
    _require_hash(folder / "model.onnx", KOKORO_SHA256)


def fetch_encoder(folder: Path) -> None:
    from voicerig.speech.encoder_convert import convert

    _fetch_pinned(ENCODER_REPO, ENCODER_SHA256, convert, folder)


def tuning_file() -> Path:
    return bundled("scoring") / "meaning-tuning.npz"


def fetch_entailment(folder: Path) -> None:
    from voicerig.speech.entailment_convert import convert

    _fetch_pinned(ENTAILMENT_REPO, ENTAILMENT_SHA256, convert, folder)


def _fetch_pinned(repo: str, hashes: dict[str, str], convert: Callable[[Path, Path], None], folder: Path) -> None:
    checkpoint = folder / ".checkpoint"
    checkpoint.mkdir()
    for file, sha256 in hashes.items():
        download(repo, file, checkpoint)
        _require_hash(checkpoint / file, sha256)
    convert(checkpoint, folder)
    shutil.rmtree(checkpoint)


def _fetch_whisper(repo: str, folder: Path) -> bool:
    if size_on_hub(repo, "model.bin") is not None:
        for file in ("preprocessor_config.json", "vocabulary.json", "vocabulary.txt"):
            download(repo, file, folder, optional=True)
        for file in ("config.json", "tokenizer.json", "model.bin"):
            download(repo, file, folder)
        return True
    index = "model.safetensors.index.json"
    if size_on_hub(repo, "model.safetensors") is None and size_on_hub(repo, index) is None:
        return False
    from voicerig.speech.whisper.convert import weight_files

    checkpoint = folder / ".checkpoint"
    checkpoint.mkdir()
    download(repo, "config.json", checkpoint)
    _require_whisper(checkpoint, repo)
    download(repo, "tokenizer.json", checkpoint)
    for file in ("generation_config.json", index):
        download(repo, file, checkpoint, optional=True)
    for file in weight_files(checkpoint):
        download(repo, file, checkpoint)
    _convert(checkpoint, repo, folder)
    shutil.rmtree(checkpoint)
    return True


def _require_whisper(checkpoint: Path, name: str) -> None:
    try:
        kind = json.loads((checkpoint / "config.json").read_bytes())["model_type"]
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        raise InputError(f"{name}: is not a Whisper model: it has no config.json with a model_type") from None
    if kind != "whisper":
        raise InputError(f"{name}: is a {kind} model, not Whisper")


def _convert(checkpoint: Path, name: str, folder: Path) -> None:
    from voicerig.speech.whisper.convert import convert

    try:
        convert(checkpoint, folder)
    except FileNotFoundError as error:
        raise InputError(f"{name}: the checkpoint lacks {Path(error.filename).name}") from None
    except KeyError as error:
        raise InputError(f"{name}: the checkpoint lacks {error}, or stores it in an unknown way") from None
    except ValueError as error:
        raise InputError(f"{name}: the checkpoint is damaged: {error}") from None


def _require_hash(path: Path, expected: str) -> None:
    if (found := sha256_of(path)) != expected:
        raise SetupError(f"{path.name} has the SHA-256 {found}, not the expected {expected}, so it was not kept")
