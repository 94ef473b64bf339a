"""The rig watches its own load: live calls come first, and start at a set rate."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

_TICK_S = 0.05
_LATE_S = 0.015
_BUSY_SHARE = 0.6
_WINDOW_S = 1.0


class LoadWatch:
    """For calls on the wall clock. `ramp` is the most calls that start in a second."""

    def __init__(self, ramp: float, workers: int) -> None:
        self._gap_s = 1 / ramp
        self._next_start_s = 0.0
        self._live = 0
        self._strained_until_s = self._busy_until_s = 0.0
        self._watching: asyncio.Task[None] | None = None
        self._workers = asyncio.Semaphore(workers)  # a job that is queued in the pool can no longer be held back

    @property
    def strained(self) -> bool:
        return self._live > 0 and time.monotonic() < self._strained_until_s

    @property
    def busy(self) -> bool:
        """The calls alone take most of a core."""
        return time.monotonic() < self._busy_until_s

    @asynccontextmanager
    async def call(self) -> AsyncIterator[None]:
        now_s = time.monotonic()
        start_s = max(self._next_start_s, now_s)
        self._next_start_s = start_s + self._gap_s
        await asyncio.sleep(start_s - now_s)
        self._live += 1
        self._watching = self._watching or asyncio.create_task(self._watch())
        try:
            yield
        finally:
            self._live -= 1
            if not self._live and self._watching:
                self._watching.cancel()
                self._watching = None

    @asynccontextmanager
    async def spare_core(self) -> AsyncIterator[None]:
        """Waits until the live calls keep time, or have ended."""
        async with self._workers:
            while self.strained:
                await asyncio.sleep(_TICK_S)
            yield

    async def _watch(self) -> None:
        """The calls need the cores when the loop that paces them wakes late, or is seldom idle."""
        window_s, used_s, own_s = time.monotonic(), time.process_time(), time.thread_time()
        while True:
            due_s = time.monotonic() + _TICK_S
            await asyncio.sleep(_TICK_S)
            now_s = time.monotonic()
            if now_s - due_s > _LATE_S:
                self._strained_until_s = max(self._strained_until_s, now_s + _WINDOW_S)
            if now_s - window_s >= _WINDOW_S:
                if time.process_time() - used_s > _BUSY_SHARE * (now_s - window_s):
                    self._strained_until_s = now_s + 2 * _WINDOW_S
                if time.thread_time() - own_s > _BUSY_SHARE * (now_s - window_s):
                    self._busy_until_s = now_s + 2 * _WINDOW_S
                window_s, used_s, own_s = now_s, time.process_time(), time.thread_time()
