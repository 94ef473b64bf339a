"""Phone numbers, dates, amounts, e-mail addresses and codes: said aloud, typed, and read back from text."""

from voicerig.values.comparable import comparable_words
from voicerig.values.forms import FORMS, spoken, written
from voicerig.values.matching import resembles, same_value
from voicerig.values.mentions import Mention, contains_value, find_values
from voicerig.values.parsing import parse_value
from voicerig.values.speakable_text import speakable

RENDER = {"voice": spoken, "text": written}

__all__ = [
    "FORMS",
    "RENDER",
    "Mention",
    "comparable_words",
    "contains_value",
    "find_values",
    "parse_value",
    "resembles",
    "same_value",
    "speakable",
    "spoken",
    "written",
]
