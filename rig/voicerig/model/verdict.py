"""The scorecard."""

from typing import Literal

from pydantic import Field

from voicerig.errors import Hop
from voicerig.model.annotation import Decided, Relabelling, Unjudged, Unsure
from voicerig.model.base import FormatVersion, Frozen, Numerous
from voicerig.model.policy import Policy
from voicerig.model.reading import Channel

Status = Literal["measured", "unmeasured", "invalid"]


class Evidence(Numerous):
    """One exchange behind a score."""

    conversation: str
    turn: int | None
    """Counted from 0. None for the greeting, and for a call with no turn."""
    label: str
    """The variant or the form."""
    said: str = ""
    heard: str = ""
    result: str
    """What the rubric made of it."""
    quotes: tuple[str, ...] = ()
    """The words of the reply that decided that."""
    against: bool = False
    """It lowered the score."""


class Finding(Frozen):
    """A fault seen outside a set's own question."""

    kind: str
    serious: bool = False
    """It fails the run."""
    message: str
    conversations: tuple[str, ...] = ()
    quote: str | None = None


class Repeats(Numerous):
    runs: int
    held: int
    """The runs in which the set passed."""
    pass_k: bool
    """It held in every run."""
    interval: tuple[float, float]
    """Wilson's 95% interval for the chance that one run holds."""
    difference: Literal["confirmed", "unconfirmed", "flaky"] | None = None


class Unmet(Frozen):
    """An expectation, or a variant, that did not hold in every run."""

    what: str
    failed: int
    """In so many runs. With 0, it could not be judged."""


class SetScore(Numerous):
    status: Status
    score: float | None = None
    passed: bool | None = None
    reason: str
    hop: Hop | None = None
    """Of an invalid set, where one failed."""
    title: str = ""
    tags: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    repeats: Repeats | None = None
    evidence: tuple[Evidence, ...] = ()
    withheld: bool = False
    """It is unmeasured for a reason that keeps the run from passing."""
    unmet: tuple[Unmet, ...] = ()

    @property
    def lacks_evidence(self) -> bool:
        return self.status == "invalid" or self.withheld


Figure = int | float | str | None


class Table(Frozen):
    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[Figure, ...], ...]
    dimmed: tuple[int, ...] = ()
    """The rows that are shown, and decide nothing."""


class DimensionScore(Frozen):
    status: Status
    score: float | None
    measured: int
    planned: int
    sets: dict[str, SetScore]
    figures: dict[str, Figure] = Field(default_factory=dict)
    """A suite's own measures. Null where there is no evidence for one."""
    tables: tuple[Table, ...] = ()


class Latency(Frozen):
    """Time to first speech, or to a text agent's reply."""

    turns: int
    p50_ms: int
    p95_ms: int
    max_ms: int


class Goal(Frozen):
    """One step with `until`, in one call."""

    conversation: str
    turn: int
    until: str
    reached: bool | None
    """None where that is not known."""
    turns: int
    """The caller's."""
    seconds: float
    """From the request to the last reply. Over text, the agent's time alone."""
    went_wrong: str = ""
    said: str = ""
    heard: str = ""
    """The last exchange, where it went wrong."""


class Scorecard(Frozen):
    format: FormatVersion = 1
    fingerprint: str
    """SHA-256 over the record, the policy and the verdicts."""
    exit_code: int
    """0 passed; 1 failed; 3 no failure seen, but evidence is missing."""
    target: str
    channel: Channel
    line: str | None
    dimensions: dict[str, DimensionScore]
    findings: tuple[Finding, ...] = ()
    annotations: tuple[Relabelling, ...] = ()
    """Where a judge or a reviewer changed the reader's labels."""
    unjudged: tuple[Unjudged, ...] = ()
    decided: tuple[Decided, ...] = ()
    """Where a judge or a reviewer changed what was found of a statement."""
    unsure: tuple[Unsure, ...] = ()
    goals: tuple[Goal, ...] = ()
    latency: Latency | None = None
    record: str
    """The digest of the record that was scored."""
    policy: Policy = Field(default_factory=Policy)

    @property
    def has_review(self) -> bool:
        return bool(self.annotations or self.unjudged or self.decided or self.unsure)

    @property
    def sets(self) -> dict[str, SetScore]:
        return {name: score for dimension in self.dimensions.values() for name, score in dimension.sets.items()}
