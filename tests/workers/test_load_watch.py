import asyncio
import time

import ctranslate2
import pytest

from voicerig import RunOptions, SetupError, run_probes
from voicerig.workers.load import LoadWatch


async def test_no_call_starts_before_its_turn_on_the_ramp():
    watch, began_s = LoadWatch(ramp=50, workers=1), time.monotonic()

    async def dial():
        async with watch.call():
            return time.monotonic() - began_s

    starts = await asyncio.gather(*(dial() for _ in range(6)))
    assert all(start >= turn / 50 - 0.002 for turn, start in enumerate(starts))


async def test_transcription_waits_while_a_live_call_is_late_and_goes_on_when_it_ends():
    watch, events = LoadWatch(ramp=50, workers=1), []

    async def transcribe():
        async with watch.spare_core():
            events.append("transcribed")

    async with watch.call():
        await asyncio.sleep(0)
        time.sleep(0.1)  # the loop stalls, as it does on a full machine
        while not watch.strained:
            await asyncio.sleep(0)
        waiting = asyncio.create_task(transcribe())
        for _ in range(10):
            await asyncio.sleep(0)
        events.append("hung up")
    await waiting
    assert events == ["hung up", "transcribed"]


@pytest.mark.skipif(ctranslate2.get_cuda_device_count() > 0, reason="this machine has a GPU")
def test_cuda_without_a_gpu_is_refused_before_any_call(tmp_path):
    with pytest.raises(SetupError, match="no CUDA device"):
        run_probes("webrtc+http://127.0.0.1:9/offer", tmp_path / "run", RunOptions(device="cuda"))
    assert not (tmp_path / "run").exists()
