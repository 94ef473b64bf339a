"""The client's side: calls and transcripts go to workers, and all else stays as in a run on one machine."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from typing import TYPE_CHECKING

from voicerig.audio.pcm import Clip
from voicerig.callers.caller import Order
from voicerig.capture.capture import MOST_ATTEMPTS
from voicerig.capture.switchboard import BeforeTurn
from voicerig.errors import HopError, InputError, SetupError
from voicerig.loading.caller import caller_details
from voicerig.model.connections.credential import ENVIRONMENT_REFERENCE
from voicerig.model.options import RunOptions
from voicerig.model.plan import Plan
from voicerig.model.reading import Transcript
from voicerig.model.record import Conversation
from voicerig.model.target import Target
from voicerig.prepare.prepare import Preparer
from voicerig.run.cluster.loop import LoopThread
from voicerig.run.cluster.orders import Briefing, Refusal, Speech, Transcribe, conversation_of
from voicerig.workers.workers import Manner, SpeechWorkers

if TYPE_CHECKING:
    from voicerig.run.cluster.pool import Pool


class Cluster:
    """A `Venue`, and its own `Dialler`."""

    _pool: "Pool"
    _loop: LoopThread

    def __init__(self, target: Target, options: RunOptions) -> None:
        if target.route.calls_back:
            raise InputError("--cluster cannot dial through Twilio, which calls back one machine. Use a SIP trunk")
        for name, detail in caller_details(target).items():
            if unset := ENVIRONMENT_REFERENCE.search(detail):
                raise InputError(
                    f"caller.{name}: the environment variable {unset[1]} is not set. "
                    "The caller's details are spoken and masked on this machine, also with --cluster"
                )
        if find_spec("distributed") is None:
            raise SetupError("--cluster needs Dask: pip install 'voicerig[cluster]'")
        self._target = target
        self._options = options
        self.abilities = target
        self.machines = 0

    def speech_workers(self) -> SpeechWorkers:
        return _ClusterSpeech(self, self._options)

    @contextmanager
    def opened(self, plan: Plan, preparer: Preparer | None) -> Iterator["Cluster"]:
        """Checks every worker first, and hangs up every call last."""
        from voicerig.run.cluster.pool import Pool

        options = self._options
        assert options.cluster
        speech = Speech.of(plan, preparer.workers, options.device) if preparer else None
        self._pool = Pool(options.cluster, Briefing(self._target, options.most_at_once, speech))
        self._loop = LoopThread()
        try:
            self.machines = self._loop.submit(self._pool.open()).result()
            yield self
        finally:
            self._loop.submit(self._pool.close()).result()
            self._loop.stop()

    async def ready(self) -> None:
        await asyncio.wrap_future(self._loop.submit(self._pool.any_worker()))

    async def dial(
        self, order: Order, keep: Callable[[bytes], str], before_turn: BeforeTurn | None = None
    ) -> Conversation | None:
        assert before_turn is None, "the suite that steers each turn is skipped"
        served = self._loop.submit(self._pool.serve(order))
        return conversation_of(order.call_id, await asyncio.wrap_future(served), keep)

    async def close(self) -> None:
        """The workers hang up when `opened` ends."""

    async def transcribe(self, order: Transcribe) -> Transcript:
        for _ in range(MOST_ATTEMPTS):
            outcome = await asyncio.wrap_future(self._loop.submit(self._pool.serve(order)))
            if isinstance(outcome, Refusal):
                raise HopError("transcribed", outcome.reason)
            if isinstance(outcome, Transcript):
                return outcome
        raise HopError("transcribed", f"{MOST_ATTEMPTS} cluster workers in a row were lost while transcribing it")


class _ClusterSpeech(SpeechWorkers):
    """Speaks on this machine, and recognises on the cluster."""

    def __init__(self, cluster: Cluster, options: RunOptions) -> None:
        super().__init__(options.model, "cpu", options.ramp)
        self._device = options.device  # only the workers need one
        self._cluster = cluster

    async def _hear(self, clip: Clip, languages: tuple[str, ...], manner: Manner) -> Transcript:
        return await self._cluster.transcribe(Transcribe(clip, languages, manner))
