"""The slots that an agent offers, and which of them suits the caller."""

from collections.abc import Sequence
from typing import NamedTuple

from voicerig.reading.asking.moments import Moment, clashes, fits, single_moments
from voicerig.reading.meaning.check import sentences


class Slot(NamedTuple):
    days: tuple[Moment, ...]
    time: Moment | None

    @property
    def parts(self) -> list[Moment]:
        return [*self.days, *filter(None, [self.time])]


def slots(heard: str, language: str) -> list[Slot]:
    """From the last sentence that has several, or else from the whole turn. In the order offered."""
    clauses = [each.rpartition(" but ")[2] for each in sentences(heard)]  # what is full comes before it
    for text in (*reversed(clauses), " ".join(clauses)):
        if len(found := _slots([each for each in single_moments(text, language) if each.kind != "part"])) > 1:
            return found
    return []


def best(offered: Sequence[Slot], wanted: Sequence[Moment]) -> int | None:
    """The first of those that meet most wishes and cross none. Of several wanted days, any will do."""
    days, times = [each for each in wanted if each.is_day], [each for each in wanted if not each.is_day]

    def suits(slot: Slot) -> bool:
        return not clashes(times, slot.parts) and not clashes(slot.days, days)

    suitable = [at for at, slot in enumerate(offered) if suits(slot)]
    return max(suitable, key=lambda at: sum(bool(fits(a, b)) for a in wanted for b in offered[at].parts), default=None)


def _slots(found: list[Moment]) -> list[Slot]:
    """A day governs the times after it, as in "Monday at 9 or 11", unless the first time comes before any day."""
    groups: list[list[Moment]] = []
    for each in found:
        is_its_date = (
            groups and each.kind == "date" and groups[-1][-1].kind == "weekday" and each.at - groups[-1][-1].at < 3
        )
        if is_its_date:
            groups[-1].append(each)
        else:
            groups.append([each])
    if all(group[0].is_day for group in groups):
        return [Slot(tuple(group), None) for group in groups]
    days_follow = not groups[0][0].is_day
    result, days = [], tuple[Moment, ...]()
    for group in reversed(groups) if days_follow else groups:
        if group[0].is_day:
            days = tuple(group)
        else:
            result.append(Slot(days, group[0]))
    return result[::-1] if days_follow else result
