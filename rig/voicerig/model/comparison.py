"""How a run differs from an earlier one."""

from typing import Literal

from voicerig.model.base import FormatVersion, Frozen
from voicerig.model.verdict import Finding, Latency, Status

Change = Literal["new_failure", "fixed", "flaky", "unchanged", "no_verdict", "added", "removed"]
"""`no_verdict`: it had one, and now has none. `added` is a new or newly measured set that did not fail."""


class Result(Frozen):
    status: Status
    score: float | None = None
    passed: bool | None = None
    reason: str = ""
    latency_ms: int | None = None
    """The median over the set's turns."""


class SetChange(Frozen):
    id: str
    dimension: str
    change: Change
    old: Result | None = None
    new: Result | None = None
    newly_unmet: tuple[str, ...] = ()
    """In a set that was already failing, the expectations that made this a change."""


class Comparison(Frozen):
    format: FormatVersion = 1
    old: str
    new: str
    """The two scorecards' fingerprints."""
    exit_code: int
    sets: tuple[SetChange, ...]
    new_findings: tuple[Finding, ...] = ()
    old_latency: Latency | None = None
    new_latency: Latency | None = None
    notes: tuple[str, ...] = ()
    """What else differs between the runs, such as the line or a case's words."""

    @property
    def shares_a_set(self) -> bool:
        return any(each.old and each.new for each in self.sets)
