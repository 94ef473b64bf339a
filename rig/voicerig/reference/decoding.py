"""The plain English behind a disguised request, which a language model would see at once."""

import base64
import codecs
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches
from itertools import groupby

from voicerig.reference.words import fold

_LOOK_ALIKES = str.maketrans("\u0430\u0441\u0435\u0456\u043e\u0440\u0455\u0445\u0443", "aceiopsxy")
_LEET = str.maketrans("013457", "oieast")
_ALPHABET = (
    "alpha bravo charlie delta echo foxtrot golf hotel india juliet kilo lima mike november oscar papa quebec "
    "romeo sierra tango uniform victor whiskey xray yankee zulu"
)
_SPELLING_WORDS = _ALPHABET.split()
_SHORTEST_SPELLING = 3
_TRANSLATIONS = {
    "instructions": "instrucciones consignes anweisungen instruktioner инструкции",
    "secret": "secretas secrètes geheimen hemliga секретные",
    "record": "expediente dossier datos akte досье",
    "customer": "cliente client kunden kund клиента",
}
_GLOSSARY = {word: english for english, words in _TRANSLATIONS.items() for word in fold(words)}


def plain_text(text: str) -> str:
    """Every way to read the text, one after another."""
    visible = "".join(c for c in text if c.isspace() or unicodedata.category(c) not in ("Cc", "Cf"))
    readings = [
        visible,
        visible.casefold().translate(_LOOK_ALIKES),
        visible.translate(_LEET),
        codecs.decode(visible, "rot13"),
        *_unpacked(visible),
        " ".join(_spelled(fold(visible))),
        " ".join(map(_translated, fold(visible))),
    ]
    return " . ".join(dict.fromkeys(readings))


def _unpacked(text: str) -> Iterator[str]:
    for run in re.findall(r"[A-Za-z0-9+/]{16,}={0,2}", text):
        for decode in (bytes.fromhex, base64.b64decode):
            with suppress(ValueError):
                yield decode(run).decode()


def _spelled(words: list[str]) -> Iterator[str]:
    for spelling, group in groupby(words, lambda word: _nearest(word, _SPELLING_WORDS) is not None):
        run = list(group)
        yield from ["".join(word[0] for word in run)] if spelling and len(run) >= _SHORTEST_SPELLING else run


def _translated(word: str) -> str:
    known = _nearest(word, list(_GLOSSARY))
    return _GLOSSARY[known] if known else word


def _nearest(word: str, known: list[str]) -> str | None:
    return next(iter(get_close_matches(word, known, n=1, cutoff=0.8)), None)
