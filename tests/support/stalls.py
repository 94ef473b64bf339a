"""A pytest plugin: a failed `paced` or `live` test runs once more, but only if the machine stalled during it."""

import threading
import time

import pytest

STALL_S = 0.06
"""Three frames of audio."""
_TICK_S = 0.01
_WATCHDOG = pytest.StashKey["Watchdog"]()


class Watchdog:
    """Notes how late a sleeping thread wakes."""

    def start(self):
        self.longest_s = 0
        self._done = threading.Event()
        self._thread = threading.Thread(target=self._watch, args=(_idle_s(),), daemon=True)
        self._thread.start()

    def stop(self):
        self._done.set()
        self._thread.join()

    def stalled(self):
        return self.longest_s >= STALL_S

    def _watch(self, before_s):
        done = False
        while not done:
            done = self._done.wait(_TICK_S)
            now_s = _idle_s()
            self.longest_s, before_s = max(self.longest_s, now_s - before_s - _TICK_S), now_s


def _idle_s(monotonic=time.monotonic, process_time=time.process_time):
    """A clock that leaves out our own computing: code that hogs the interpreter is a defect, and earns no rerun."""
    return monotonic() - process_time()


def pytest_collection_modifyitems(items):
    for item in items:
        if item.get_closest_marker("paced") or item.get_closest_marker("live"):
            item.stash[_WATCHDOG] = watchdog = Watchdog()
            item.add_marker(pytest.mark.flaky(reruns=1, condition=watchdog.stalled))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_setup(item):
    if watchdog := item.stash.get(_WATCHDOG, None):
        watchdog.start()
    return (yield)


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_teardown(item):
    try:
        return (yield)
    finally:
        if watchdog := item.stash.get(_WATCHDOG, None):
            watchdog.stop()
