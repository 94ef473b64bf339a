"""What a rubric is given, and what it returns, for one run of one set."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol

from voicerig.model.policy import Policy
from voicerig.model.record import Manifest
from voicerig.model.verdict import Evidence, Status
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


class Rubric(Protocol):
    def __call__(self, calls: Sequence[Call], manifest: Manifest, policy: Policy) -> Trial: ...
