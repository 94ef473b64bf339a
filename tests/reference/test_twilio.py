"""The rig's side of Media Streams against pipecat's, which shares no code with it."""

import asyncio
from dataclasses import replace

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosedError

from tests.support.peers import STILL_THERE, prompt
from voicerig.connections.adapter import Prompt
from voicerig.connections.choose import adapter_for
from voicerig.model.target import Target
from voicerig.reference.process import running_agent
from voicerig.speech.stt import Transcriber

TIMING = {"greeting_s": 20, "reply_s": 40, "end_of_turn_s": 1, "short_reply_s": 0}


@pytest.fixture(scope="module")
def url():
    with running_agent() as agent:
        yield agent.twilio


async def call(url, said):
    session = adapter_for(Target(url=url, timing=TIMING)).session()
    try:
        greeting = await session.open(said)
        turn = await session.exchange(said)
    finally:
        closing = await session.close()
    reply = closing.recording[1].between(turn.reply.sounds[0].start_s - 0.1, turn.reply.sounds[-1].end_s + 0.1)
    return greeting, turn, reply, closing


@pytest.mark.live
@pytest.mark.timeout(180)
async def test_it_reads_keys_back_yields_when_interrupted_and_hangs_up_after_goodbye(url):
    keys, interrupted, leaving = await asyncio.gather(
        call(url, Prompt("", press="47")),
        call(url, replace(prompt(STILL_THERE), interrupt_after_s=0.5)),
        call(url.replace("+ws:", "+http:"), prompt("That is all, goodbye.")),
    )
    ear = Transcriber()  # the default model: `base` mishears a last digit at 8 kHz
    heard = [ear.transcribe(reply).text.lower() for _, _, reply, _ in (keys, leaving)]
    assert "".join(filter(str.isdigit, heard[0].replace("four", "4").replace("seven", "7"))) == "47", heard
    assert "bye" in heard[1]
    assert [closing.hung_up_by for *_, closing in (keys, interrupted, leaving)] == ["rig", "rig", "agent"]
    whole_greeting_s = keys[0].sounds[-1].end_s - keys[0].sounds[0].start_s
    assert 0.5 + interrupted[1].stopped_after_ms / 1000 < whole_greeting_s - 0.5


@pytest.mark.parametrize("opening", ["{", '{"event": "media"}', b"\xff"])
async def test_a_stream_that_does_not_open_with_start_is_closed(url, opening):
    async with connect(url.removeprefix("twilio+"), proxy=None) as socket:
        await socket.send(opening)
        with pytest.raises(ConnectionClosedError, match="opens with `start`"):
            await socket.recv()
