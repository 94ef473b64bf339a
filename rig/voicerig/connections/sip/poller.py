"""Reads all of a phone's calls on one timer, because a timer for each costs more than the reading."""

import asyncio
from collections.abc import Callable

from voicerig.connections.sip.pump import POLL_S, Pump
from voicerig.connections.voice.link import Arrival


class Poller:
    def __init__(self) -> None:
        self._pumps: dict[Pump, Callable[[Arrival], None]] = {}
        self._timer: asyncio.TimerHandle | None = None

    async def run(self, pump: Pump, deliver: Callable[[Arrival], None]) -> None:
        """As `Pump.run`."""
        self._pumps[pump] = deliver
        try:
            if self._timer is None:
                self._poll()
            await asyncio.Event().wait()
        finally:
            del self._pumps[pump]
            if not self._pumps and self._timer:
                self._timer.cancel()
                self._timer = None

    def _poll(self) -> None:
        self._timer = asyncio.get_running_loop().call_later(POLL_S, self._poll)
        for pump, deliver in self._pumps.items():
            for arrival in pump.read():
                deliver(arrival)
