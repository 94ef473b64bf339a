"""Runs the speech detector off the calls' loop. A frame never waits for it: the hearing falls behind instead."""

import os
import sys
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

_CROWDED_JOBS_A_SECOND = 100  # about twenty calls
_NICENESS = 10


class ModelThreads:
    """Among many calls the model gives way to their frames. Among few, that would let other programs starve it."""

    def __init__(self) -> None:
        self._prompt = ThreadPoolExecutor(1, "voicerig-speech")
        self._yielding = ThreadPoolExecutor(1, "voicerig-speech-yielding", _give_way)
        self._submitted_s: deque[float] = deque(maxlen=_CROWDED_JOBS_A_SECOND)

    def submit(self, job: Callable[[], None]) -> Future[None]:
        self._submitted_s.append(now_s := time.monotonic())
        is_crowded = len(self._submitted_s) == _CROWDED_JOBS_A_SECOND and now_s - self._submitted_s[0] < 1
        return (self._yielding if is_crowded else self._prompt).submit(job)


def _give_way() -> None:
    if sys.platform == "linux":  # elsewhere the whole process would
        os.nice(_NICENESS)
