"""One call's pipeline, on any pipecat transport."""

import asyncio
import logging

from pipecat.frames.frames import ErrorFrame
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineParams, PipelineWorker
from pipecat.processors.audio.vad_processor import VADProcessor
from pipecat.transports.base_transport import BaseTransport
from pipecat.workers.runner import WorkerRunner

from voicerig.reference import vad
from voicerig.reference.brain import Brain
from voicerig.reference.pipeline.services import PiperService, SileroAnalyzer, WhisperService
from voicerig.reference.pipeline.turns import TurnTaker
from voicerig.reference.senses import shared_senses

_WAIT_FOR_CLIENT_READY_S = 1.0
_IDLE_TIMEOUT_S = 120.0
_log = logging.getLogger(__name__)


async def run_call(transport: BaseTransport, brain: Brain) -> None:
    """Hold the conversation until the caller leaves, or nobody has spoken for two minutes."""
    senses = shared_senses()
    turns = TurnTaker(brain, senses)
    stages = [
        transport.input(),
        VADProcessor(vad_analyzer=SileroAnalyzer()),
        WhisperService(senses, turns.expected_languages),
        turns,
        PiperService(senses),
        transport.output(),
    ]
    params = PipelineParams(audio_in_sample_rate=vad.RATE, audio_out_sample_rate=vad.RATE)
    worker = PipelineWorker(
        Pipeline(stages), params=params, idle_timeout_secs=_IDLE_TIMEOUT_S, enable_turn_tracking=False
    )

    async def greet(*_: object) -> None:
        await turns.greet()

    async def greet_without_rtvi(*_: object) -> None:
        await asyncio.sleep(_WAIT_FOR_CLIENT_READY_S)
        await turns.greet()

    async def end(*_: object) -> None:
        await worker.cancel()

    async def report(_: object, error: ErrorFrame) -> None:
        _log.error("reference agent: %s", error.error)

    worker.rtvi.add_event_handler("on_client_ready", greet)
    worker.add_event_handler("on_pipeline_error", report)
    transport.add_event_handler("on_client_connected", greet_without_rtvi)
    transport.add_event_handler("on_client_disconnected", end)
    # A finished call is a reference cycle that holds its resamplers' threads until it is collected.
    runner = WorkerRunner(handle_sigint=False, force_gc=True)
    await runner.add_workers(worker)
    await runner.run()
