"""Whether text from a file that is not Unicode can be Western, as it was read.

Such a file does not name its alphabet, and the rig would speak the wrong letters. No other alphabet is ever tried.
"""

import re

SAVE_AS_UNICODE = "save the file as UTF-8 (in a spreadsheet, as CSV UTF-8)"

_ALPHABETS = {
    "en id ms sw tl": "",
    "es gl eu": "áéíñóúüï",
    "pt": "àáâãçéêíóôõúü",
    "ca": "àçèéíïòóúü",
    "fr": "àâçèéêëîïôùûüÿœ",
    "it": "àèéìíîòóùú",
    "de lb": "äöüßéë",
    "nl af": "áäèéêëíïóôöúûü",
    "sv fi et": "åäöõüéšž",
    "da no nb nn": "åæøéèêóòô",
    "is fo": "áæðéíóöøúýþ",
    "ga gd sq": "àáçèéëìíòóùú",
}
_WESTERN = {code: frozenset(letters) for codes, letters in _ALPHABETS.items() for code in codes.split()}
_ACCENTED = frozenset().union(*_WESTERN.values())
# What Windows writes with the same byte for that language as for a Western one.
_SHARED = {"pl": "ó", "tr": "âçîöûü"}
_SHARED_SIGNS = "€‘’‚“”„«»–—…•°§©®™\xa0"
# Each is a letter of Polish, Czech, Hungarian, Romanian or Turkish too.
_TWO_FACED = frozenset("àãåæèêìïðñòõøùûýþœ¹³")
_WORD = re.compile(r"[^\W\d_]+")
# A sign where a letter belongs: Polish, a Mac or DOS file, or UTF-8 in a file that is not all UTF-8.
_SIGN_IN_A_WORD = re.compile(r"[¹³¯][a-z]|[£¥][a-zó]{3}|[a-z][¿¼¾±¶][a-z]|[a-z][ŠŒŽŸÕ‚]|[ÂÃ][^\0-\x7fÀ-ÿ]|â[€‚]")


def garbling(text: str) -> str | None:
    """The refusal, where it holds a word that no Western language could spell."""
    for word in dict.fromkeys(word for word in re.split(r'[\s,;|"]', text) if not word.isascii()):
        accents = (_ACCENTED.intersection(part.lower()) for part in _WORD.findall(word))
        if _SIGN_IN_A_WORD.search(word) or not all(any(map(each.issubset, _WESTERN.values())) for each in accents):
            return f"its letters are garbled, as in {word[:60]!r}, since the file is not Unicode; {SAVE_AS_UNICODE}"
    return None


def misread_word(text: str, language: str) -> str | None:
    """The first word that a language of another alphabet cannot have had in a Western file."""
    if language in _WESTERN:
        return None
    kept = _SHARED.get(language, "") + _SHARED_SIGNS
    return next((word for word in text.split() if any(not c.isascii() and c.lower() not in kept for c in word)), None)


def doubtful_word(text: str, language: str) -> str | None:
    """The first word that is strange to its language: a Western name, or another alphabet misread."""
    strange = _TWO_FACED - _WESTERN.get(language, frozenset())
    return next((word for word in text.split() if strange.intersection(word.lower())), None)
