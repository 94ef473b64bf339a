"""The bot of against_evals.py: one scripted pipecat pipeline, behind the eval transport and behind Media Streams.

It prints its port, then a JSON line after each call: when the call began and ended, and how long the caller waited.
"""

import asyncio
import json
import socket
import sys
import time

import uvicorn
from against_evals_script import BOT_VOICE, GREETING, TURNS
from fastapi import FastAPI, WebSocket
from loguru import logger
from pipecat.audio.vad.silero import SileroVADAnalyzer
from pipecat.audio.vad.vad_analyzer import VADParams
from pipecat.evals.fastapi_transport import EvalFastAPIWebsocketTransport
from pipecat.evals.serializer import EvalSerializer, parse_eval_connect
from pipecat.evals.transport import EvalTransportParams
from pipecat.frames import frames
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineParams, PipelineWorker
from pipecat.processors.audio.vad_processor import VADProcessor
from pipecat.processors.frame_processor import FrameDirection, FrameProcessor
from pipecat.serializers.twilio import TwilioFrameSerializer
from pipecat.transports.websocket.fastapi import FastAPIWebsocketParams, FastAPIWebsocketTransport
from pipecat.workers.runner import WorkerRunner

from voicerig.audio.pcm import Clip
from voicerig.speech.tts import Speaker
from voicerig.speech.voices import voice_named

VAD = VADParams(start_secs=0.1, stop_secs=0.5, min_volume=0.3)
AUDIO = {"audio_in_enabled": True, "audio_out_enabled": True}


class Script(FrameProcessor):
    """Says its next line whenever the caller stops."""

    def __init__(self, lines: list[tuple[str, Clip]]) -> None:
        super().__init__()
        self._lines = lines
        self._line_ends_at: float | None = None
        self.said = 0
        self.waits_s: list[float] = []

    async def process_frame(self, frame: frames.Frame, direction: FrameDirection) -> None:
        await super().process_frame(frame, direction)
        if not isinstance(frame, frames.InputAudioRawFrame):
            await self.push_frame(frame, direction)
        if isinstance(frame, frames.VADUserStartedSpeakingFrame):
            self.end_wait(time.time() - VAD.start_secs)
        elif isinstance(frame, frames.VADUserStoppedSpeakingFrame):
            await self.say_next()

    def end_wait(self, now: float) -> None:
        if self._line_ends_at:
            self.waits_s.append(now - self._line_ends_at)
        self._line_ends_at = None

    async def say_next(self) -> None:
        text, clip = self._lines[self.said % len(self._lines)]
        self.said, self._line_ends_at = self.said + 1, time.time() + clip.seconds
        for frame in (
            frames.LLMFullResponseStartFrame(),  # pipecat.evals takes no reply without it
            frames.LLMTextFrame(text),
            frames.TTSStartedFrame(),
            frames.TTSAudioRawFrame(clip.samples.tobytes(), clip.rate, 1),
            frames.TTSStoppedFrame(),
            frames.LLMFullResponseEndFrame(),
        ):
            await self.push_frame(frame)


async def hold(transport: FastAPIWebsocketTransport, lines: list[tuple[str, Clip]], *, rtvi: bool) -> None:
    began, ends, rate, script = time.time(), [], lines[0][1].rate, Script(lines)
    vad = VADProcessor(vad_analyzer=SileroVADAnalyzer(params=VAD))
    worker = PipelineWorker(
        Pipeline([transport.input(), vad, script, transport.output()]),
        params=PipelineParams(audio_in_sample_rate=rate, audio_out_sample_rate=rate),
        idle_timeout_secs=None,
        enable_rtvi=rtvi,
    )

    async def greet(*_: object) -> None:
        await script.say_next()

    async def end(*_: object) -> None:
        ends.append(time.time())
        await worker.cancel()

    if rtvi:
        worker.rtvi.add_event_handler("on_client_ready", greet)
    else:
        worker.add_event_handler("on_pipeline_started", greet)
    transport.add_event_handler("on_client_disconnected", end)
    runner = WorkerRunner(handle_sigint=False)
    await runner.add_workers(worker)
    await runner.run()
    ended = min(ends, default=time.time())
    script.end_wait(ended)
    print(json.dumps({"began": began, "ended": ended, "said": script.said, "waits_s": script.waits_s}), flush=True)


def main() -> None:
    logger.remove()
    logger.add(sys.stderr, level="ERROR")
    speaker, texts = Speaker(), [GREETING, *(reply for _, reply in TURNS)]
    clips = [speaker.render(text, voice_named(BOT_VOICE)) for text in texts]
    lines = {rate: [(t, c.resampled(rate)) for t, c in zip(texts, clips, strict=True)] for rate in (8000, 16000)}
    application = FastAPI()

    @application.websocket("/eval")
    async def evals(websocket: WebSocket) -> None:
        await websocket.accept()
        flags = parse_eval_connect(await websocket.receive_json())
        params = EvalTransportParams(**AUDIO, serializer=EvalSerializer())
        await hold(EvalFastAPIWebsocketTransport(websocket, params, flags), lines[16000], rtvi=True)

    @application.websocket("/twilio")
    async def twilio(websocket: WebSocket) -> None:
        await websocket.accept()
        await websocket.receive_json()
        settings = TwilioFrameSerializer.InputParams(auto_hang_up=False, sample_rate=8000)
        serializer = TwilioFrameSerializer((await websocket.receive_json())["streamSid"], params=settings)
        params = FastAPIWebsocketParams(**AUDIO, serializer=serializer, allowed_origins=[])
        await hold(FastAPIWebsocketTransport(websocket, params), lines[8000], rtvi=False)

    listener = socket.create_server(("127.0.0.1", 0))
    print(listener.getsockname()[1], flush=True)
    asyncio.run(uvicorn.Server(uvicorn.Config(application, log_level="error")).serve([listener]))


if __name__ == "__main__":
    main()
