import asyncio
import json
import time
from functools import partial

import aioice.ice
import httpx2
import numpy as np
import pytest
from aiortc import AudioStreamTrack, RTCConfiguration, RTCPeerConnection, RTCSessionDescription

from voicerig.audio.pcm import level_dbfs
from voicerig.connections.tool_trace import ToolTrace, stored_call
from voicerig.connections.webrtc import rtvi
from voicerig.model.record import ToolCall
from voicerig.reference.brain import Brain
from voicerig.reference.office import Office
from voicerig.reference.server import build_app
from voicerig.reference.voice import conversation
from voicerig.reference.voice.senses import shared_senses

CLIENT_READY = {"label": "rtvi-ai", "type": "client-ready", "id": "1", "data": {"version": "1.0.0"}}


TOOLS = (ToolCall(name="find", arguments='{"order": 7}'), ToolCall(name="find", arguments='{"order": 8}'))


@pytest.fixture
def office():
    return Office()


@pytest.fixture
async def server(monkeypatch, office):
    monkeypatch.setattr(aioice.ice, "get_host_addresses", aioice.ice.get_host_addresses)  # the app replaces it
    async with httpx2.AsyncClient(
        transport=httpx2.ASGITransport(build_app(office)), base_url="http://127.0.0.1"
    ) as client:
        yield client


def seconds_of_sound(frames):
    loud = np.flatnonzero([level_dbfs(frame) > -40 for frame in frames])
    return (loud[-1] - loud[0]) * 0.02


@pytest.mark.live
@pytest.mark.timeout(90)
async def test_a_stalling_loop_does_not_stretch_the_greeting_and_the_call_leaves_nothing_behind(
    server, office, monkeypatch
):
    monkeypatch.setattr(conversation, "Draft", partial(conversation.Draft, tools=TOOLS))  # the greeting calls them
    trace = ToolTrace()

    def trace_tools(raw):
        if isinstance(event := rtvi.understand(raw), rtvi.ToolEvent):
            trace.report(stored_call(event.name, event.arguments, str), event.call_id, ended=event.ended)

    tasks_before = asyncio.all_tasks()
    caller = RTCPeerConnection(RTCConfiguration(iceServers=[]))
    caller.addTrack(AudioStreamTrack())
    channel, texts = caller.createDataChannel("chat"), asyncio.Queue()
    channel.on("open", lambda: channel.send(json.dumps(CLIENT_READY)))
    channel.on("message", lambda raw: '"bot-tts-text"' in raw and texts.put_nowait(json.loads(raw)["data"]["text"]))
    channel.on("message", trace_tools)
    await caller.setLocalDescription(await caller.createOffer())
    answer = (await server.post("/api/offer", json={"sdp": caller.localDescription.sdp, "type": "offer"})).json()
    assert {line.split()[4] for line in answer["sdp"].splitlines() if line.startswith("a=candidate")} == {"127.0.0.1"}
    await caller.setRemoteDescription(RTCSessionDescription(answer["sdp"], answer["type"]))

    frames, frames_after_text = [], 0
    while frames_after_text < 300:
        frames.append((await caller.getReceivers()[0].track.recv()).to_ndarray()[0])
        frames_after_text += not texts.empty()
        if len(frames) % 25 == 0:
            time.sleep(0.2)
    assert office.open_conversations == 1
    await caller.close()

    greeting = Brain("voice", Office()).greet()
    assert texts.get_nowait() == greeting
    assert seconds_of_sound(frames) == pytest.approx(
        seconds_of_sound(shared_senses().voice(greeting).frames()), abs=0.1
    )
    while left := asyncio.all_tasks() - tasks_before:
        _, stuck = await asyncio.wait(left, timeout=20)
        assert not stuck
    assert (trace.take(), office.open_conversations) == (TOOLS, 0)


@pytest.mark.parametrize("sdp", ["hello", "m=audio", "v=0\r\nm=audio 9 RTP/AVP 0\r\n"])
async def test_an_unusable_offer_is_a_400(server, sdp):
    assert (await server.post("/api/offer", json={"sdp": sdp, "type": "offer"})).status_code == 400
