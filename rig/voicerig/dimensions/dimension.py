"""All that a run knows of a dimension. The defaults give a set of scripted calls; a suite overrides more."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from voicerig.capture.switchboard import Switchboard
    from voicerig.connections.adapter import Abilities
    from voicerig.dimensions.aiming import Aim
    from voicerig.dimensions.templates import Draft, Material
    from voicerig.model.options import RunOptions
    from voicerig.model.plan import PlannedCall, PlannedCase, PlannedSet
    from voicerig.model.probe import Capability, ProbeSet
    from voicerig.model.reading import Channel
    from voicerig.model.record import Manifest, Record
    from voicerig.model.target import Target
    from voicerig.model.verdict import Scorecard
    from voicerig.scoring.checking.expectations import FieldsRead
    from voicerig.scoring.trial import Rubric, Runs, Summary
    from voicerig.store.store import RunFolder

Problems = Iterator[tuple[tuple[str | int, ...], str]]
"""Each with the path of its field."""


@dataclass(frozen=True)
class Dimension:
    rubric: Rubric
    remedy: str
    """What is usually done about a failure."""

    # Writing a set
    check: Callable[[ProbeSet], Iterable[tuple[tuple[str | int, ...], str]]] = lambda probe_set: ()
    template: Callable[[str, Material], Draft] | None = None
    """For `voicerig generate`, which otherwise copies a built-in set, with `copy_note` above it."""
    copy_note: str = ""
    aim: Callable[[Aim], Iterable[ProbeSet]] | None = None
    """Makes its sets from one of the target's `requests`, in place of the built-in ones."""
    takes: tuple[str, ...] = ()
    """What no other has a use for: the field `load`, the flag `--canary`, the flag `--after`."""

    # Planning
    requires: tuple[Capability, ...] = ()
    on_request: bool = False
    """Its built-in sets run only when they are named."""
    lacks: Callable[[ProbeSet, Target], list[str]] = lambda probe_set, target: []
    fit: Callable[[ProbeSet, Target], ProbeSet] = lambda probe_set, target: probe_set
    """Before the target's facts are put in."""
    shape: Callable[[PlannedCase, Channel], PlannedCase] = lambda case, channel: case
    arrange: Callable[[ProbeSet, PlannedSet, Target, RunOptions], Iterable[PlannedCase]] | None = None
    """Says when each case is held, and how often."""

    # Calling
    tests_values: bool = False
    """How the agent takes the script's values is on trial, so the caller does not help them along."""
    steers_text: bool = False
    """Over text it times each turn, from one machine."""
    sequence: Callable[[PlannedCall], tuple[object, int] | None] = lambda call: None
    """The calls that must be held in order with this one, and its place among them."""

    # Scoring
    own_cases: bool = False
    """Each set is one of a team's cases, judged only by what it expects."""
    recorded: bool = False
    """Its calls were not placed by the rig. They are listed worst first, and are never weighed against each other."""
    reads: FieldsRead = lambda call, exchange: ()
    shows_engagement: bool = False
    """Its rubric passes nothing that the agent did not take up."""
    summary: Callable[[Runs, Manifest], Summary] | None = None
    verify: Callable[[RunFolder, Record, Scorecard], Iterable[str]] = lambda folder, record, scorecard: ()
    verdict_fields: str = "(?!)"
    """A pattern for the paths in its figures and tables that no later release may change."""


class Suite(Protocol):
    """The module `suite` of a dimension that draws up its own sets, and orders and watches their calls."""

    def set_ids(self) -> Sequence[str]:
        """Its built-in sets."""

    def plan(self, target: Target, adapter: Abilities, options: RunOptions) -> list[PlannedSet]:
        """Connects to nothing. A set that the target cannot serve is `skipped`, with what to configure."""

    async def conduct(self, calls: Sequence[PlannedCall], target: Target, switchboard: Switchboard) -> None:
        """Hold and store these calls. A failed hop is stored as a fault, and never raised."""
