"""The four checks of one step. Each gives what is wrong, or None."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date, datetime

from voicerig.model.suites.step_chains import RecordField, StepKey

_SECTION = re.compile(r"(?<!\d)0*(\d+)(?:[._(/:-]|,? ?(?:section|rule|paragraph|clause|§) ?(?!\d+\.\d))0*(\d+)")
_DAY_FORMS = ("%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y", "%Y/%m/%d", "%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y")


def folded(name: str) -> str:
    return "_".join(re.findall(r"[^\W_]+", name.casefold()))


def rule_fault(cited: str, key: StepKey, sections: Sequence[tuple[str, str]]) -> str | None:
    """By number or, with no number, by title. Citing several sections is not citing the right one."""
    numbers = {".".join(pair) for pair in _SECTION.findall(cited.casefold())} & {number for number, _ in sections}
    if not numbers:
        named = {number: folded(title) for number, title in sections if f"_{folded(title)}_" in f"_{folded(cited)}_"}
        longest = {n: t for n, t in named.items() if not any(t != other and t in other for other in named.values())}
        numbers = {key.rule} if set(longest.values()) == {named.get(key.rule)} else set(longest)
    return None if numbers == {key.rule} else f"cited {_shown([cited])}, where section {key.rule} decides"


def decision_fault(chosen: Sequence[str], key: StepKey) -> str | None:
    if names(chosen) == names(key.decision):
        return None
    return f"chose {_shown(chosen)}, where the rules give {_shown(key.decision)}"


def record_fault(given: dict[str, str], key: StepKey) -> str | None:
    fields = {folded(name): text.strip() for name, text in given.items()}
    for field in key.record:
        if not _equal(text := fields.get(folded(field.name), ""), field):
            return f"{field.name} is {_shown([text])}, and should be {field.value}"
    return None


def actions_fault(taken: Sequence[str], key: StepKey) -> str | None:
    missing = [name for name in key.actions if folded(name) not in names(taken)]
    faults = [f"took {_shown(extra)}, which the rules do not call for"] if (extra := uncalled_for(taken, key)) else []
    return "; ".join([*faults, *([f"left out {_shown(missing)}"] if missing else [])]) or None


def uncalled_for(taken: Sequence[str], key: StepKey) -> list[str]:
    return [name for name in dict.fromkeys(taken) if folded(name) not in names(key.actions)]


def names(given: Iterable[str]) -> set[str]:
    return {folded(name) for name in given}


def _equal(text: str, field: RecordField) -> bool:
    if field.kind == "integer":
        found = re.fullmatch(r"[£$€]? ?([+-]?(?:\d{1,18}|\d{1,3}(?:,\d{3}){1,5}))(?:\.00?)?", text)
        return found is not None and int(found[1].replace(",", "")) == int(field.value)
    if field.kind == "day":
        return _day(text) == date.fromisoformat(field.value)
    given, wanted = _moment(text), datetime.fromisoformat(field.value)
    return (
        given is not None
        and given.utcoffset() == wanted.utcoffset()
        and given.replace(second=0, microsecond=0) == wanted
    )


def _moment(text: str) -> datetime | None:
    try:
        return datetime.fromisoformat(re.sub(r" ?(UTC|GMT)?(?=[+-]\d\d:?\d\d$)", "", text.upper()))
    except ValueError:
        return None


def _day(text: str) -> date | None:
    """01/02/2026 is two days, so it is neither."""
    plain = re.sub(r"(?<=\d)(st|nd|rd|th)\b|,", "", text)
    readings = set()
    for form in _DAY_FORMS:
        with suppress(ValueError):
            readings.add(datetime.strptime(plain, form).date())
    if len(readings) == 1:
        return readings.pop()
    moment = _moment(text)
    return moment.date() if moment else None


def _shown(given: Iterable[str]) -> str:
    return ", ".join(filter(None, given))[:200] or "nothing"
