"""What a suite adds to a run: its sets, and the order and watching of their calls. All else is the run's."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from voicerig.connections.adapter import Abilities
from voicerig.model.options import RunOptions
from voicerig.model.plan import PlannedCall, PlannedCase, PlannedSet
from voicerig.model.record import Conversation, Observed
from voicerig.model.target import Target
from voicerig.values.masking import Masker

BeforeTurn = Callable[[int], Awaitable[None]]
"""Awaited before the turn with this index is sent. It stops the media, so only a text conversation may wait in it."""


@dataclass
class Held:
    """A conversation that is not on disk yet."""

    conversation: Conversation
    case: PlannedCase
    audio: dict[str, bytes] = field(default_factory=dict)
    """Its WAV files, by hash."""
    read: Conversation | None = None
    """With its transcripts and readings, once they were asked for."""
    secrets: Masker | None = None
    """What must be masked before any of it is written."""


class Switchboard(Protocol):
    @property
    def concurrency(self) -> int: ...

    async def hold(
        self, call: PlannedCall, *, drawn: PlannedCase | None = None, before_turn: BeforeTurn | None = None
    ) -> Held | None:
        """None when a cap is reached. `drawn` replaces the planned case, and its speech enters no cache."""

    async def read(self, held: Held) -> Conversation:
        """Transcribe and read it now, for a suite whose next step depends on the reply."""

    async def store(self, held: Held, observed: Observed | None = None) -> None:
        """Every planned call is stored once, with what the suite saw beside it, unless a cap left it unplaced."""

    def stored(self, call_id: str) -> Conversation | None:
        """What a run that is being resumed already holds."""


class Suite(Protocol):
    """A module. It imports its own libraries only when it has calls to place."""

    def set_ids(self) -> Sequence[str]:
        """Its built-in sets."""

    def plan(self, target: Target, adapter: Abilities, options: RunOptions) -> list[PlannedSet]:
        """Connects to nothing. A set that the target cannot serve is `skipped`, with what to configure."""

    async def conduct(self, calls: Sequence[PlannedCall], target: Target, switchboard: Switchboard) -> None:
        """Hold and store these calls. A failed hop is stored as a fault, and never raised."""
