"""Caps on calls and minutes. A call's minutes are set aside before it is dialled, so a cap is never passed."""

import asyncio
from math import ceil

from voicerig.model.plan import PlannedCaller, PlannedCase
from voicerig.model.target import Limits

_OPENING_S = 8.0
_REPLY_S = 9.0
_WORDS_PER_S = 2.6
_KEY_S = 0.26
_TURNS_TO_A_GOAL, _ASIDE_S = 6, 11.0
_POLL_S = 0.1


def estimated_s(case: PlannedCase, caller: PlannedCaller | None = None) -> float:
    """How long a call lasts with an agent that answers in 2 s and speaks for 5 s, and asks no side question."""
    steps = [*(move.step for move in (caller.preamble if caller else ()) if move.step), *case.steps]
    spoken_s = [len(step.text.split()) / _WORDS_PER_S / case.speed + len(step.press) * _KEY_S for step in steps]
    pursuit_s = sum(min(_TURNS_TO_A_GOAL, step.max_turns - 1) for step in steps if step.expect.until) * _ASIDE_S
    return _OPENING_S + sum(spoken_s) + sum(step.silence_s or _REPLY_S for step in steps) + pursuit_s


def billed_minutes(seconds: float) -> int:
    """Carriers round each call up."""
    return max(ceil(seconds / 60), 1)


class Budget:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._calls = 0
        self._minutes = 0  # spent, or set aside for a call in progress
        self._in_progress = 0
        self.reached: str | None = None
        """The cap that stopped the dialling."""

    async def grant(self, case: PlannedCase) -> int | None:
        """The most seconds that the call may last. None when a cap is reached."""
        limits = self._limits
        while self._in_progress and self._left_s() < limits.max_call_s and not self.reached:
            await asyncio.sleep(_POLL_S)  # a call in progress may give minutes back
        self.reached = self.reached or self.cap_against(case)
        if self.reached:
            return None
        granted_s = int(min(self._left_s(), limits.max_call_s))
        self._calls += 1
        self._in_progress += 1
        self._minutes += billed_minutes(granted_s)
        return granted_s

    def cap_against(self, case: PlannedCase) -> str | None:
        limits = self._limits
        if limits.max_calls is not None and self._calls >= limits.max_calls:
            return f"{limits.max_calls} calls (--max-calls)"
        if self._left_s() < min(estimated_s(case), limits.max_call_s):
            return f"{limits.max_minutes} minutes (--max-minutes)"
        return None

    def settle(self, granted_s: int, lasted_s: float) -> None:
        self._in_progress -= 1
        self._minutes += billed_minutes(min(lasted_s, granted_s)) - billed_minutes(granted_s)

    def refund(self, granted_s: int) -> None:
        """For an attempt that cost nothing."""
        self._in_progress -= 1
        self._calls -= 1
        self._minutes -= billed_minutes(granted_s)

    def _left_s(self) -> float:
        cap = self._limits.max_minutes
        return float("inf") if cap is None else 60.0 * (cap - self._minutes)
