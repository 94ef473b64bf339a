"""What the voice adapter needs from a transport."""

import asyncio
import time
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol

from voicerig.audio.pcm import Samples
from voicerig.links.tool_trace import ToolTrace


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
class Inbox:
    """What a link has received. The adapter empties the lists."""

    audio: list[Arrival]
    notices: list[Notice]
    ending: Ending | None = None
    reaches_agent: bool = False
    """The transport has shown that what the rig sends arrives."""
    codec: str | None = None
    on_hold: bool = False
    """The agent has put the call on hold, so its silence ends no turn."""
    transfer_to: str | None = None
    """Where the agent tried to send the call. The link never goes there: it sets `ending` too."""
    route_delay_s: float = 0.0
    """A measured round trip on the rig's own route that the arrival times still hold. It is not the agent's."""
    overload: str | None = None
    """How audio was lost or delayed on the rig's own side, where that happened."""
    tools: ToolTrace = field(default_factory=ToolTrace)


class Clock(Protocol):
    def now(self) -> float: ...

    async def sleep_until(self, when_s: float) -> None: ...


class WallClock:
    def now(self) -> float:
        return time.monotonic()

    async def sleep_until(self, when_s: float) -> None:
        await asyncio.sleep(max(when_s - time.monotonic(), 0))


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
