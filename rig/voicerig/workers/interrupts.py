"""Runs a job so that Ctrl-C and SIGTERM both hang up every call before they end it."""

import asyncio
import signal
import threading
from collections.abc import Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Protocol, TypeVar

Result = TypeVar("Result")


class _Closable(Protocol):
    async def close(self) -> None: ...


def run_to_end(job: Coroutine[object, object, Result]) -> Result:
    """Raises KeyboardInterrupt after either signal, once the job has cleaned up."""
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:
        with ThreadPoolExecutor(1) as thread:  # a notebook or an async test already runs a loop here
            return thread.submit(lambda: run_to_end(job)).result()
    try:
        return asyncio.run(_cancelled_by_sigterm(job))
    except asyncio.CancelledError:
        raise KeyboardInterrupt from None
    except ExceptionGroup as group:
        cause: Exception = group
        while isinstance(cause, ExceptionGroup):  # the calls run in nested task groups
            cause = cause.exceptions[0]
        raise cause from None


async def then_close(caller: _Closable, job: Coroutine[object, object, Result]) -> Result:
    try:
        return await job
    finally:
        await caller.close()


async def _cancelled_by_sigterm(job: Coroutine[object, object, Result]) -> Result:
    task = asyncio.current_task()
    ours_to_handle = threading.current_thread() is threading.main_thread()
    if task and ours_to_handle and signal.getsignal(signal.SIGTERM) is signal.SIG_DFL:
        with suppress(NotImplementedError):  # Windows
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    return await job
