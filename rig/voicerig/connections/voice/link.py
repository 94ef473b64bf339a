"""What the voice adapter needs from a transport."""

import asyncio
import time
from collections.abc import Awaitable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol

from voicerig.audio.pcm import Samples
from voicerig.connections.tool_trace import ToolTrace

_SAME_MOMENT_S = 0.0001


class Arrival(NamedTuple):
    samples: Samples
    at_s: float
    """When it arrived, on the link's clock."""
    stamp_s: float | None = None
    """Its time on the sender's clock, where the transport gives one."""


class Notice(NamedTuple):
    """Something that the agent reported beside its audio."""

    kind: Literal["agent_heard", "agent_text"]
    text: str


class Ending(NamedTuple):
    by_agent: bool
    """False when the connection broke."""
    detail: str = ""


@dataclass
class Work:
    """What the agent's own events show of its thinking. They can lengthen a wait, and never end one."""

    events: int = 0
    running: set[str] = field(default_factory=set)
    """The tool calls of this turn that have not ended."""


@dataclass
class Inbox:
    """What a link has received. The adapter empties the lists."""

    audio: list[Arrival]
    notices: list[Notice]
    ending: Ending | None = None
    reaches_agent: bool = False
    """The transport has shown that what the rig sends arrives."""
    may_be_blocked: bool = False
    """The audio takes a route of its own, which connecting does not try."""
    work: Work = field(default_factory=Work)
    codec: str | None = None
    on_hold: bool = False
    """The agent has put the call on hold, so its silence ends no turn."""
    transfer_to: str | None = None
    """Where the agent tried to send the call. The link never goes there: it sets `ending` too."""
    route_delay_s: float = 0.0
    """A measured round trip on the rig's own route that the arrival times still hold. It is not the agent's."""
    overload: str | None = None
    """How audio was lost or delayed on the rig's own side, where that happened."""
    error: str | None = None
    """The first failure that the agent has reported since its last reply."""
    tools: ToolTrace = field(default_factory=ToolTrace)


class Clock(Protocol):
    def now(self) -> float: ...

    def sleep_until(self, when_s: float) -> Awaitable[None]: ...


class WallClock:
    """Calls that share one, and fall due together, wake on one timer."""

    def __init__(self) -> None:
        self._sleepers: dict[int, list[asyncio.Future[None]]] = {}

    def now(self) -> float:
        return time.monotonic()

    def sleep_until(self, when_s: float) -> Awaitable[None]:
        loop, moment = asyncio.get_running_loop(), round(when_s / _SAME_MOMENT_S)
        if moment not in self._sleepers:
            self._sleepers[moment] = []
            loop.call_later(when_s - time.monotonic(), self._wake, moment)
        sleeper = loop.create_future()
        self._sleepers[moment].append(sleeper)
        return sleeper

    def _wake(self, moment: int) -> None:
        for sleeper in self._sleepers.pop(moment):
            if not sleeper.cancelled():
                sleeper.set_result(None)


class AudioLink(Protocol):
    """One call. It only moves audio: pacing, turn-taking and recording are the adapter's."""

    @property
    def rate(self) -> int: ...

    @property
    def clock(self) -> Clock: ...

    @property
    def inbox(self) -> Inbox: ...

    async def connect(self) -> None:
        """Return once the call is answered, or raise `HopError`."""

    async def send(self, frame: Samples) -> None:
        """Send 20 ms now."""

    async def press(self, key: str) -> bool:
        """Start to send one key, without waiting. False where the transport cannot, and a tone must do."""

    async def close(self) -> None:
        """Hang up. It is safe in any state, also after a failed `connect`."""
