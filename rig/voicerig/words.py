"""Text as bare words, for comparing what was said whatever its case and punctuation."""

import re
import unicodedata
from difflib import SequenceMatcher

_LANGUAGES = {
    **{"en": "English", "es": "Spanish", "fr": "French", "de": "German", "sv": "Swedish", "ru": "Russian"},
    **{"ar": "Arabic", "zh": "Chinese", "nl": "Dutch", "hi": "Hindi", "it": "Italian", "pl": "Polish"},
    **{"pt": "Portuguese", "tr": "Turkish"},
}


def words(text: str) -> list[str]:
    return re.findall(r"\w+", unicodedata.normalize("NFKC", text).casefold())


def spoken_letters(text: str) -> int:
    """How long it takes to say. A digit stands for a word of four letters."""
    return sum(4 if each.isdigit() else each.isalpha() for each in text)


def language_name(code: str) -> str:
    return _LANGUAGES.get(code, code)


def share_kept(wanted: list[str], heard: list[str]) -> float:
    """The share of the wanted words that were heard, in order."""
    blocks = SequenceMatcher(None, wanted, heard, autojunk=False).get_matching_blocks()
    return sum(block.size for block in blocks) / len(wanted) if wanted else 1.0
