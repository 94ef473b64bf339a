"""How many calls are up at once: a fixed number, or as many as leave the measurement as it was."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from statistics import median

from voicerig.model.plan import PlannedCase
from voicerig.model.record import Conversation

_FIRST, _MOST_PAID = 3, 4
_LAGGING_MS = 100
_SLOWER, _SLACK_MS = 1.5, 300
_RECENT_TURNS = 5
_SAFE_SHARE = 2 / 3
"""Of a load that was too much, and of a step's `within_ms`."""


class Pace:
    """It holds `most` calls at once."""

    def __init__(self, most: int) -> None:
        self.most = self.limit = most


@dataclass(eq=False)
class Crowd:
    size: int = 1
    """The most calls that were up at once during a call, counting itself."""


class AutoPace(Pace):
    """The first calls set the latency to keep to. A limit that holds grows by a third, and a strained one is halved."""

    def __init__(self, most: int, *, paid: bool, timed: bool = False) -> None:
        """`timed`: some step has a `within_ms`, which even a few calls at once may break."""
        super().__init__(min(most, _MOST_PAID) if paid else most)
        self.limit = self._first = min(1 if timed else _FIRST, self.most)
        self.ceiling = self.most
        self.largest_crowd = 0
        self._up = self._wanting_quiet = 0
        self._changed = asyncio.Condition()
        self._crowds: set[Crowd] = set()
        self._at_first: list[int] = []
        self._recent: deque[int] = deque(maxlen=_RECENT_TURNS)
        self._budgets_used: deque[float] = deque(maxlen=_RECENT_TURNS)
        self._ended = self._hold_until = 0

    @asynccontextmanager
    async def slot(self, *, alone: bool = False) -> AsyncIterator[int]:
        """Gives how many were up as the call began. No other call starts while one waits to be `alone`, or is."""

        def has_room() -> bool:
            return not self._up if alone else self._up < self.limit and not self._wanting_quiet

        taken = False
        self._wanting_quiet += alone
        try:
            async with self._changed:
                await self._changed.wait_for(has_room)
                self._up, taken = self._up + 1, True
            yield self._up
        finally:
            async with self._changed:
                self._up -= taken
                self._wanting_quiet -= alone
                self._changed.notify_all()

    @contextmanager
    def counted(self) -> Iterator[Crowd]:
        """Around the call itself, since a slot may be held for longer."""
        self._crowds.add(crowd := Crowd())
        for each in self._crowds:
            each.size = max(each.size, len(self._crowds))
        self.largest_crowd = max(self.largest_crowd, len(self._crowds))
        try:
            yield crowd
        finally:
            self._crowds.remove(crowd)

    def stay_below(self, crowd: Crowd) -> None:
        """For the rest of the run, since each time that the agent is overloaded can cost a verdict."""
        self.ceiling = min(self.ceiling, max(int(crowd.size * _SAFE_SHARE), 1))
        self.limit = min(self.limit, self.ceiling)

    def note(self, held: Conversation, case: PlannedCase, began_with: int, *, went_wrong: bool) -> None:
        """Of a call that has just ended, before its slot is given up."""
        latencies = [turn.latency_ms for turn in held.turns if turn.latency_ms is not None]
        self._budgets_used += [
            turn.latency_ms / step.expect.within_ms
            for turn, step in zip(held.turns, case.steps, strict=False)
            if turn.latency_ms and step.expect.within_ms
        ]
        self._ended += 1
        (self._at_first if self._ended <= self._first else self._recent).extend(latencies)
        if self._ended <= self._hold_until:  # it was up before the last step back
            return
        if went_wrong or self._is_strained(held):
            self.limit = max(self.limit // 2, 1)
            self._hold_until = self._ended + self._up - 1
            self._recent.clear()
        # Only a call that began at the limit has tried that many.
        elif latencies and began_with == self.limit and max(self._budgets_used, default=0) <= _SAFE_SHARE:
            self.limit = min(self.limit + max(self.limit // 3, 1), self.ceiling)

    def _is_strained(self, held: Conversation) -> bool:
        was_sent_again = any(each.attempts > 1 for each in held.turns)
        is_slower = (
            self._at_first and self._recent and median(self._recent) > _SLOWER * median(self._at_first) + _SLACK_MS
        )
        return bool(was_sent_again or is_slower or (held.send_lag_ms or 0) > _LAGGING_MS)
