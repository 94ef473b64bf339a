"""What a rubric is given, and what it returns, for one run of one set."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol

from voicerig.model.policy import Policy
from voicerig.model.record import Manifest
from voicerig.model.verdict import Evidence, Figure, Status, Table
from voicerig.scoring.exchanges import Call
from voicerig.scoring.findings import Sighting


@dataclass(frozen=True)
class Trial:
    status: Status
    reason: str
    score: float | None = None
    holds: bool = False
    """It passes by its dimension's own rule."""
    evidence: Sequence[Evidence] = ()
    notes: Sequence[str] = ()
    treatments: dict[str, float] = field(default_factory=dict)
    """Where variants are compared: how each that counts was treated, from 0 to 1, the reference first."""
    sightings: Sequence[Sighting] = ()
    """Faults outside the set's own question."""
    withheld: bool = False
    """It is unmeasured for a reason that keeps the run from passing."""
    unmet: dict[str, bool] = field(default_factory=dict)
    """Each expectation or variant that did not hold: whether it failed, or only could not be judged."""
    broke_expectation: bool = False
    """It failed on what its author expected, which is never put down to noise."""

    def without_pass(self, status: Status, reason: str, *, withheld: bool) -> "Trial":
        """A failure that was seen stands."""
        if not self.holds:
            return self
        return replace(self, status=status, reason=reason, score=None, holds=False, withheld=withheld)


@dataclass(frozen=True)
class Summary:
    """A suite's own figures, over all its sets and repeats."""

    figures: dict[str, Figure] = field(default_factory=dict)
    tables: Sequence[Table] = ()


Runs = dict[str, list[list[Call]]]
"""By set that was not skipped: the calls of each repeat."""


class Rubric(Protocol):
    def __call__(self, calls: Sequence[Call], manifest: Manifest, policy: Policy) -> Trial: ...
