"""Each carrier's wire against pipecat's own serializer, over a real socket."""

import asyncio
import base64
import hmac
import json
from contextlib import asynccontextmanager, suppress
from types import SimpleNamespace

import numpy as np
import pytest
from pipecat.frames import frames
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

from tests.support.carriers import RATES, serializer_for
from tests.support.peers import ANSWER, prompt, speech
from voicerig.audio.pcm import level_dbfs
from voicerig.connections.adapter import Prompt
from voicerig.connections.choose import adapter_for
from voicerig.connections.stream import exotel, genesys, plivo, telnyx, vonage
from voicerig.connections.stream.wire import Mark
from voicerig.model.target import Target, Timing

TIMING = Timing(greeting_s=0.3, end_of_turn_s=0.5, short_reply_s=0, reply_s=3)


@asynccontextmanager
async def bot(carrier, **target):
    """Answers 0.4 s after the caller's last word, and takes its answer back 1.2 s later."""
    rate, seen = RATES[carrier], SimpleNamespace(keys="", request=None)
    reply = frames.OutputAudioRawFrame(speech(ANSWER).resampled(rate).samples.tobytes(), rate, 1)

    async def on_call(socket):
        seen.request, serializer, answering = socket.request, await serializer_for(carrier, aiter(socket)), None
        await serializer.setup(SimpleNamespace(audio_in_sample_rate=rate))

        async def answer():
            await asyncio.sleep(0.4)
            await socket.send(await serializer.serialize(reply))
            await asyncio.sleep(1.2)
            await socket.send(await serializer.serialize(frames.InterruptionFrame()))

        with suppress(ConnectionClosed):
            async for message in socket:
                frame = await serializer.deserialize(message)
                is_key = isinstance(frame, frames.InputDTMFFrame)
                seen.keys += frame.button.value if is_key else ""
                if isinstance(frame, frames.OutputTransportMessageUrgentFrame):
                    await socket.send(await serializer.serialize(frame))
                elif is_key or (frame and level_dbfs(np.frombuffer(frame.audio, np.int16)) > -45):
                    answering and answering.cancel()
                    answering = asyncio.create_task(answer())

    async with serve(on_call, "127.0.0.1", 0) as server:
        seen.host = f"127.0.0.1:{server.sockets[0].getsockname()[1]}"
        session = adapter_for(Target(url=f"{carrier}+ws://{seen.host}/ws", timing=TIMING, **target)).session()
        try:
            await session.open()
            yield session, seen
        finally:
            await session.close()


@pytest.mark.paced
@pytest.mark.parametrize("carrier", RATES)
async def test_speech_and_keys_arrive_and_a_cleared_reply_stops(carrier):
    question = prompt("Is it ready?")
    async with bot(carrier) as (session, seen):
        turn = await session.exchange(question)
        await session.exchange(Prompt("", press="4#"))
    assert turn.latency_ms == pytest.approx(400, abs=100)
    assert turn.reply.speech[-1].end_s - turn.reply.speech[0].start_s == pytest.approx(1.2, abs=0.25)
    assert seen.keys == "4#"


@pytest.mark.parametrize(
    ("carrier", "header", "value"),
    [
        ("telnyx", "x-telnyx-streaming-auth-token", "key:word"),
        ("exotel", "authorization", "Basic a2V5OndvcmQ="),
        ("vonage", "authorization", "Bearer key:word"),
        ("genesys", "x-api-key", "key:word"),
    ],
)
async def test_the_token_goes_where_the_carrier_puts_it(carrier, header, value, monkeypatch):
    monkeypatch.setenv("KEY", "key:word")
    async with bot(carrier, token="${KEY}") as (_, seen):
        assert seen.request.headers[header] == value


def signature(secret, text):
    return base64.b64encode(hmac.digest(secret, text.encode(), "sha256")).decode()


async def test_plivo_signs_the_address_and_a_nonce(monkeypatch):
    monkeypatch.setenv("SECRET", "sesame")
    async with bot("plivo", stream={"auth_token": "${SECRET}"}) as (_, seen):
        headers = seen.request.headers
    signed = f"http://{seen.host}/ws/websocket.{headers['x-plivo-signature-v3-nonce']}"
    assert headers["x-plivo-signature-v3"] == signature(b"sesame", signed)


async def test_genesys_signs_what_its_signature_input_lists(monkeypatch):
    monkeypatch.setenv("SECRET", base64.b64encode(b"sesame").decode())
    async with bot("genesys", token="${SECRET}", stream={"auth_token": "${SECRET}"}) as (_, seen):
        headers = dict(seen.request.headers) | {"@request-target": "/ws", "@authority": seen.host}
    terms = headers["signature-input"].removeprefix("sig1=")
    lines = [f"{name}: {headers[json.loads(name)]}" for name in terms[1 : terms.index(")")].split()]
    expected = signature(b"sesame", "\n".join([*lines, f'"@signature-params": {terms}']))
    assert headers["signature"] == f"sig1=:{expected}:"


@pytest.mark.parametrize(
    ("wire", "sent", "echoed"),
    [
        (telnyx.TelnyxWire, {"event": "mark", "mark": {"name": "a"}}, {"event": "mark", "mark": {"name": "a"}}),
        (exotel.ExotelWire, {"event": "mark", "mark": {"name": "a"}}, {"event": "mark", "mark": {"name": "a"}}),
        (plivo.PlivoWire, {"event": "checkpoint", "name": "a"}, {"event": "playedStream", "name": "a"}),
        (
            vonage.VonageWire,
            {"action": "notify", "payload": {"a": 1}},
            {"event": "websocket:notify", "payload": {"a": 1}},
        ),
    ],
)
def test_a_mark_comes_back_in_the_carriers_words(wire, sent, echoed):
    wire = wire(Target(url="vonage+ws://127.0.0.1/ws"))
    mark = wire.read(json.dumps(sent).encode(), False)
    assert isinstance(mark, Mark)
    assert json.loads(wire.mark(mark.name)).items() >= echoed.items()


def test_a_sample_may_be_split_between_messages():
    wire = vonage.VonageWire(Target(url="vonage+ws://127.0.0.1/ws"))
    assert [wire.read(each, True) for each in (b"abc", b"d")] == [b"ab", b"cd"]


@pytest.mark.parametrize(("reason", "hung_up"), [("completed", True), ("unauthorized", False)])
def test_only_a_completed_genesys_session_is_a_hang_up(reason, hung_up):
    wire = genesys.GenesysWire(Target(url="genesys+ws://127.0.0.1/ws"))
    message = {"type": "disconnect", "parameters": {"reason": reason}}
    assert wire.read(json.dumps(message).encode(), False).by_agent == hung_up
