"""The workers that were admitted to a run, and which of them are still there. All of it runs on one loop."""

import asyncio
import itertools
import uuid
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from distributed import Client, KilledWorker
from distributed.client import FutureCancelledError

from voicerig.callers.caller import Order
from voicerig.errors import InputError, SetupError
from voicerig.run.cluster import tasks
from voicerig.run.cluster.desk import Outcome
from voicerig.run.cluster.orders import Briefing, Refusal, Ticket, Transcribe
from voicerig.version import VERSION

CONNECT_S = 5
REPLACEMENT_S = 30
"""How long a run that has lost every worker waits for another."""

_POLL_S = 0.25
_SILENT_S = 30


@dataclass
class _Member:
    address: str
    desk: str
    threads: int
    busy: Counter[type] = field(default_factory=Counter)
    gone: asyncio.Event = field(default_factory=asyncio.Event)


class Pool:
    def __init__(self, address: str, briefing: Briefing) -> None:
        self._address = address
        self._briefing = briefing
        self._run = f"voicerig-{uuid.uuid4().hex}"
        self._numbers = itertools.count()
        self._client: Any = None
        self._members: dict[str, _Member] = {}
        self._asked: dict[str, asyncio.Task[str | None]] = {}
        self._watching: asyncio.Task[None] | None = None

    async def open(self) -> int:
        """The number of workers. Every one that is there now must be fit for the run."""
        try:
            self._client = Client(  # type: ignore[no-untyped-call]
                self._address, asynchronous=True, timeout=CONNECT_S, set_as_default=False
            )
            await self._client
        except (ValueError, TypeError) as error:
            raise InputError(f"--cluster {self._address}: {error}") from None
        except (OSError, RuntimeError):
            raise SetupError(f"--cluster {self._address}: no Dask scheduler answered in {CONNECT_S} s") from None
        with suppress(OSError):
            async with asyncio.timeout(CONNECT_S):
                while not await self._roll_call():
                    await asyncio.sleep(_POLL_S)
        if not self._asked:
            raise SetupError(f"--cluster {self._address}: the scheduler has no workers")
        if problems := list(filter(None, await asyncio.gather(*self._asked.values()))):
            raise SetupError("\n".join(problems))
        self._watching = asyncio.create_task(self._watch())
        return len(self._members)

    async def close(self) -> None:
        if self._watching:
            self._watching.cancel()
        for asked in self._asked.values():
            asked.cancel()
        if self._client is None:
            return
        with suppress(OSError):
            async with asyncio.timeout(_SILENT_S):
                if self._asked and self._client.status == "running":
                    await self._client.run(tasks.close_desk, self._run, on_error="ignore")
                await self._client.close()

    async def any_worker(self) -> None:
        try:
            async with asyncio.timeout(REPLACEMENT_S):
                while not self._members:
                    await asyncio.sleep(_POLL_S)
        except TimeoutError:
            raise SetupError(f"--cluster {self._address}: no usable worker was left for {REPLACEMENT_S} s") from None

    async def serve(self, order: Order | Transcribe) -> Outcome | None:
        """One attempt, on the least busy worker. None if that worker was lost."""
        await self.any_worker()
        kind = type(order)
        member = min(self._members.values(), key=lambda each: each.busy[kind] / each.threads)
        # Dask runs a lost task again by itself. The ticket makes that harmless: it is good once, and only here.
        ticket = Ticket(self._run, member.desk, next(self._numbers))
        key = f"{kind.__name__.lower()}-{uuid.uuid4().hex}"
        task = self._client.submit(tasks.serve, ticket, order, key=key, workers=[member.address])
        member.busy[kind] += 1
        result, gone = asyncio.create_task(_result(task)), asyncio.create_task(member.gone.wait())
        try:
            await asyncio.wait((result, gone), return_when=asyncio.FIRST_COMPLETED)
            outcome = result.result() if result.done() else None
        finally:
            member.busy[kind] -= 1
            result.cancel()
            gone.cancel()
            task.release()
        if outcome is None and self._members.get(member.address) is member:
            del self._members[member.address]
            del self._asked[member.address]
            member.gone.set()
        return outcome

    async def _watch(self) -> None:
        with suppress(OSError, RuntimeError):
            while self._client.status == "running":
                async with asyncio.timeout(_SILENT_S):
                    await self._roll_call()
                await asyncio.sleep(_POLL_S)
        for address in list(self._asked):  # the scheduler itself is lost
            self._forget(address)

    async def _roll_call(self) -> bool:
        threads: dict[str, int] = await self._client.nthreads()
        for address in self._asked.keys() - threads.keys():
            self._forget(address)
        for address in threads.keys() - self._asked.keys():
            self._asked[address] = asyncio.create_task(self._admit(address, threads[address]))
        return bool(threads)

    def _forget(self, address: str) -> None:
        self._asked.pop(address).cancel()
        if member := self._members.pop(address, None):
            member.gone.set()

    async def _admit(self, address: str, threads: int) -> str | None:
        """What is wrong with the worker, if anything."""

        async def ask(function: object, *arguments: object) -> object:
            return (await self._client.run(function, *arguments, workers=[address], on_error="return"))[address]

        def installed() -> str:
            """Nested, so that it travels whole: another voicerig may lack this module."""
            import voicerig.version

            return voicerig.version.VERSION

        try:
            version = await ask(installed)
            if version != VERSION:
                found = f"voicerig {version}" if isinstance(version, str) else f"no voicerig ({version})"
                return f"the worker {address} runs {found}, and this is {VERSION}"
            desk = await ask(tasks.open_desk, self._run, self._briefing)
        except OSError as error:
            desk = error
        if not isinstance(desk, str):
            return f"the worker {address}: {desk.reason if isinstance(desk, Refusal) else repr(desk)}"
        self._members[address] = _Member(address, desk, max(threads, 1))
        return None


async def _result(task: Any) -> Outcome | None:
    try:
        outcome: Outcome | None = await task
    except (KilledWorker, FutureCancelledError, OSError):
        return None
    return outcome
