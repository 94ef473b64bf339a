"""pipecat.evals' side of against_evals.py: runs a scenario file, and prints what it heard as JSON."""

import asyncio
import json
import sys
import time
from pathlib import Path

from loguru import logger
from pipecat.evals.scenario import EvalScenarioFile
from pipecat.evals.services import stt_service_from_config
from pipecat.evals.session import EvalSession, EvalSessionParams
from pipecat.services.piper.tts import PiperTTSService
from pipecat.services.whisper.stt import WhisperSTTService


class TimedWhisper(WhisperSTTService):
    spent_s = 0.0

    async def run_stt(self, audio: bytes):
        began_s = time.monotonic()
        heard = [frame async for frame in super().run_stt(audio)]
        self.spent_s += time.monotonic() - began_s
        for frame in heard:
            yield frame


def piper(config: dict[str, str]) -> PiperTTSService:
    settings = PiperTTSService.Settings(voice=config["voice"])
    return PiperTTSService(download_dir=Path(config["folder"]), settings=settings)


def whisper(config: dict[str, str]) -> TimedWhisper:
    settings = WhisperSTTService.Settings(model=config["folder"], no_speech_prob=0.8)
    return TimedWhisper(device="cpu", compute_type="int8", settings=settings)


async def main(url: str, path: str) -> None:
    logger.remove()
    logger.add(sys.stderr, level="ERROR")
    (scenario,) = EvalScenarioFile.load(path)
    ears = stt_service_from_config(scenario.transcriber)
    params = EvalSessionParams(cache_dir=str(Path(path).parent), default_timeout_ms=20_000)
    result = await EvalSession.from_scenario(scenario, url, params=params, bot_stt=ears).run()
    if not result.passed:
        sys.exit("\n".join([*result.debug_log[-20:], *map(str, result.failures)]))
    turns = [{"heard": turn.expectations[0].matched} for turn in result.turns[1:]]
    print(json.dumps({"turns": turns, "transcribing_s": ears.spent_s}))


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
