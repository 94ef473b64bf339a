"""What a suite holds and stores its calls through."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Protocol

from voicerig.model.plan import PlannedCall, PlannedCase
from voicerig.model.record import Conversation, Observed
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
