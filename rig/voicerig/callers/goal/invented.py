"""Values in a language model's line that nobody gave it."""

import re

from voicerig.reading.asking.moments import fits, moments
from voicerig.reading.phrases.alignment import Text
from voicerig.reading.phrases.values import agree
from voicerig.reading.question_wording import folded
from voicerig.values import contains_value, find_values

_NAME = re.compile(r"(?<=[\w,] )(?!(?:I|OK|AM|PM|Mr|Mrs|Ms|Dr)\b)[^\W\d_]+")
_PRONOUNS = ("one", "un", "una", "une", "ein", "eine", "einen", "en", "ett")


def invented(line: str, known: str, language: str) -> str | None:
    """The first number, day, time, address or name that is not in `known`: its brief, and the agent's words."""
    given = moments(known, language)
    for moment in moments(line, language):
        if not any(fits(moment, each) and (each.kind == moment.kind or moment.kind == "part") for each in given):
            return moment.quote
        line = line.replace(moment.quote, " ; ")
    for mention in find_values(line, language):
        if not contains_value(known, mention.value, language):
            return mention.quote
        line = line.replace(mention.quote, " ; ")
    said = Text(line, language)
    figures = [each for found in Text(known, language).quantities.at.values() for each in found]
    for start, found in said.quantities.at.items():
        numbers = [each for each in found if each.kind == "number" and said[start].word not in _PRONOUNS]
        if numbers and not any(agree(each, other) for each in found for other in figures):
            return said.quote(start, numbers[0].end)
    if language == "de":  # every noun has a capital
        return None
    words = set(re.findall(r"\w+", folded(known.replace("'", " "))))
    names = (found[0] for found in _NAME.finditer(line) if found[0][0].isupper())
    return next((name for name in names if folded(name) not in words), None)
