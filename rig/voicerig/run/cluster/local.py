"""More calls than one core can pace, shared with other processes of this machine. It needs no Dask."""

import asyncio
import itertools
import math
import os
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import ExitStack, closing, contextmanager, suppress
from multiprocessing.connection import Connection

import loky
from loky.backend.context import get_context

from voicerig.callers.caller import Order
from voicerig.capture.capture import Dialler
from voicerig.capture.switchboard import BeforeTurn
from voicerig.errors import SetupError, VoicerigError
from voicerig.model.record import Conversation
from voicerig.model.target import Target
from voicerig.run.cluster.desk import Desk, Outcome
from voicerig.run.cluster.orders import Briefing, Refusal, Ticket, conversation_of
from voicerig.workers.lifetime import belong_to

_HANG_UP_S = 15
_LAST_GOODBYES_S = 5


def processes_for(target: Target, concurrency: int) -> int:
    """With this one. Calls may take every core, since transcription waits for them."""
    share = target.route.calls_a_process
    if share is None or target.sip.registers:  # a registrar may allow the account only one contact
        return 1
    return min(math.ceil(concurrency / share), int(loky.cpu_count()))


class CallProcess:
    """It hangs up and ends when its pipe closes, so it cannot outlive a run that was killed."""

    def __init__(self, briefing: Briefing) -> None:
        context = get_context("loky")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs, briefing, os.getpid()))
        self._process.start()
        theirs.close()
        self._numbers = itertools.count()
        self._waiting: dict[int, Future[Outcome | None]] = {}
        self._sending = threading.Lock()
        self.alive = True

    def wait_until_ready(self) -> None:
        try:
            refusal = self._pipe.recv()
        except EOFError:
            raise SetupError("a process for the calls died as it started, most likely for lack of memory") from None
        if refusal:
            raise SetupError(refusal.reason)
        threading.Thread(target=self._collect, name="voicerig", daemon=True).start()

    async def serve(self, order: Order) -> Outcome | None:
        """None if the process was lost."""
        number, outcome = next(self._numbers), Future[Outcome | None]()
        outcome.set_running_or_notify_cancel()
        self._waiting[number] = outcome
        if not self.alive:
            return None
        await asyncio.to_thread(self._send, (number, order))
        return await asyncio.wrap_future(outcome)

    def hang_up(self) -> None:
        self._send(None)

    def close(self) -> None:
        self.hang_up()
        self._process.join(_HANG_UP_S)
        self._process.terminate()

    def _send(self, message: tuple[int, Order] | None) -> None:
        with self._sending, suppress(OSError):  # `_collect` notices a lost process
            self._pipe.send(message)

    def _collect(self) -> None:
        with suppress(EOFError, OSError):
            while True:
                number, outcome = self._pipe.recv()
                self._waiting.pop(number).set_result(outcome)
        self.alive = False
        for waiting in list(self._waiting.values()):
            waiting.set_result(None)


@contextmanager
def call_processes(count: int, briefing: Briefing) -> Iterator[list[CallProcess]]:
    with ExitStack() as started:
        processes = [started.enter_context(closing(CallProcess(briefing))) for _ in range(count)]
        for process in processes:
            started.callback(process.hang_up)  # all of them, before any is waited for
        for process in processes:
            process.wait_until_ready()
        yield processes


class SharingDialler:
    """This process keeps an equal share, so that its load watch stands for the others too."""

    def __init__(self, own: Dialler, others: list[CallProcess]) -> None:
        self._own = own
        self._calls: dict[CallProcess | None, int] = dict.fromkeys([None, *others], 0)

    async def ready(self) -> None:
        await self._own.ready()

    async def dial(
        self, order: Order, keep: Callable[[bytes], str], before_turn: BeforeTurn | None = None
    ) -> Conversation | None:
        usable = [each for each in self._calls if each is None or (each.alive and before_turn is None)]
        holder = min(usable, key=self._calls.__getitem__)
        self._calls[holder] += 1
        try:
            if holder is None:
                return await self._own.dial(order, keep, before_turn)
            return conversation_of(order.call_id, await holder.serve(order), keep)
        finally:
            self._calls[holder] -= 1

    async def close(self) -> None:
        await self._own.close()


def _serve(pipe: Connection, briefing: Briefing, parent: int) -> None:
    belong_to(parent, _LAST_GOODBYES_S)
    try:
        desk = Desk(briefing)
    except VoicerigError as error:
        pipe.send(Refusal(str(error)))
        return
    sending = threading.Lock()

    def hold(number: int, order: Order) -> None:
        outcome = None
        try:
            outcome = desk.serve(Ticket("", desk.id, number), order)
        finally:  # or a fault of the rig's own would leave the run waiting
            with sending, suppress(OSError):
                pipe.send((number, outcome))

    with suppress(EOFError, OSError):
        pipe.send(None)
        while message := pipe.recv():
            threading.Thread(target=hold, args=message, daemon=True).start()
    asyncio.run(desk.close())
