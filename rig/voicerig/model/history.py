"""Many runs, night after night."""

from datetime import datetime
from typing import Literal

from voicerig.model.base import FormatVersion, Frozen

State = Literal["passed", "failed", "invalid", "unmeasured"]


class Night(Frozen):
    """One run."""

    folder: str
    started: datetime
    passed: int
    failed: int
    no_verdict: int
    pass_rate: float | None
    """Of the sets that got a verdict."""
    p50_ms: int | None
    p95_ms: int | None


class CaseHistory(Frozen):
    id: str
    title: str
    states: tuple[State | None, ...]
    """One for each night. None where it was not run."""
    recordings: tuple[str | None, ...]
    """For each night, the SHA-256 of the call that decided it."""
    failing_since: int | None
    """The night on which its present failure began, counted from 0. Nights with no verdict do not end one."""
    flips: int
    """How often its verdict changed."""


class History(Frozen):
    format: FormatVersion = 1
    nights: tuple[Night, ...]
    """Oldest first."""
    cases: tuple[CaseHistory, ...]
