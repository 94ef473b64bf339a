"""Holds the dialling back while the agent is unreachable.

- Only an agent that has answered is waited for. Until then the address may be wrong, which no wait mends.
- One call alone never stops a run, since it may be that call which brings the agent down.
- A paid call is never dialled again.
"""

import asyncio
import sys
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from voicerig.capture.unreached import never_reached
from voicerig.model.record import Conversation, Fault

FIRST_PAUSE_S = 0.5
_LONGEST_PAUSE_S = 5.0
_WRONG_ADDRESS_S = 10.0
_WITNESSES = 3
"""The calls that must be given up before the run is."""
_MOST_OUTAGES_A_CALL = 3
_POLL_S = 0.05


@dataclass(eq=False)
class _Outage:
    fault: Fault
    since_s: float
    pause_s: float = 0.0
    next_try_s: float = 0.0
    given_up: int = 0
    announced: bool = False


class Outages:
    """`masked` makes a fault's words fit to show."""

    def __init__(self, patience_s: float, masked: Callable[[str], str], *, paid: bool) -> None:
        self._patience_s = patience_s
        self._masked = masked
        self._paid = paid
        self._outage: _Outage | None = None
        self._dialling = 0
        self.has_answered = False

    async def outlast(
        self, call_id: str, dial: Callable[[], Awaitable[Conversation | None]], *, restartable: bool
    ) -> tuple[Conversation | None, int]:
        """The last attempt, and how many came before. Only a `restartable` call is begun again once it was heard."""
        met: set[_Outage] = set()
        repeats = 0
        await self._wait_for_a_turn()
        while self._outage and self._is_hopeless(self._outage):
            if not self._dialling:
                return self._unplaced(call_id, self._outage), 0
            await asyncio.sleep(_POLL_S)  # a call in progress may yet get through
        while True:
            began_in, began_s = self._outage, time.monotonic()
            self._dialling += 1
            try:
                held = await dial()
            finally:
                self._dialling -= 1
            if held is None or (outage := self._note(held, began_in, began_s)) is None:
                return held, repeats
            assert held.fault
            met.add(outage)
            is_safe = held.fault.cause == "unreachable" and (restartable or never_reached(held)) and not self._paid
            if not (is_safe and self._is_waiting(outage) and len(met) < _MOST_OUTAGES_A_CALL):
                outage.given_up += 1
                return held, repeats
            await self._wait_for_a_turn()
            repeats += 1

    def _note(self, held: Conversation, began_in: _Outage | None, began_s: float) -> _Outage | None:
        """The outage that the attempt ran into."""
        fault = held.fault if held.fault and held.fault.cause in ("unreachable", "cut_off") else None
        if held.turns or held.opening or not (fault or never_reached(held)):
            # A call from before the outage may end well during it, and shows nothing.
            if self._outage and (self._outage is began_in or not self.has_answered):
                self._end(self._outage)
            self.has_answered = True
        elif not fault and self._outage and self._outage is began_in:
            self._end(self._outage)  # it is there, and has some other objection
        if fault is None:
            return None
        self._outage = self._outage or _Outage(fault, time.monotonic() if self.has_answered else began_s)
        self._outage.fault = fault
        if not self._outage.pause_s:
            self._put_off(self._outage)
        return self._outage

    async def _wait_for_a_turn(self) -> None:
        while (outage := self._outage) and self._is_waiting(outage):
            if not outage.announced:
                outage.announced = True
                waits = f"Pausing until it is back, for up to {self._patience_s:g} s (--max-outage-seconds)"
                _tell(f"The agent is unreachable: {self._masked(outage.fault.message).rstrip('.')}\n{waits}.")
            if time.monotonic() >= outage.next_try_s:
                self._put_off(outage)
                return
            await asyncio.sleep(_POLL_S)

    def _put_off(self, outage: _Outage) -> None:
        growing_s = min(2 * outage.pause_s or FIRST_PAUSE_S, _LONGEST_PAUSE_S)
        outage.pause_s = self._patience_s / (_WITNESSES - 1) if self._paid else growing_s
        outage.next_try_s = time.monotonic() + outage.pause_s

    def _end(self, outage: _Outage) -> None:
        self._outage = None
        if outage.announced:
            _tell(f"The agent is back after {time.monotonic() - outage.since_s:.0f} s.")

    def _is_waiting(self, outage: _Outage) -> bool:
        return self.has_answered and time.monotonic() - outage.since_s < self._patience_s

    def _is_hopeless(self, outage: _Outage) -> bool:
        allowed_s = self._patience_s if self.has_answered else 0 if self._paid else _WRONG_ADDRESS_S
        return outage.given_up >= _WITNESSES and time.monotonic() - outage.since_s >= allowed_s

    def _unplaced(self, call_id: str, outage: _Outage) -> Conversation:
        why = f"was unreachable for over {self._patience_s:g} s" if self.has_answered else "was never reached"
        message = f"the call was not placed, because the agent {why}: {outage.fault.message}"
        return Conversation(id=call_id, fault=Fault(hop="connected", message=message, cause="unreachable"))

    def report(self, unreached: int) -> None:
        if self._outage and self._outage.announced and not self._is_waiting(self._outage):
            _tell(f"Gave up on the agent after {self._patience_s:g} s.")
        if unreached:
            _tell(f"Calls that never reached the agent: {unreached}. The same command with --resume places them.")


def _tell(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
