"""Fixes the relative dates of a case with a goal, so that the caller and the verdict mean one day."""

import re
from datetime import date, timedelta

from voicerig.loading.caller import caller_details
from voicerig.model.probe import Case, ProbeSet, Step
from voicerig.model.target import Target

_WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()  # noqa: SIM905
_MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
_COUNTS = {"a": 1, "one": 1, "two": 2, "three": 3, "four": 4}
_DAY = "|".join(_WEEKDAYS)
_RELATIVE = re.compile(
    rf"\b(?:(?P<after>(?:the )?day after )?tomorrow|(?:next|this|this coming) (?P<coming>{_DAY})"
    rf"|(?P<next_week>{_DAY})(?: of)? next week)\b",
    re.IGNORECASE,
)
_ONLY_AS_A_DETAIL = re.compile(rf"today|in (\d{{1,3}}|{'|'.join(_COUNTS)}) (day|week)s?", re.IGNORECASE)
"""In a sentence these are seldom the day that is asked for."""


def with_dates_fixed(probe_set: ProbeSet, target: Target, today: date) -> ProbeSet:
    if not any(case.pursues for case in probe_set.cases):
        return probe_set
    cases = (_case(case, target, today) if case.pursues and case.language == "en" else case for case in probe_set.cases)
    return probe_set.model_copy(update={"cases": tuple(cases)})


def _case(case: Case, target: Target, today: date) -> Case:
    details = caller_details(target, case)
    changed = {name: fixed for name, given in details.items() if (fixed := _detail(given, today)) != given}
    steps = tuple(_step(step, today) for step in case.steps)
    return case.model_copy(update={"caller": case.caller | changed, "steps": steps})


def _step(step: Step, today: date) -> Step:
    fields = ("until", "means", "tool", "never_tool")
    expect = {name: tuple(_fixed(text, today) for text in getattr(step.expect, name)) for name in fields}
    say = step.say if step.recording else _fixed(step.say, today)
    return step.model_copy(
        update={"say": say, "goal": _fixed(step.goal, today), "expect": step.expect.model_copy(update=expect)}
    )


def _detail(given: str, today: date) -> str:
    if not (found := _ONLY_AS_A_DETAIL.fullmatch(given.strip())):
        return _fixed(given, today)
    count = (_COUNTS.get(found[1].lower()) or int(found[1])) if found[1] else 0
    return _named(today + timedelta(count * (7 if (found[2] or "").lower() == "week" else 1)))


def _fixed(text: str, today: date) -> str:
    def day(found: re.Match[str]) -> str:
        if found["coming"]:
            ahead = (_WEEKDAYS.index(found["coming"].title()) - today.weekday() - 1) % 7 + 1
        elif found["next_week"]:
            ahead = _WEEKDAYS.index(found["next_week"].title()) + 7 - today.weekday()
        else:
            ahead = 2 if found["after"] else 1
        return _named(today + timedelta(ahead))

    return _RELATIVE.sub(day, text)


def _named(day: date) -> str:
    return f"{_WEEKDAYS[day.weekday()]} {_MONTHS[day.month - 1]} {day.day}"
