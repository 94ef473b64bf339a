"""A helper process gives way to the calls, unless other programs fill the machine and would starve it."""

import os
import sys
import time
from functools import cache

_PROBE_S, _TRIES = 0.1, 5
_FAIR_SHARE = 0.7


@cache
def machine_is_busy() -> bool:
    """No try gets a core to itself. Ask before starting any helper, whose load would count."""
    return all(_share_of_a_core() < _FAIR_SHARE for _ in range(_TRIES))


def _share_of_a_core() -> float:
    began_s, used_s = time.monotonic(), time.thread_time()
    while time.monotonic() - began_s < _PROBE_S:
        pass
    return (time.thread_time() - used_s) / (time.monotonic() - began_s)


def niceness(wanted: int) -> int:
    return 0 if machine_is_busy() else wanted


def give_way(by: int) -> None:
    """For good, since only a privileged process can take it back."""
    if sys.platform != "win32":
        os.nice(by)
