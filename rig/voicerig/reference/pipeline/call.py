"""One call's pipeline, on any pipecat transport."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from pipecat.frames.frames import ErrorFrame
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineParams, PipelineWorker
from pipecat.processors.frameworks.rtvi import RTVIFunctionCallReportLevel, RTVIObserverParams
from pipecat.transports.base_transport import BaseTransport
from pipecat.workers.runner import WorkerRunner

from voicerig.reference.office import Office
from voicerig.reference.pipeline.stage import ConversationStage
from voicerig.reference.voice import vad

_WAIT_FOR_CLIENT_READY_S = 1.0
_log = logging.getLogger(__name__)


async def run_call(
    transport: BaseTransport,
    hang_up: Callable[[], Awaitable[None]],
    office: Office,
    *,
    greet_after_s: float = _WAIT_FOR_CLIENT_READY_S,
) -> None:
    """Hold the conversation until either side ends it. `hang_up` is prompter than stopping the pipeline."""
    stage = ConversationStage(office)
    worker = PipelineWorker(
        Pipeline([transport.input(), stage, transport.output()]),
        params=PipelineParams(audio_in_sample_rate=vad.RATE, audio_out_sample_rate=vad.RATE),
        idle_timeout_secs=None,
        enable_turn_tracking=False,
        rtvi_observer_params=RTVIObserverParams(
            function_call_report_level={"*": RTVIFunctionCallReportLevel.ARGUMENTS}
        ),
    )
    started = asyncio.Event()

    async def converse() -> None:
        await started.wait()
        try:
            with office.attending():
                await stage.converse()
            await hang_up()
        finally:
            await worker.cancel()

    async def greet_without_rtvi(*_: object) -> None:
        await asyncio.sleep(greet_after_s)
        stage.conversation.greet()

    async def end(*_: object) -> None:
        await worker.cancel()

    async def report(_: object, error: ErrorFrame) -> None:
        _log.error("reference agent: %s", error.error)

    worker.rtvi.add_event_handler("on_client_ready", lambda *_: stage.conversation.greet())
    worker.add_event_handler("on_pipeline_started", lambda *_: started.set())
    worker.add_event_handler("on_pipeline_error", report)
    transport.add_event_handler("on_client_connected", greet_without_rtvi)
    transport.add_event_handler("on_client_disconnected", end)
    # A finished call is a reference cycle that holds its resamplers' threads until it is collected.
    runner = WorkerRunner(handle_sigint=False, force_gc=True)
    await runner.add_workers(worker)
    talking = asyncio.create_task(converse())
    try:
        await runner.run()
    finally:
        talking.cancel()
