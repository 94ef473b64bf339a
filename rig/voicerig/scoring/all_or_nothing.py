"""A set in which each conversation scores 10 or 0."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from voicerig.model.verdict import Evidence
from voicerig.scoring.exchanges import Call
from voicerig.scoring.trial import Trial


def passed(reason: str, *evidence: Evidence) -> Trial:
    return Trial("measured", reason, 10.0, True, evidence)


def failed(reason: str, *evidence: Evidence) -> Trial:
    return Trial("measured", reason, 0.0, False, evidence)


def all_or_nothing(calls: Sequence[Call], judge: Callable[[Call], Trial]) -> Trial:
    """A failure that was seen stands. A pass needs every conversation to have passed."""
    trials = [judge(call) for call in calls if not call.dropped]
    deciding = min(
        trials, key=lambda trial: (trial.score != 0, trial.status != "invalid", not trial.withheld, trial.holds)
    )
    return replace(
        deciding,
        evidence=[each for trial in trials for each in trial.evidence],
        notes=[f"{call.case.id}: dropped: {call.dropped}" for call in calls if call.dropped],
        unmet={what: failed for trial in trials for what, failed in trial.unmet.items()},
        sightings=[each for trial in trials for each in trial.sightings],
    )
