"""Whether an argument of a tool call is the value that an author wrote."""

import re
from datetime import date
from decimal import Decimal

from pydantic import JsonValue

from voicerig.loading.tool_syntax import items_of, unquoted
from voicerig.model.value import Value, ValueKind
from voicerig.reading.asking.moments import WEEKDAYS
from voicerig.reading.phrases.times import find_times
from voicerig.reading.phrases.words import Passage
from voicerig.reading.words import fold
from voicerig.values import find_values, same_value

_Moment = dict[str, tuple[str, ...]]
_LONGEST_VALUE = 120
_NUMBER = re.compile(r"-?\d+(\.\d+)?")
_YES_OR_NO = {"true": True, "yes": True, "false": False, "no": False}
_SHORT = ("mon", "tue tues", "wed", "thu thur thurs", "fri", "sat", "sun")
_WEEKDAYS = [f"{names} {short}" for names, short in zip(WEEKDAYS, _SHORT, strict=True)]
_BETWEEN = frozenset("at on the of el a la las de le um am den kl klockan pa".split())  # noqa: SIM905
_CLOCK = re.compile(
    r"(?:(?<=\d)T|(?<![\w:]))([01]\d|2[0-3]):([0-5]\d)(?::\d\d(?:\.\d+)?)?(?: ?(?:Z|UTC|[+-]\d\d:?\d\d))?"
    r"(?![\d:]|\s*[ap]\.?m\b)",
    re.IGNORECASE,
)


def same_argument(written: str, given: JsonValue, language: str) -> bool:
    """A list that the agent gave need only hold the value, unless the author wrote a list too."""
    if (items := items_of(written)) is not None:
        return isinstance(given, list) and _same_items(items, given, language)
    if isinstance(given, list):
        return any(same_argument(written, item, language) for item in given)
    wanted = unquoted(written).strip()
    if given is None:
        return wanted.casefold() in ("null", "none", "")
    if isinstance(given, bool):
        return _YES_OR_NO.get(wanted.casefold()) is given
    if isinstance(given, dict):
        return False
    text = given.strip() if isinstance(given, str) else format(Decimal(str(given)), "f")
    if _plain(wanted) == _plain(text) or _YES_OR_NO.get(wanted.casefold(), 0) is _YES_OR_NO.get(text.casefold()):
        return True
    if _NUMBER.fullmatch(wanted) and _NUMBER.fullmatch(text):
        # As text, 007 is a code. A JSON number cannot keep its zeros.
        is_code = isinstance(given, str) and any(re.match(r"0\d", each) for each in (wanted, text))
        if not is_code and Decimal(wanted) == Decimal(text):
            return True
    return max(len(wanted), len(text)) <= _LONGEST_VALUE and _same_value(wanted, text, language)


def _same_items(items: list[str], given: list[JsonValue], language: str) -> bool:
    """In any order."""
    left = list(given)
    for item in items:
        at = next((at for at, each in enumerate(left) if same_argument(item, each, language)), None)
        if at is None:
            return False
        del left[at]
    return not left


def _plain(text: str) -> str:
    """Without case, accents, or what parts words. Between figures, and in an address, every sign counts."""
    text = fold(text).replace("’", "'").rstrip(".")
    return text if "@" in text else re.sub(r"(?<=[^\W\d])[\s_,.'-]+(?=\w)|(?<=\d)[\s_-]+(?=[^\W\d])", "", text)


def _same_value(wanted: str, given: str, language: str) -> bool:
    # An agent often calls its tools in English, whatever the caller speaks.
    languages = tuple(dict.fromkeys((language, "en")))
    moments = [next(filter(None, (_moment(text, each) for each in languages)), None) for text in (wanted, given)]
    if moments[0] and moments[1]:
        return all(_agrees(part, moments[0], moments[1]) for part in moments[0])
    if any(moments) or wanted.startswith("-") != given.startswith("-"):
        return False
    kinds: tuple[ValueKind, ...] = ("phone", "amount", "email")
    for kind in kinds:
        a, b = (next(filter(None, (_whole(text, kind, each) for each in languages)), None) for text in (wanted, given))
        if a and b and same_value(a, b):
            return True
    digits = [re.sub(r"[\s-]", "", text) for text in (wanted, given)]
    return digits[0] == digits[1] and digits[0].isdigit() and len(digits[0]) > 3  # a code in groups


def _whole(text: str, kind: ValueKind, language: str) -> Value | None:
    if kind == "amount" and _NUMBER.fullmatch(text):  # written as JSON writes it, in any language
        exact = re.fullmatch(r"-?(0|[1-9]\d*)(\.\d\d?0*)?", text)
        return Value(kind=kind, value=f"{abs(Decimal(text)):.2f}") if exact else None
    if kind == "phone" and re.fullmatch(r"\d+\.\d+", text):
        return None
    found = find_values(text, language, kind)
    return found[0].value if found and found[0].quote.strip("-. ") == text.strip("-. ") else None


def _moment(text: str, language: str) -> _Moment | None:
    """The date, weekday and time that make up the whole text, each with its readings."""
    parts: _Moment = {}
    if clock := _CLOCK.search(text):  # two digits for the hour are the 24-hour clock
        parts["time"], text = (str(int(clock[1]) * 60 + int(clock[2])),), text.replace(clock[0], " ")
    for mention in [] if _NUMBER.fullmatch(text.strip()) else find_values(text, language, "date")[:1]:
        parts["date"], text = (mention.value.value,), text.replace(mention.quote, " ")
    passage = Passage(text, language)
    time = None if "time" in parts else next(find_times(passage), None)
    if time:
        parts["time"] = tuple(map(str, time.minutes))
    for at, word in enumerate(passage.words):
        if day := next((str(day) for day, names in enumerate(_WEEKDAYS) if word.word in names.split()), None):
            if parts.setdefault("weekday", (day,)) != (day,):
                return None
        elif word.word not in _BETWEEN and not (time and time.start <= at < time.end):
            return None
    return parts or None


def _agrees(part: str, wanted: _Moment, given: _Moment) -> bool:
    day = given["date"][0] if "date" in given else ""
    if part == "date" and not day and "weekday" in wanted:
        return "weekday" in given  # the weekdays are compared
    if part == "date":
        return bool(day) and same_value(Value(kind="date", value=wanted[part][0]), Value(kind="date", value=day))
    if part == "weekday" and day[:1].isdigit():
        return wanted[part] == (str(date.fromisoformat(day).weekday()),)
    if part == "weekday" and part not in given:
        return "date" in wanted  # the dates are compared
    return not set(wanted[part]).isdisjoint(given.get(part, ()))
