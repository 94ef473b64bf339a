"""A stock pipecat bot on a local open model, to try voicerig on: `python deploy/llm-agent/bot.py`. Needs `ollama`.

It serves WebRTC at /api/offer, and ollama serves the same receptionist as text. Both listen on loopback only.
"""

import argparse
import asyncio
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import uvicorn
from fastapi import FastAPI
from huggingface_hub import snapshot_download
from loguru import logger
from pipecat.audio.vad.silero import SileroVADAnalyzer
from pipecat.frames.frames import TTSSpeakFrame
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineWorker
from pipecat.processors.aggregators.llm_context import LLMContext
from pipecat.processors.aggregators.llm_response_universal import LLMContextAggregatorPair, LLMUserAggregatorParams
from pipecat.services.ollama.llm import OLLamaLLMService
from pipecat.services.piper.tts import PiperTTSService
from pipecat.services.whisper.stt import WhisperSTTService
from pipecat.transports.base_transport import TransportParams
from pipecat.transports.smallwebrtc.connection import SmallWebRTCConnection
from pipecat.transports.smallwebrtc.transport import SmallWebRTCTransport
from pipecat.workers.runner import WorkerRunner

from voicerig.connections.webrtc.ice import use_loopback_only
from voicerig.speech.store import ModelStore

CHECKPOINT, BASE, MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct", "smollm2-base", "receptionist"
VOICE, GREETING = "en_US-john-medium", "Thank you for calling Maple Dental. How can I help you?"
CHAT_TEMPLATE = (
    "{{ range .Messages }}<|im_start|>{{ .Role }}\n{{ .Content }}<|im_end|>\n{{ end }}<|im_start|>assistant\n"
)
STORE = ModelStore()


@contextmanager
def language_model(port: int, threads: int) -> Iterator[None]:
    home = STORE.root / "llm-agent"
    home.mkdir(parents=True, exist_ok=True)
    environment = os.environ | {"OLLAMA_HOST": f"127.0.0.1:{port}", "OLLAMA_MODELS": str(home), "OLLAMA_NO_CLOUD": "1"}
    environment["OLLAMA_KEEP_ALIVE"] = "-1"

    def ollama(*words: str) -> bool:
        return subprocess.run(["ollama", *words], env=environment, capture_output=True, check=False).returncode == 0

    def create(name: str, lines: str, *flags: str) -> None:
        (home / "Modelfile").write_text(lines)
        if not ollama("create", name, "-f", str(home / "Modelfile"), *flags):
            sys.exit(f"ollama could not create {name}; see {home / 'server.log'}")

    with (home / "server.log").open("w") as log:
        server = subprocess.Popen(["ollama", "serve"], env=environment, stdout=log, stderr=log)
    try:
        while not ollama("list"):
            if server.poll() is not None:
                sys.exit(f"ollama did not start; see {home / 'server.log'}")
            time.sleep(0.2)
        if not ollama("show", BASE):
            print(f"Fetching and converting {CHECKPOINT} (3.4 GB), once", flush=True)
            files = ["model.safetensors", "*.json", "merges.txt"]
            folder = snapshot_download(
                CHECKPOINT, allow_patterns=files, ignore_patterns="*/*", local_dir=home / "checkpoint"
            )
            create(BASE, f'FROM {folder}\nTEMPLATE """{CHAT_TEMPLATE}"""\nPARAMETER stop <|im_end|>\n', "-q", "q4_K_M")
            shutil.rmtree(folder)
        prompt = Path(__file__).with_name("prompt.txt").read_text()
        settings = {"num_thread": threads, "num_ctx": 2048, "num_predict": 120, "temperature": 0}
        create(
            MODEL,
            f'FROM {BASE}\nSYSTEM """{prompt}"""\n' + "".join(f"PARAMETER {k} {v}\n" for k, v in settings.items()),
        )
        ollama("run", MODEL, "Hello")  # loads it, so that the first caller does not wait for that
        yield
    finally:
        server.terminate()


async def hold_call(connection: SmallWebRTCConnection, model_port: int) -> None:
    transport = SmallWebRTCTransport(connection, TransportParams(audio_in_enabled=True, audio_out_enabled=True))
    stt = WhisperSTTService(compute_type="int8", settings=WhisperSTTService.Settings(model=str(STORE.path("base"))))
    llm = OLLamaLLMService(
        base_url=f"http://127.0.0.1:{model_port}/v1", settings=OLLamaLLMService.Settings(model=MODEL, temperature=0)
    )
    tts = PiperTTSService(download_dir=STORE.path(VOICE), settings=PiperTTSService.Settings(voice=VOICE))
    user, assistant = LLMContextAggregatorPair(
        LLMContext(), user_params=LLMUserAggregatorParams(vad_analyzer=SileroVADAnalyzer())
    )
    worker = PipelineWorker(Pipeline([transport.input(), stt, user, llm, tts, transport.output(), assistant]))

    async def greet(*_: object) -> None:
        await worker.queue_frame(TTSSpeakFrame(GREETING))

    async def end(*_: object) -> None:
        await worker.cancel()

    transport.add_event_handler("on_client_connected", greet)
    transport.add_event_handler("on_client_disconnected", end)
    runner = WorkerRunner(handle_sigint=False)
    await runner.add_workers(worker)
    await runner.run()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, default=7861)
    parser.add_argument("--model-port", type=int, default=11435)
    parser.add_argument("--threads", type=int, default=os.cpu_count(), help="for the language model")
    arguments = parser.parse_args()
    if not shutil.which("ollama"):
        sys.exit("ollama is not on your path. Install it from ollama.com or conda-forge")
    logger.remove()
    logger.add(sys.stderr, level="WARNING")
    use_loopback_only()
    application, calls = FastAPI(), set()

    @application.post("/api/offer")
    async def answer(offer: dict) -> dict:
        connection = SmallWebRTCConnection(ice_servers=[])
        await connection.initialize(offer["sdp"], offer["type"])
        calls.add(call := asyncio.create_task(hold_call(connection, arguments.model_port)))
        call.add_done_callback(calls.discard)
        return connection.get_answer()

    for name in ("base", VOICE):
        STORE.path(name)
    with language_model(arguments.model_port, arguments.threads):
        print(f"Ready: webrtc+http://127.0.0.1:{arguments.port}/api/offer", flush=True)
        print(f"and chat+http://127.0.0.1:{arguments.model_port}/v1, whose model is {MODEL}", flush=True)
        uvicorn.run(application, host="127.0.0.1", port=arguments.port, log_level="warning")


if __name__ == "__main__":
    main()
