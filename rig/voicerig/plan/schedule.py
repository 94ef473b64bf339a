"""When each call is placed."""

from collections.abc import Sequence
from typing import NamedTuple

from voicerig.model.plan import PlannedCall


class Stage(NamedTuple):
    """It starts when the one before has ended."""

    calls: list[PlannedCall]
    at_once: int | None
    """None where the run's own concurrency applies."""


def stages(calls: Sequence[PlannedCall]) -> list[Stage]:
    def having(*schedules: str) -> list[PlannedCall]:
        return [call for call in calls if call.case.schedule in schedules]

    bursts: dict[tuple[str, str, int], list[PlannedCall]] = {}
    for call in having("together"):
        bursts.setdefault((call.set_id, call.case.copy_of, call.repeat), []).append(call)
    every = [
        Stage(having("any", "once"), None),
        Stage(having("later"), None),
        Stage(having("alone"), 1),
        *(Stage(burst, len(burst)) for burst in bursts.values()),
    ]
    return [stage for stage in every if stage.calls]
