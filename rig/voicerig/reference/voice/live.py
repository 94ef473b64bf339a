"""Driving a conversation in real time, with the models off the event loop."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor

from voicerig.audio.pcm import FRAME_S
from voicerig.reference.voice.conversation import Conversation, Draft, Pending

MAX_CALLS = 16
_IDLE_TIMEOUT_S = 120.0
# Not the loop's own pool: aiortc encodes audio there, and calls queueing for Whisper would fill it.
_MODEL_THREADS = ThreadPoolExecutor(max_workers=8, thread_name_prefix="reference-models")


def think_in_thread(work: Callable[[], Draft]) -> Pending:
    future = _MODEL_THREADS.submit(work)
    return lambda: future.result() if future.done() else None


async def ticks(conversation: Conversation) -> AsyncIterator[float]:
    """The time, once for each frame even after a stall, until nobody has spoken for two minutes."""
    due_s = active_s = time.monotonic()
    while (now_s := time.monotonic()) < active_s + _IDLE_TIMEOUT_S:
        yield now_s
        if not conversation.is_idle(now_s):
            active_s = now_s
        due_s += FRAME_S
        await asyncio.sleep(due_s - time.monotonic())
