"""A scenario's facts, and the two small grammars that speak of them: conditions and record fields."""

import re
from collections.abc import Mapping
from datetime import date, datetime, timedelta

from voicerig.model.suites.step_chains import FieldKind

Fact = int | datetime | date | str
Facts = Mapping[str, Fact]

CONDITION = re.compile(r"(\w+) (is not|is above|is at most|is) (\S.*)")
FORMULA = re.compile(r"(\w+)(?: plus (\d{1,4}) (days|hours)| minus (\w+))?")


def parse_fact(text: str) -> Fact:
    """Its form gives its type. Raises ValueError for a day that does not exist, or a time with no offset."""
    if re.fullmatch(r"-?(0|[1-9]\d{0,14})", text):
        return int(text)
    if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
        return date.fromisoformat(text)
    if re.match(r"\d{4}-\d\d-\d\d[T ]\d\d:", text):
        if (moment := datetime.fromisoformat(text)).tzinfo is None:
            raise ValueError("a time needs its offset, as in 2026-03-02T09:30+01:00")
        return moment
    return text


def written(fact: Fact) -> str:
    return fact.isoformat(timespec="minutes") if isinstance(fact, datetime) else str(fact)


def kind_of(fact: Fact) -> FieldKind:
    if isinstance(fact, str):
        raise ValueError(f"{fact!r} is not an integer, a day (2026-03-02) or a time (2026-03-02T09:30+01:00)")
    return "time" if isinstance(fact, datetime) else "day" if isinstance(fact, date) else "integer"


def holds(condition: str, facts: Facts) -> bool:
    if not (parts := CONDITION.fullmatch(condition)):
        raise ValueError("should be a fact, then `is`, `is not`, `is above` or `is at most`, then a value")
    fact, test, value = _known(parts[1], facts), parts[2], parse_fact(parts[3])
    if test in ("is above", "is at most"):
        if not isinstance(fact, int) or not isinstance(value, int):
            raise ValueError(f"`{test}` compares integers")
        return (fact > value) == (test == "is above")
    if type(fact) is not type(value):
        raise ValueError(f"{parts[3]!r} is not of the same type as {parts[1]}, which is {written(fact)!r}")
    return (fact == value) == (test == "is")


def computed(formula: str, facts: Facts) -> Fact:
    if not (parts := FORMULA.fullmatch(formula)):
        raise ValueError("should be `FACT`, `FACT plus N days`, `FACT plus N hours` or `FACT minus FACT`")
    fact = _known(parts[1], facts)
    kind = kind_of(fact)
    if parts[4]:
        if not isinstance(fact, int) or not isinstance(other := _known(parts[4], facts), int):
            raise ValueError("`minus` takes two integers")
        return fact - other
    if parts[3]:
        if not isinstance(fact, date) or (kind, parts[3]) == ("day", "hours"):
            raise ValueError(f"{parts[3]} cannot be added to {parts[1]}, which is {written(fact)}")
        return fact + timedelta(**{parts[3]: int(parts[2])})
    return fact


def _known(name: str, facts: Facts) -> Fact:
    if name not in facts:
        raise ValueError(f"no input of this step or an earlier one gives the fact {name}")
    return facts[name]
