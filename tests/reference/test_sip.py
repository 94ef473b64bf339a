import asyncio
import socket
import subprocess
import sys
from contextlib import ExitStack

import numpy as np
import pytest

pytest.importorskip("baresip")

from baresip.config import Account
from baresip.events import Event
from baresip.ua import UserAgent

from voicerig.audio.pcm import FRAME_S, Clip, level_dbfs
from voicerig.connections.sip.pump import Pump
from voicerig.connections.sip.stack import stack_codecs, start_stack
from voicerig.reference.process import running_agent
from voicerig.speech.stt import Transcriber

RATE = 16_000
CALLERS = [
    ("pcmu", "udp", "agent", "112"),
    ("pcma", "tcp", "anyone", "345"),
    ("g722", "udp", "+12025550143", "678"),
    ("opus", "tcp", "agent", "919"),
]


async def next_utterance(pump):
    frames, loud_at = [], None
    while loud_at is None or len(frames) < loud_at + 40:
        pump.write(np.zeros(320, np.int16))
        for arrival in pump.read():
            frames.append(arrival.samples)
            loud_at = len(frames) if level_dbfs(arrival.samples) > -40 else loud_at
        await asyncio.sleep(FRAME_S)
    return Clip(np.concatenate(frames), RATE)


async def press_after_the_greeting(runtime, place, codec, transport, user, keys):
    account = Account(codec, "127.0.0.1", "", reg_interval=0, transport=transport, audio_codecs=stack_codecs([codec]))
    call = await (await UserAgent.create(runtime, account)).dial(f"sip:{user}@{place};transport={transport}")
    pump = Pump(call.audio, RATE)
    await next_utterance(pump)
    await call.send_dtmf(keys)
    return await next_utterance(pump)


@pytest.mark.live
@pytest.mark.timeout(120)
async def test_four_callers_each_hear_their_own_keys_and_are_hung_up_on_at_sigterm():
    events = asyncio.Queue()
    with ExitStack() as agent:
        place = agent.enter_context(running_agent(sip=True)).sip.partition("@")[2]
        runtime = await start_stack("127.0.0.1", {"sip_transports": "udp,tcp"})
        try:
            runtime.subscribe(lambda news: news.event is Event.CALL_CLOSED and events.put_nowait(news))
            calls = asyncio.gather(*(press_after_the_greeting(runtime, place, *each) for each in CALLERS))
            replies = await asyncio.wait_for(calls, 45)
            assert events.empty()
            await asyncio.to_thread(agent.close)
            for _ in CALLERS:  # over UDP, only a BYE can tell
                await asyncio.wait_for(events.get(), 10)
        finally:
            await runtime.close()
    ear = Transcriber()
    heard = [ear.transcribe(reply).text for reply in replies]
    assert [digits_in(text) for text in heard] == [keys for *_, keys in CALLERS], heard


def digits_in(text):
    for digit, word in enumerate(("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")):
        text = text.lower().replace(word, str(digit))
    return "".join(filter(str.isdigit, text))


def test_a_busy_sip_port_is_a_clear_error():
    with socket.socket(type=socket.SOCK_DGRAM) as taken:
        taken.bind(("127.0.0.1", 0))
        port = taken.getsockname()[1]
        command = [sys.executable, "-m", "voicerig", "agent", "--port=0", f"--sip-port={port}"]
        result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 2
    assert f"127.0.0.1:{port}" in result.stderr
    assert "--sip-port" in result.stderr
