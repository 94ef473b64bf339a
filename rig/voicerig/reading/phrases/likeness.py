"""How alike two words are."""

import re
from enum import IntFlag
from functools import lru_cache

from rapidfuzz.distance import Levenshtein

from voicerig.reading.phrases.wording import forms, wording_for

_SOUNDS = {"ph": "f", "x": "ks", "c(?=[eiy])|z": "s", "ck|c|q": "k", "w": "v", "(?<=.)h|e$": "", "[aeiouy]+": "a"}
_SHORTEST_NAME, _ONE_LETTER_OFF, _TWO_LETTERS_OFF = 5, 6, 8


class Flaw(IntFlag):
    """What keeps a mention from being a statement."""

    NONE = 0
    NEGATED = 1
    NEAR_MISS = 2


@lru_cache(maxsize=16384)
def likeness(wanted: str, given: str, language: str, *, is_name: bool, is_split: bool) -> Flaw | None:
    """None for different words. `is_split` says that either was put together from several."""
    if wanted == given or forms(wanted, language) & forms(given, language):
        completed = wording_for(language).completed
        return None if re.search(completed, wanted) and not re.search(completed, given) else Flaw.NONE
    shorter = min(len(wanted), len(given))
    if given.endswith(wanted) and given.removesuffix(wanted) in wording_for(language).opposite_prefixes:
        return Flaw.NEGATED if shorter > _ONE_LETTER_OFF and not is_split else None
    if is_name and shorter >= _SHORTEST_NAME and _sound(wanted) == _sound(given):
        return Flaw.NEAR_MISS
    allowed = (shorter >= _ONE_LETTER_OFF) + (shorter >= _TWO_LETTERS_OFF and wanted[0] == given[0] and not is_split)
    is_near = allowed and abs(len(wanted) - len(given)) <= allowed and Levenshtein.distance(wanted, given) <= allowed
    return Flaw.NEAR_MISS if is_near else None


def _sound(word: str) -> str:
    for letters, sound in _SOUNDS.items():
        word = re.sub(letters, sound, word)
    return re.sub(r"(.)\1+", r"\1", word)
