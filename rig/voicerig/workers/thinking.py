"""Threads for the text models, so that they neither hold up a call's frames nor take every core."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

Given = ParamSpec("Given")
Result = TypeVar("Result")
_THREAD = ThreadPoolExecutor(1, "voicerig-reading")
_LIVE_THREAD = ThreadPoolExecutor(1, "voicerig-caller")


async def thought(work: Callable[Given, Result], *given: Given.args, **named: Given.kwargs) -> Result:
    return await asyncio.get_running_loop().run_in_executor(_THREAD, partial(work, *given, **named))


async def thought_at_once(work: Callable[Given, Result], *given: Given.args, **named: Given.kwargs) -> Result:
    """For a caller who waits to answer, and so must not queue behind the reading of finished calls."""
    return await asyncio.get_running_loop().run_in_executor(_LIVE_THREAD, partial(work, *given, **named))
