"""The voices that the rig can speak with, as listed in `voices/`."""

import difflib
from functools import cache
from typing import Literal

from voicerig.bundled import bundled
from voicerig.errors import InputError
from voicerig.loading.yaml_file import load_yaml
from voicerig.model.base import Frozen


class Voice(Frozen):
    """One voice of one engine, speaking one language."""

    id: str
    language: str
    """ISO 639-1 code."""
    engine: Literal["piper", "kokoro"]
    file: str
    """Where its weights lie in the engine's repository on the model hub."""
    licence: str
    """Of the weights, or where it is stated."""
    sha256: str | None = None
    """Of `file`. Where it is given, a download that differs is refused."""
    phonemes: str | None = None
    """For Kokoro, the espeak-ng voice that turns text into phonemes, when it is not named like the language."""
    accent: str = ""
    """Such a voice speaks only where it is named."""


class _Manifest(Frozen):
    voices: tuple[Voice, ...]


@cache
def all_voices() -> tuple[Voice, ...]:
    manifests = sorted(bundled("voices").glob("*.yaml"))
    return tuple(voice for path in manifests for voice in load_yaml(path, _Manifest).voices)


def primary_language(tag: str) -> str:
    """`es` for `es`, `es-MX` and `ES_es`."""
    return tag.strip().lower().replace("_", "-").partition("-")[0]


def voices_for(language: str) -> list[Voice]:
    """In order of preference; empty when no voice speaks the language."""
    return [voice for voice in all_voices() if voice.language == primary_language(language) and not voice.accent]


def accents_for(language: str) -> list[Voice]:
    return [voice for voice in all_voices() if voice.language == primary_language(language) and voice.accent]


def voice_named(id: str) -> Voice:
    known = {voice.id: voice for voice in all_voices()}
    if id not in known:
        close = difflib.get_close_matches(id, known, n=1)
        hint = f"did you mean {close[0]}?" if close else f"the voices are {', '.join(known)}"
        raise InputError(f"unknown voice {id!r}; {hint}")
    return known[id]
