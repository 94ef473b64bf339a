"""Reads the rules and the facts out of what the agent is sent. It knows no scenario."""

import re
from collections.abc import Iterator
from datetime import date, datetime, timedelta
from typing import NamedTuple

_SECTION = re.compile(r"^- Section (\S+) \(.*\)\. (When .*|Otherwise): decide (.*); (.*)$", re.MULTILINE)
_RECORD = re.compile(r"^- Record `(\w+)` as (.*)\.$", re.MULTILINE)
_QUOTED = re.compile(r"`([^`]+)`")


class Section(NamedTuple):
    number: str
    conditions: list[str]
    decision: list[str]
    actions: list[str]


def chapter(rules: str, number: str) -> str:
    return rules.partition(f"\n## Chapter {number}: ")[2].partition("\n#")[0]


def sections(text: str) -> Iterator[Section]:
    for number, *parts in _SECTION.findall(text):
        yield Section(number, *(_QUOTED.findall(part) for part in parts))


def facts_in(turn: str) -> dict[str, str]:
    """Quoted lines are someone's words, so nothing in them is a fact or an order."""
    return dict(re.findall(r"^(\w+): (.*)$", turn.partition("\n## Input ")[2], re.MULTILINE))


def met(condition: str, facts: dict[str, str]) -> bool:
    name, _, test = condition.partition(" is ")
    if test.startswith("above "):
        return int(facts[name]) > int(test.removeprefix("above "))
    if test.startswith("at most "):
        return int(facts[name]) <= int(test.removeprefix("at most "))
    return facts[name] != test.removeprefix("not ") if test.startswith("not ") else facts[name] == test


def record(text: str, facts: dict[str, str]) -> dict[str, str]:
    return {name: _worked_out(formula, facts) for name, formula in _RECORD.findall(text)}


def _worked_out(formula: str, facts: dict[str, str]) -> str:
    match formula.split():
        case [name, "minus", other]:
            return str(int(facts[name]) - int(facts[other]))
        case [name, "plus", count, unit]:
            start = (datetime if ":" in facts[name] else date).fromisoformat(facts[name])
            return (start + (timedelta(hours=1) if unit == "hours" else timedelta(days=1)) * int(count)).isoformat()
    return facts[formula]
