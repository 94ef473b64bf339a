"""A call in memory, on a clock that never waits."""

import asyncio

from voicerig.audio.pcm import Samples
from voicerig.connections.memory.peer import Peer
from voicerig.connections.tool_trace import stored_call
from voicerig.connections.voice.link import Arrival, Ending, Inbox, Notice


class VirtualClock:
    def __init__(self) -> None:
        self._now_s = 0.0

    def now(self) -> float:
        return self._now_s

    async def sleep_until(self, when_s: float) -> None:
        self._now_s = max(self._now_s, when_s)
        await asyncio.sleep(0)


class LoopbackLink:
    def __init__(self, peer: Peer) -> None:
        self._peer = peer
        self.rate = peer.rate
        self.clock = VirtualClock()
        self.inbox = Inbox([], [])

    async def connect(self) -> None:
        self.inbox.reaches_agent = True

    async def send(self, frame: Samples) -> None:
        answer = self._peer.exchange(frame)
        if answer is not None:
            self.inbox.audio.append(Arrival(answer, self.clock.now(), self.clock.now()))
        self.inbox.notices += [Notice("agent_text", text) for text in self._peer.take_texts()]
        for call in self._peer.take_tools():
            self.inbox.tools.add(stored_call(call.name, call.arguments, str))
        if self._peer.hung_up:
            self.inbox.ending = Ending(by_agent=True)

    async def press(self, key: str) -> bool:
        return False

    async def close(self) -> None:
        self._peer.close()
        self.inbox.ending = self.inbox.ending or Ending(by_agent=False)
