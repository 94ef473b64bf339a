"""Times of day."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from voicerig.reading.phrases.words import Passage

_HALF_DAY = 12 * 60


@dataclass(frozen=True, slots=True)
class Time:
    start: int
    end: int
    minutes: tuple[int, ...]
    """Since midnight. There are two where the half of the day is not given."""
    is_bare: bool = False
    """As in "at nine", which may be another kind of number."""


def find_times(passage: Passage) -> Iterator[Time]:
    index = 0
    while index < len(passage):
        time = _time_at(passage, index)
        if time:
            yield time
        index = time.end if time else index + 1


def _time_at(passage: Passage, start: int) -> Time | None:
    clock = passage.wording.clock
    named = start + (passage[start].digits == "12")
    if passage[named].word in clock.named:
        return Time(start, named + 1, (clock.named[passage[named].word] * 60,))
    shift, index = _shift(passage, start, clock.before)
    first = passage[index]
    if not first.is_cardinal or len(first.digits) > 4:
        return None
    run_together = len(first.digits) > 2  # Whisper writes "930 a.m."
    hour, minute = divmod(int(first.digits), 100) if run_together else (int(first.digits), 0)
    end = index + 1
    has_hour_word = passage[end].word in clock.hour_words
    end += has_hour_word
    has_colon = passage[end].gap == ":" and passage[end].is_numeral
    if not run_together:
        minute, end = _minutes(passage, end)
    if passage[end].word in clock.hour_words:
        has_hour_word, end = True, end + 1
    if not shift:
        shift, end = _shift(passage, end, clock.after)
    morning, evening = _after_any(passage, end, clock.morning), _after_any(passage, end, clock.evening)
    is_marked = bool(morning or evening or (not run_together and (shift or has_colon or has_hour_word)))
    if hour > 24 or minute > 59 or not (is_marked or (not run_together and _may_be_time(passage, start, end))):
        return None
    if morning or evening:
        hours = [hour if hour > 12 else hour % 12 + (12 if evening else 0)]
    else:
        hours = [hour] if hour > 12 or first.digits[0] == "0" else [hour, hour + 12]
    minutes = tuple((each * 60 + minute + shift) % (2 * _HALF_DAY) for each in hours)
    return Time(start, morning or evening or end, minutes, not is_marked)


def _minutes(passage: Passage, index: int) -> tuple[int, int]:
    word, following = passage[index], passage[index + 1]
    if word.word in ("oh", "o") and len(following.digits) == 1:
        return int(following.digits), index + 2
    joins = word.gap in (":", ".", " ", "") or (word.gap == "-" and not word.is_numeral)
    return (int(word.digits), index + 1) if word.is_cardinal and len(word.digits) == 2 and joins else (0, index)


def _may_be_time(passage: Passage, start: int, end: int) -> bool:
    wording = passage.wording
    is_led = passage[start - 1].word in wording.clock.leads or passage[start].gap == "-"
    opens_range = passage[end].gap == "-" or passage[end].word in wording.ranges
    if opens_range and not is_led:  # "9-11 am"
        number = end + (passage[end].gap != "-")
        return bool(
            passage[number].digits and _after_any(passage, number + 1, wording.clock.morning + wording.clock.evening)
        )
    return is_led and (opens_range or passage.pauses_before(end) or passage[end].word in wording.prepositions)


def _shift(passage: Passage, index: int, shifts: Mapping[str, int]) -> tuple[int, int]:
    return next(
        ((minutes, end) for words, minutes in shifts.items() if (end := passage.after(index, words))), (0, index)
    )


def _after_any(passage: Passage, index: int, options: Iterable[str]) -> int | None:
    return next((end for words in options if (end := passage.after(index, words))), None)
