"""Recorded music, keystrokes and voices, from Debian's packages."""

import functools
import os
from pathlib import Path

import numpy as np
import pytest

from tests.support.peers import RATE
from voicerig.audio.pcm import Clip, level_dbfs, to_floats, to_samples
from voicerig.speech.audio_file import read_audio

_MUSIC = ("/usr/share/asterisk/moh", "asterisk-moh-opsound-wav")
_KEYS = ("/usr/share/buckle/wav", "bucklespring-data")
_VOICES = {
    "en": ("/usr/share/asterisk/sounds/en_US_f_Allison", "asterisk-core-sounds-en-wav"),
    "es": ("/usr/share/asterisk/sounds/es_MX_f_Allison", "asterisk-core-sounds-es-wav"),
    "fr": ("/usr/share/asterisk/sounds/fr_CA_f_June", "asterisk-core-sounds-fr-wav"),
}
TUNES = 5


def _files(folder, package, pattern="*.wav"):
    if files := sorted(Path(folder).glob(pattern)):
        return files
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs Debian's {package}")


@functools.cache
def _read(file):
    return read_audio(file).resampled(RATE)


def at_level(clip, dbfs):
    return Clip(to_samples(to_floats(clip.samples) * 10 ** ((dbfs - level_dbfs(clip.samples)) / 20)), clip.rate)


def person(name, language="en"):
    """One of Asterisk's prompts."""
    return _read(_files(*_VOICES[language], f"{name}.wav")[0])


def hold_music(seconds, tune=0, from_s=10):
    return Clip(np.resize(_read(_files(*_MUSIC)[tune]).samples[round(from_s * RATE) :], round(seconds * RATE)), RATE)


def typing(seconds, seed=0):
    keys, chance = _files(*_KEYS)[:80], np.random.default_rng(seed)
    sound, at_s = np.zeros(round((seconds + 2) * RATE), np.float32), 0.0
    while at_s < seconds - 0.1:
        key, start = to_floats(_read(keys[chance.integers(len(keys))]).samples), round(at_s * RATE)
        sound[start : start + len(key)] += key
        at_s += chance.uniform(0.05, 0.25)
    return Clip(to_samples(sound), RATE).between(0, seconds)


def office(seconds, dbfs=-40, seed=0, talkers=4):
    """People who talk at a distance, a keyboard and a fan."""
    chance, size = np.random.default_rng(seed), round(seconds * RATE)
    prompts = [file for language in _VOICES for file in _files(*_VOICES[language], "conf-*.wav")]
    mix = to_floats(typing(seconds, seed).samples) * 0.7 + chance.normal(0, 0.02, size)
    for _ in range(talkers):
        said = [_read(prompts[at]).samples for at in chance.integers(len(prompts), size=30)]
        mix += to_floats(np.resize(np.concatenate(said), size))
    return at_level(Clip(to_samples(mix / talkers), RATE), dbfs)


def mixed(clip, under):
    return Clip(to_samples(to_floats(clip.samples) + to_floats(np.resize(under.samples, len(clip.samples)))), clip.rate)
