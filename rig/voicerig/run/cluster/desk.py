"""One run on one worker: its adapter, its models, and an event loop of its own."""

import asyncio
import gc
import multiprocessing
import threading
import uuid
from concurrent.futures import CancelledError
from contextlib import nullcontext

from voicerig.callers.caller import Order
from voicerig.capture.capture import capture
from voicerig.capture.ears import live_workers
from voicerig.capture.profiles import load_wording
from voicerig.connections.choose import adapter_for
from voicerig.dimensions.catalogue import SUITES
from voicerig.errors import SetupError, VoicerigError
from voicerig.loading.credentials import unset_variable
from voicerig.model.reading import Transcript
from voicerig.prepare.prepare import Preparer
from voicerig.run.cluster.loop import LoopThread
from voicerig.run.cluster.orders import Briefing, Dialled, Refusal, Speech, Ticket, Transcribe
from voicerig.store.seal import sha256
from voicerig.workers.workers import SpeechWorkers

Outcome = Dialled | Transcript | Refusal

_NO_RAMP = 1000  # the client ramps the calls of the whole cluster
_TELEPHONE_RATE = 8000


class Desk:
    """Making one checks the allow-list, the credentials and the model."""

    def __init__(self, briefing: Briefing) -> None:
        self.id = uuid.uuid4().hex
        self._adapter = adapter_for(briefing.target) if briefing.target.route.module else None  # none for recordings
        # Some are read only in mid-call. The caller's details and the suites' settings are the client's to fill.
        if unset := unset_variable(briefing.target.model_dump_json(exclude={"caller", *SUITES})):
            raise SetupError(f"the environment variable {unset} is not set")
        self._speech: SpeechWorkers | None = None
        self._preparer: Preparer | None = None
        if briefing.speech:
            self._load(briefing.speech, briefing)
        self._spent: set[int] = set()
        self._jobs: set[asyncio.Task[Outcome]] = set()
        self._admitting = threading.Lock()
        self.closed = False
        self._loop = LoopThread()
        gc.freeze()  # a full collection over the loaded libraries would hold up several frames
        if self._preparer and self._preparer.listening:
            self._loop.submit(self._preparer.listening.warm_up()).result()

    def serve(self, ticket: Ticket, order: Order | Transcribe) -> Outcome | None:
        """None for a ticket that is spent or another desk's, and for work that `close` cut short."""
        with self._admitting:
            if self.closed or ticket.desk != self.id or ticket.number in self._spent:
                return None
            self._spent.add(ticket.number)
            served = self._loop.submit(self._serve(order))
        try:
            return served.result()
        except CancelledError:
            return None

    async def close(self) -> None:
        """Hangs up every call. Dask calls it too, when the worker shuts down."""
        with self._admitting:
            was_closed, self.closed = self.closed, True
        if not was_closed:
            await asyncio.wrap_future(self._loop.submit(self._hang_up()))
            self._loop.stop()
            gc.unfreeze()

    def _load(self, speech: Speech, briefing: Briefing) -> None:
        # Dask's nanny makes the worker a daemon, which Python forbids to start the recogniser's processes.
        multiprocessing.current_process().daemon = False
        self._speech = SpeechWorkers(speech.model, speech.device, _NO_RAMP)
        if self._speech.digest != speech.digest:
            raise SetupError(f"its copy of the model {speech.model} differs from the client's")
        if self._adapter is None:
            return
        self._preparer = Preparer(self._speech, speech.line, speech.seed, sha256)
        self._preparer.live_line(_TELEPHONE_RATE)  # a line may name a file that this machine lacks
        for caller in speech.callers:
            load_wording(caller)
        self._preparer.listening = live_workers(
            briefing.target, self._speech, briefing.concurrency, needed=bool(speech.callers)
        )

    async def _serve(self, order: Order | Transcribe) -> Outcome:
        job: asyncio.Task[Outcome] | None = asyncio.current_task()
        assert job
        self._jobs.add(job)
        try:
            if isinstance(order, Order):
                return await self._dial(order)
            assert self._speech
            return await self._speech.transcribe(order.clip, order.languages, **order.manner._asdict())
        except VoicerigError as error:
            return Refusal(str(error))
        finally:
            self._jobs.remove(job)

    async def _dial(self, order: Order) -> Dialled:
        assert self._adapter
        recordings = []

        def keep(wav: bytes) -> str:
            recordings.append(wav)
            return sha256(wav)

        watch = self._preparer.watch if self._preparer else None
        async with watch.call() if watch else nullcontext():
            held = await capture(self._adapter, order, keep, self._preparer)
        return Dialled(held, recordings)

    async def _hang_up(self) -> None:
        for job in self._jobs:
            job.cancel()
        await asyncio.gather(*self._jobs, return_exceptions=True)
        if self._adapter:
            await self._adapter.close()
