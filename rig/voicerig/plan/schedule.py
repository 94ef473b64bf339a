"""When each call is placed."""

from collections.abc import Sequence
from typing import NamedTuple

from voicerig.model.plan import PlannedCall, PlannedCase
from voicerig.model.probe import ProbeSet
from voicerig.model.target import Target

_AWAITS_PHASE_2 = (
    "phase 2 runs later: once the agent has had time to learn, run again with --after and this run's folder"
)


class Stage(NamedTuple):
    """It starts when the one before has ended."""

    calls: list[PlannedCall]
    at_once: int


def scheduled(
    probe_set: ProbeSet, cases: Sequence[PlannedCase], target: Target, *, follows_a_run: bool
) -> tuple[PlannedCase, ...]:
    """The cases of a dimension that cares when they are held."""
    if probe_set.dimension == "reproducibility_under_load":
        load = probe_set.load
        return tuple(
            case.model_copy(update={"id": f"{case.id}.{schedule}{number}", "copy_of": case.id, "schedule": schedule})
            for case in cases
            for schedule, copies in (("alone", load.at_rest), ("together", load.at_once))
            for number in range(1, copies + 1)
        )
    if probe_set.dimension == "resolution_without_learning":
        waits = None if follows_a_run or target.learns == "immediately" else _AWAITS_PHASE_2
        first, *later = cases
        return (
            first.model_copy(update={"schedule": "once"}),
            *(case.model_copy(update={"schedule": "later", "skipped": case.skipped or waits}) for case in later),
        )
    return tuple(cases)


def stages(calls: Sequence[PlannedCall], concurrency: int) -> list[Stage]:
    def having(*schedules: str) -> list[PlannedCall]:
        return [call for call in calls if call.case.schedule in schedules]

    bursts: dict[tuple[str, str, int], list[PlannedCall]] = {}
    for call in having("together"):
        bursts.setdefault((call.set_id, call.case.copy_of, call.repeat), []).append(call)
    every = [
        Stage(having("any", "once"), concurrency),
        Stage(having("later"), concurrency),
        Stage(having("alone"), 1),
        *(Stage(burst, len(burst)) for burst in bursts.values()),
    ]
    return [stage for stage in every if stage.calls]
