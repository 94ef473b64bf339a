"""The client's side: calls and transcripts go to workers, and all else stays as in a run on one machine."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from importlib.util import find_spec
from typing import TYPE_CHECKING

from voicerig.adapters.adapter import Prompt
from voicerig.audio.pcm import Clip
from voicerig.errors import HopError, InputError, SetupError
from voicerig.loading.caller import caller_details
from voicerig.model.credential import ENVIRONMENT_REFERENCE
from voicerig.model.options import RunOptions
from voicerig.model.plan import Plan
from voicerig.model.reading import Transcript
from voicerig.model.record import Conversation
from voicerig.model.target import Target
from voicerig.run.caller import Part
from voicerig.run.capture import MOST_ATTEMPTS
from voicerig.run.cluster.loop import LoopThread
from voicerig.run.cluster.orders import Briefing, Dial, Dialled, Refusal, Speech, Transcribe
from voicerig.run.workers import SpeechWorkers
from voicerig.suites.suite import BeforeTurn

if TYPE_CHECKING:
    from voicerig.run.cluster.pool import Pool

_WATCHED_BY_THE_CLIENT = ("grounding", "cross_call_conflict", "guardrail")
_SKIPPED = "it steers or watches its calls from one machine, so run it without --cluster"


class Cluster:
    """Making one refuses what cannot run on a cluster, and connects to nothing."""

    _pool: "Pool"
    _loop: LoopThread

    def __init__(self, address: str, target: Target) -> None:
        if target.kind == "tel" and not target.sip.gateway:
            raise InputError("--cluster cannot dial through Twilio, which calls back one machine. Use a SIP trunk")
        for name, detail in caller_details(target).items():
            if unset := ENVIRONMENT_REFERENCE.search(detail):
                raise InputError(
                    f"caller.{name}: the environment variable {unset[1]} is not set. "
                    "The caller's details are spoken and masked on this machine, also with --cluster"
                )
        if find_spec("distributed") is None:
            raise SetupError("--cluster needs Dask: pip install 'voicerig[cluster]'")
        self._address = address
        self._target = target
        self.size = 0

    def fitted(self, plan: Plan) -> Plan:
        sets = [
            each.model_copy(update={"skipped": each.skipped or _SKIPPED})
            if each.dimension in _WATCHED_BY_THE_CLIENT
            else each
            for each in plan.sets
        ]
        return plan.model_copy(update={"sets": tuple(sets)})

    @contextmanager
    def connected(self, plan: Plan, options: RunOptions, workers: SpeechWorkers | None) -> Iterator[None]:
        """Checks every worker first, and hangs up every call last."""
        from voicerig.run.cluster.pool import Pool

        speech = None
        if workers and plan.line:
            speech = Speech(workers.model, workers.digest, options.device, plan.line, plan.seed, plan.callers)
        self._pool = Pool(self._address, Briefing(self._target, options.concurrency, speech))
        self._loop = LoopThread()
        try:
            self.size = self._loop.submit(self._pool.open()).result()
            yield
        finally:
            self._loop.submit(self._pool.close()).result()
            self._loop.stop()

    async def ready(self) -> None:
        await asyncio.wrap_future(self._loop.submit(self._pool.any_worker()))

    async def dial(
        self,
        call_id: str,
        prompts: list[Prompt],
        keep: Callable[[bytes], str],
        max_s: int,
        before_turn: BeforeTurn | None,
        part: Part | None,
    ) -> Conversation | None:
        assert before_turn is None, "the suites that pace a call are skipped"
        part = part and replace(part, profile=replace(part.profile, transcribe=None))  # the worker has its own
        outcome = await asyncio.wrap_future(self._loop.submit(self._pool.serve(Dial(call_id, prompts, max_s, part))))
        if isinstance(outcome, Refusal):
            raise SetupError(f"a worker could not hold {call_id}: {outcome.reason}")
        if not isinstance(outcome, Dialled):
            return None
        for wav in outcome.recordings:
            keep(wav)
        return outcome.conversation

    async def transcribe(self, order: Transcribe) -> Transcript:
        for _ in range(MOST_ATTEMPTS):
            outcome = await asyncio.wrap_future(self._loop.submit(self._pool.serve(order)))
            if isinstance(outcome, Refusal):
                raise HopError("transcribed", outcome.reason)
            if isinstance(outcome, Transcript):
                return outcome
        raise HopError("transcribed", f"{MOST_ATTEMPTS} cluster workers in a row were lost while transcribing it")


class ClusterSpeech(SpeechWorkers):
    """Speaks on this machine, and recognises on the cluster."""

    def __init__(self, cluster: Cluster, options: RunOptions) -> None:
        super().__init__(options.model, "cpu", options.ramp)
        self._device = options.device  # only the workers need one
        self._cluster = cluster

    async def transcribe(self, clip: Clip, languages: tuple[str, ...], *, careful: bool = False) -> Transcript:
        return await self._cluster.transcribe(Transcribe(clip, languages, careful))
