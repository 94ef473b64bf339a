"""langwatch-scenario's side of against_scenario.py, which runs this file in that package's own environment."""

import asyncio
import json
import sys
import time
from importlib.metadata import version
from pathlib import Path

from scenario.voice import AudioChunk
from scenario.voice.adapters.pipecat import PipecatAgentAdapter


async def call(url: str, question: AudioChunk, turns: int) -> tuple[float, float]:
    """The seconds of the call, and of the replies in it. These are the adapter's own steps, less transcription."""
    began_s, heard_s = time.monotonic(), 0.0
    async with PipecatAgentAdapter(url) as adapter:
        await adapter._drain_agent_response()
        for _ in range(turns):
            await adapter.send_audio(question)
            heard_s += (await adapter._drain_agent_response()).duration_seconds
    return time.monotonic() - began_s, heard_s


async def main(url: str, pcm_24k: str, turns: str, calls: str) -> None:
    question = AudioChunk(data=Path(pcm_24k).read_bytes())
    await call(url, question, 0)
    began_s = time.process_time()
    held = await asyncio.gather(*(call(url, question, int(turns)) for _ in range(int(calls))))
    cpu_s = time.process_time() - began_s
    call_s, heard_s = map(sum, zip(*held, strict=True))
    name = f"langwatch-scenario {version('langwatch-scenario')}"
    print(json.dumps({"name": name, "cpu_s": cpu_s, "call_s": call_s, "heard_s": heard_s}))


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
