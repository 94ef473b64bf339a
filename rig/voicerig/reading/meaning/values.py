"""The values of a statement that a reply lacks. A model takes $1,120 for $120, and 5:30 for 5."""

from functools import lru_cache
from itertools import takewhile

from voicerig.reading.phrases.alignment import Text
from voicerig.reading.phrases.values import Quantity, agree

_SAID_IN_OTHER_WORDS = 60
"""A plain count up to this may be "a couple", "a fortnight" or "an hour", so it is missing only where
the reply gives another count of the same thing."""


def missing_values(statement: str, reply: str, asked: str, language: str) -> list[str]:
    wanted = _read(statement, language)
    given = [
        each for text in (reply, asked) for found in _read(text, language).quantities.at.values() for each in found
    ]
    every = [(start, each) for start, found in wanted.quantities.at.items() for each in found]
    met = {at for start, each in every if any(_agrees(each, other) for other in given) for at in range(start, each.end)}
    said = _read(reply, language)
    counted = {word for found in said.quantities.at.values() for each in found for word in _counted(said, each)}
    return [
        wanted.quote(start, each.end)
        for start, each in every
        if (_is_exact(each) or _counted(wanted, each) & counted) and not met.intersection(range(start, each.end))
    ]


def _counted(text: Text, value: Quantity) -> set[str]:
    """The words just after a count, which say what it counts: "14 business days"."""
    after = (text[at].word for at in (value.end, value.end + 1) if value.kind == "number")
    small = text.wording.articles | text.wording.auxiliaries | text.wording.prepositions
    return set(takewhile(lambda word: word.isalpha() and word not in small, after))


@lru_cache(maxsize=16)
def _read(text: str, language: str) -> Text:
    return Text(text, language)


def _agrees(wanted: Quantity, given: Quantity) -> bool:
    """People leave out the currency and the half of the day."""
    if wanted.kind == "time" and given.kind == "number":
        hour, _, minute = given.readings[0].partition(".")
        return any(int(each) % 720 == int(hour) % 12 * 60 + int(minute) for each in wanted.readings)
    if wanted.kind == "amount" and given.kind in ("number", "digits"):
        return float(given.readings[0]) in (float(reading.split()[0]) for reading in wanted.readings)
    if wanted.kind == "date" and given.kind in ("ordinal", "number"):
        return float(given.readings[0]) == int(wanted.readings[0][-2:])
    return agree(wanted, given)


def _is_exact(value: Quantity) -> bool:
    if value.kind in ("number", "amount", "digits") and " " not in value.readings[0]:
        return float(value.readings[0]) > _SAID_IN_OTHER_WORDS
    return value.kind != "ordinal"
