"""Days and times in a text, and whether they fit those that the caller wants."""

import re
from collections.abc import Iterable, Sequence
from datetime import date
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

from voicerig.model.value import Value
from voicerig.reading.phrases.times import find_times
from voicerig.reading.phrases.words import Passage
from voicerig.values import same_value
from voicerig.values.finders.dates import find_dates

WEEKDAYS = (
    "monday lunes lundi montag mandag",
    "tuesday martes mardi dienstag tisdag",
    "wednesday miercoles mercredi mittwoch onsdag",
    "thursday jueves jeudi donnerstag torsdag",
    "friday viernes vendredi freitag fredag",
    "saturday sabado samedi samstag lordag",
    "sunday domingo dimanche sonntag sondag",
)
_PARTS_OF_THE_DAY = {
    "morning mornings matin vormittag vormittags morgens formiddag formiddagen": range(5 * 60, 12 * 60),
    "afternoon afternoons apres nachmittag nachmittags eftermiddag eftermiddagen": range(12 * 60, 18 * 60),
    "tarde": range(12 * 60, 21 * 60),
    "evening evenings noche soir abend abends kvall kvallen": range(17 * 60, 24 * 60),
}
_BETWEEN = ("between", "entre", "zwischen", "mellan")
_LISTING = {"or", "and", "o", "y", "ou", "et", "oder", "und", "eller", "och"}
_OPEN_FROM = 7 * 60
"""A time with no am or pm is taken to lie in the twelve hours from here."""


class Moment(NamedTuple):
    kind: Literal["weekday", "date", "time", "part"]
    at: int
    """Its first word."""
    quote: str
    day: str = ""
    """A weekday's number, or a date."""
    minutes: Sequence[int] = ()

    @property
    def is_day(self) -> bool:
        return self.kind in ("weekday", "date")


@lru_cache(maxsize=256)
def moments(text: str, language: str) -> tuple[Moment, ...]:
    passage, found, dated = Passage(text, language), [], set()
    for span in find_dates(passage.tokens, False):
        start, end = passage.index_at(span.start), passage.index_at(span.end)
        found.append(Moment("date", start, passage.quote(start, end), span.readings[0]))
        dated |= set(range(start, end))
    for time in find_times(passage):
        if time.start not in dated:
            minutes = [each for each in time.minutes if _OPEN_FROM <= each < _OPEN_FROM + 720] or time.minutes
            bound = {"after": range(minutes[0], 24 * 60), "before": range(minutes[0])}.get(passage[time.start - 1].word)
            quote = passage.quote(time.start - (bound is not None), time.end)
            found.append(
                Moment("time" if bound is None else "part", time.start, quote, minutes=bound or tuple(minutes))
            )
            dated |= set(range(time.start, time.end))
    for at, word in enumerate(passage.words):
        quote = passage.quote(at, at + 1)
        found += [
            Moment("weekday", at, quote, str(day)) for day, names in enumerate(WEEKDAYS) if _is_one_of(word.word, names)
        ]
        is_greeting = passage[at - 1].word in ("good", "buenas", "guten", "god") or re.match(
            "lovely|nice|great", passage[at - 1].word
        )
        for names, minutes_of in _PARTS_OF_THE_DAY.items():
            if word.word in names.split() and at not in dated and not is_greeting:
                found.append(Moment("part", at, quote, minutes=minutes_of))
    return tuple(sorted(found, key=lambda each: each.at))


def single_moments(text: str, language: str) -> list[Moment]:
    """Without the ends of a range, such as opening hours."""
    found = moments(text, language)
    passage, ends = Passage(text, language), set()
    for first, second in pairwise(found):
        is_between = passage[first.at - 1].word in _BETWEEN
        if first.kind == second.kind and (
            passage[second.at - 1].word in passage.wording.ranges - _LISTING or is_between
        ):
            ends |= {first, second}
    return [each for each in found if each not in ends]


def fits(wanted: Moment, given: Moment) -> bool | None:
    """None where the one says nothing about the other."""
    if wanted.is_day != given.is_day:
        return None
    if not wanted.is_day:
        shared = len(set(wanted.minutes).intersection(given.minutes))
        return 2 * shared > min(len(wanted.minutes), len(given.minutes))
    if wanted.kind == given.kind == "date":
        return same_value(Value(kind="date", value=wanted.day), Value(kind="date", value=given.day))
    days = _weekday(wanted), _weekday(given)
    return None if None in days else days[0] == days[1]


def clashes(wanted: Iterable[Moment], given: Sequence[Moment]) -> bool:
    """For one that is wanted, there are only others of its kind."""
    return any(
        False in found and True not in found for each in wanted if (found := [fits(each, other) for other in given])
    )


def _weekday(moment: Moment) -> str | None:
    if moment.kind == "weekday":
        return moment.day
    return str(date.fromisoformat(moment.day).weekday()) if moment.day[0].isdigit() else None


def _is_one_of(word: str, names: str) -> bool:
    """As in "Tuesdays" and "Tuesday's" too."""
    return not {word, word.removesuffix("s")}.isdisjoint(names.split())
