"""One thread for the text models, so that they neither hold up a call's frames nor take every core."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

Given = ParamSpec("Given")
Result = TypeVar("Result")
_THREAD = ThreadPoolExecutor(1, "voicerig-reading")


async def thought(work: Callable[Given, Result], *given: Given.args, **named: Given.kwargs) -> Result:
    return await asyncio.get_running_loop().run_in_executor(_THREAD, partial(work, *given, **named))
