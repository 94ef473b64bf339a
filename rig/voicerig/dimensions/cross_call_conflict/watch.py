"""Polls one account's hops, and the detection check."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable

from voicerig.dimensions.cross_call_conflict.checks import Checker, Look
from voicerig.model.suites.cross_call_conflict import DETECTION, ConflictSettings, Draw, Part

_SHORTEST_PAUSE_S = 0.05
_LONGEST_PAUSE_S = 2.0
_LAST_TRIES = 3


class Watch:
    def __init__(self, checker: Checker, settings: ConflictSettings) -> None:
        self._checker = checker
        self._settings = settings
        self.landed: list[str] = []
        self.failure: str | None = None
        self.detected_ms: int | None = None

    async def before_any_call(self, draw: Draw) -> None:
        look = await self._detection(draw, _LAST_TRIES)
        if look.state == "yes":
            self._fail(DETECTION, "it holds for an account that no call has named yet")
        elif look.state == "broken":
            self._fail(DETECTION, look.detail)

    async def after_first(self, draw: Draw, on_waiting: Callable[[], None]) -> None:
        async for last in self._rounds(time.time()):
            if not await self._hops_pending(draw, "first", last):
                return
            on_waiting()

    async def after_second(self, draw: Draw, settled_at: float, *, proves_the_check: bool) -> None:
        """Ends early only on a detection. Hops are read first, so a "no" is never older than the last of them."""
        async for last in self._rounds(settled_at):
            pending = await self._hops_pending(draw, "second", last)
            if self.detected_ms is None:
                look = await self._detection(draw, _LAST_TRIES if last else 1)
                if look.state == "yes":
                    self.detected_ms = max(round(1000 * (time.time() - settled_at)), 0)
                elif last and look.state == "broken":
                    self._fail(DETECTION, look.detail)
                elif last and look.state == "absent" and proves_the_check:
                    self._fail(DETECTION, f"it said neither yes nor no to a conflict: {look.detail}")
            if self.detected_ms is not None and not pending:
                return

    async def _rounds(self, since: float) -> AsyncIterator[bool]:
        """Yields whether this is the last, which starts once the wait is over. Pauses grow with the time waited."""
        while (waited_s := time.time() - since) < self._settings.wait_s:
            yield False
            pause_s = min(max(waited_s / 10, _SHORTEST_PAUSE_S), _LONGEST_PAUSE_S)
            await asyncio.sleep(min(pause_s, since + self._settings.wait_s - time.time()))
        yield True

    async def _hops_pending(self, draw: Draw, after: Part, last: bool) -> bool:
        given = (draw.first,) if after == "first" else (draw.first, draw.second)
        for hop in self._settings.hops:
            if hop.after == after and hop.name not in self.landed:
                look = await self._checker.look(hop, draw.account, given if hop.shows_values else ())
                if look.state != "yes":
                    if last:
                        self._fail(hop.name, f"it had not landed after {self._settings.wait_s:g} s: {look.detail}")
                    return True
                self.landed.append(hop.name)
        return False

    async def _detection(self, draw: Draw, tries: int) -> Look:
        look = await self._checker.look(self._settings.detected, draw.account)
        if look.state == "broken" and tries > 1:
            await asyncio.sleep(_SHORTEST_PAUSE_S)
            return await self._detection(draw, tries - 1)
        return look

    def _fail(self, hop: str, message: str) -> None:
        self.failure = self.failure or f"hop `{hop}` failed: {message}"
