"""How many calls are up at once: a fixed number, or as many as leave the measurement as it was."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from statistics import median

from voicerig.model.record import Conversation

_FIRST, _MOST_PAID = 3, 4
_LAGGING_MS = 100
_SLOWER, _SLACK_MS = 1.5, 300
_RECENT_TURNS = 5


class Pace:
    """It holds `most` calls at once."""

    def __init__(self, most: int) -> None:
        self.most = self.limit = most
        self._up = 0
        self._changed = asyncio.Condition()

    @asynccontextmanager
    async def slot(self) -> AsyncIterator[int]:
        """Gives the limit under which the call began."""
        async with self._changed:
            await self._changed.wait_for(lambda: self._up < self.limit)
            self._up += 1
        try:
            yield self.limit
        finally:
            async with self._changed:
                self._up -= 1
                self._changed.notify_all()

    def note(self, held: Conversation, began_under: int) -> None:
        """Of a call that has just ended, before its slot is given up."""


class AutoPace(Pace):
    """The first calls show the agent at rest. A limit that holds grows by a third, and a strained one is halved."""

    def __init__(self, most: int, *, paid: bool) -> None:
        super().__init__(min(most, _MOST_PAID) if paid else most)
        self.limit = min(_FIRST, self.most)
        self._at_rest: list[int] = []
        self._recent: deque[int] = deque(maxlen=_RECENT_TURNS)
        self._ended = self._hold_until = 0

    def note(self, held: Conversation, began_under: int) -> None:
        latencies = [turn.latency_ms for turn in held.turns if turn.latency_ms is not None]
        self._ended += 1
        if began_under <= _FIRST and self._ended <= _FIRST:
            self._at_rest += latencies
        else:
            self._recent += latencies
        if self._ended <= self._hold_until:  # it was up before the last step back
            return
        if self._is_strained(held):
            self.limit = max(self.limit // 2, 1)
            self._hold_until = self._ended + self._up - 1
            self._recent.clear()
        elif latencies and began_under == self.limit:  # only such a call has tried this many
            self.limit = min(self.limit + max(self.limit // 3, 1), self.most)

    def _is_strained(self, held: Conversation) -> bool:
        was_turned_away = (held.fault and held.fault.hop == "connected") or any(
            each.attempts > 1 for each in held.turns
        )
        is_slower = (
            self._at_rest and self._recent and median(self._recent) > _SLOWER * median(self._at_rest) + _SLACK_MS
        )
        return bool(was_turned_away or is_slower or (held.send_lag_ms or 0) > _LAGGING_MS)
