"""Holds the conversations, and reads the server's log before and after each."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import AsyncExitStack
from urllib.parse import urlsplit

import httpx2

from voicerig.capture.switchboard import Held, Switchboard
from voicerig.connections.http import is_loopback
from voicerig.dimensions.grounding.attribution import consultation
from voicerig.dimensions.grounding.server_log import ServerLog
from voicerig.errors import HopError
from voicerig.model.plan import PlannedCall
from voicerig.model.record import Conversation, Fault
from voicerig.model.suites.grounding import GroundingKey, GroundingObserved, GroundingSettings

_TIMEOUT_S = 30


async def hold_all(calls: Sequence[PlannedCall], settings: GroundingSettings, switchboard: Switchboard) -> None:
    local = is_loopback(urlsplit(settings.server).hostname or "")
    unpooled = httpx2.Limits(max_keepalive_connections=0)  # a connection left idle through a call may be closing
    async with httpx2.AsyncClient(timeout=_TIMEOUT_S, trust_env=not local, limits=unpooled) as client:
        log = ServerLog(settings, client)
        try:
            await log.preflight()
        except HopError as error:
            for call in calls:
                await switchboard.store(_spoiled(Held(Conversation(id=call.id), call.case), error))
            return
        watch, waiting = _Watch(log, switchboard), iter(calls)
        async with asyncio.TaskGroup() as tasks:
            for _ in range(min(switchboard.concurrency, len(calls))):
                tasks.create_task(watch.work_through(waiting))


class _Watch:
    def __init__(self, log: ServerLog, switchboard: Switchboard) -> None:
        self._log = log
        self._switchboard = switchboard
        self._subjects: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._alone: dict[str, bool] = {}
        """For each open conversation: no other has been open beside it."""

    async def work_through(self, waiting: Iterator[PlannedCall]) -> None:
        for call in waiting:
            key = call.case.key
            assert isinstance(key, GroundingKey)
            async with AsyncExitStack() as locks:
                for subject in sorted({lookup.subject for lookup in key.lookups}):
                    await locks.enter_async_context(self._subjects[subject])
                self._alone = dict.fromkeys([*self._alone, call.id], not self._alone)
                held, observed = await self._hold(call, key)
                del self._alone[call.id]
            if held is None:
                return
            await self._switchboard.store(held, observed)

    async def _hold(self, call: PlannedCall, key: GroundingKey) -> tuple[Held | None, GroundingObserved | None]:
        held = None
        try:
            await self._log.catch_up("connected")
            opened_after = self._log.latest
            held = await self._switchboard.hold(call)
            if held is None:
                return None, None
            await self._log.catch_up("reply_captured")
        except HopError as error:
            return _spoiled(held or Held(Conversation(id=call.id), call.case), error), None
        alone = self._alone[call.id]
        consulted = tuple(consultation(lookup, self._log.calls, opened_after, alone=alone) for lookup in key.lookups)
        return held, GroundingObserved(suite="grounding", consulted=consulted)


def _spoiled(held: Held, error: HopError) -> Held:
    fault = held.conversation.fault or Fault(hop=error.hop, message=str(error))
    held.conversation = held.conversation.model_copy(update={"fault": fault})
    return held
