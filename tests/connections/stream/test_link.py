"""Scripted agents on real sockets. Times are held only loosely, because the machine may be busy."""

import asyncio
import base64
import json
import socket
import time
from contextlib import asynccontextmanager
from types import SimpleNamespace

import numpy as np
import pytest
from aiohttp import web
from twilio.request_validator import RequestValidator
from websockets.frames import CONT, TEXT, Frame

from tests.support.peers import noise
from voicerig.audio.codecs import Decoder, Encoder, through_codec
from voicerig.connections.http import Endpoint
from voicerig.connections.stream.link import StreamLink
from voicerig.connections.stream.twilio import TwilioWire
from voicerig.connections.stream.twilio_webhook import TwilioDialler
from voicerig.connections.voice.link import Ending, WallClock
from voicerig.connections.voice.media import Media
from voicerig.errors import HopError
from voicerig.model.target import Target

SECRET = "made-up-secret"
SOUND = noise(0.5, -20).resampled(8000)
SOUND_CODES = Encoder("pcmu", 8000).encode(SOUND.samples)
CONNECT = '<Connect><Stream url="ws://{host}/stream"><Parameter name="shop" value="north"/></Stream></Connect>'


@pytest.fixture(autouse=True)
def _secret(monkeypatch):
    monkeypatch.setenv("AGENT_SECRET", SECRET)


@pytest.fixture
def closed_port():
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


class Agent:
    def __init__(self, script=None, twiml=CONNECT, checks_signature=False):
        self.script, self.twiml, self.checks_signature = script, twiml, checks_signature
        self.received, self.requests = [], []
        self.finished = asyncio.Event()

    @asynccontextmanager
    async def running(self):
        application = web.Application()
        application.add_routes([web.get("/stream", self._stream), web.post("/voice", self._webhook)])
        runner = web.AppRunner(application, shutdown_timeout=0.1)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        try:
            yield f"127.0.0.1:{runner.addresses[0][1]}"
        finally:
            await runner.cleanup()

    async def send(self, event, **fields):
        await self.socket.send_json({"event": event, "streamSid": self.received[1]["streamSid"], **fields})

    async def play(self, codes):
        await self.send("media", media={"payload": base64.b64encode(codes).decode()})

    async def until(self, event):
        async for message in self.socket:
            self.received.append(message.json())
            if self.received[-1]["event"] == event:
                return self.received[-1]
        return None

    def _admit(self, request, scheme, form):
        self.requests.append(SimpleNamespace(headers=request.headers, form=form))
        url, signature = f"{scheme}://{request.host}{request.path_qs}", request.headers.get("X-Twilio-Signature", "")
        if self.checks_signature and not RequestValidator(SECRET).validate(url, form, signature):
            raise web.HTTPForbidden(text=f"not for {request.headers.get('Authorization')}")

    async def _webhook(self, request):
        self._admit(request, "http", dict(await request.post()))
        return web.Response(text=f"<Response>{self.twiml.format(host=request.host)}</Response>")

    async def _stream(self, request):
        self._admit(request, "ws", {})
        self.socket, self.transport = web.WebSocketResponse(), request.transport
        await self.socket.prepare(request)
        await self.until("start")
        if self.script:
            await self.script(self)
        await self.until("stop")
        self.finished.set()
        return self.socket


def link_to(url, **fields):
    target = Target(url=f"twilio+{url}", **fields)
    return StreamLink(TwilioWire(), TwilioDialler(target, Endpoint(target)), WallClock())


async def hold(link):
    """Stays on the line, silent, until the call ends. Gives all that was heard."""
    await link.connect()
    media = Media(link)
    try:
        async with asyncio.timeout(15):
            while not link.inbox.ending:
                await media.tick()
    finally:
        await link.close()
    media.drain()
    return np.trim_zeros(media.recording()[1].samples)


async def call(script, url="ws://{host}/stream", twiml=CONNECT):
    agent = Agent(script, twiml)
    async with agent.running() as host:
        link = link_to(url.format(host=host))
        return link.inbox, await hold(link)


async def hang_up(agent):
    await agent.socket.close()


async def test_the_rig_writes_what_twilio_writes():
    agent = Agent()
    async with agent.running() as host:
        link = link_to(f"ws://{host}/stream", stream={"parameters": {"key": "${AGENT_SECRET}"}})
        await link.connect()
        await link.send(np.zeros(160, np.int16))
        await link.send(SOUND.samples[:160])
        assert (await link.press("#"), await link.press("A")) == (True, False)
        await link.close()
        await link.close()
        await asyncio.wait_for(agent.finished.wait(), 10)
    connected, start, silence, sound, key, stop = agent.received
    assert connected == {"event": "connected", "protocol": "Call", "version": "1.0.0"}
    assert [(each["event"], each["sequenceNumber"], each["streamSid"]) for each in agent.received[1:]] == [
        (event, str(number), start["start"]["streamSid"])
        for number, event in enumerate(["start", "media", "media", "dtmf", "stop"], 1)
    ]
    assert start["start"]["mediaFormat"] == {"encoding": "audio/x-mulaw", "sampleRate": 8000, "channels": 1}
    assert start["start"]["customParameters"] == {"key": SECRET}
    assert base64.b64decode(silence["media"]["payload"]) == b"\xff" * 160
    heard = Decoder("pcmu", 8000).decode(base64.b64decode(sound["media"].pop("payload")))
    assert np.array_equal(heard, through_codec(SOUND, "pcmu").samples[:160])
    assert sound["media"] == {"track": "inbound", "chunk": "2", "timestamp": "20"}
    assert key["dtmf"] == {"track": "inbound_track", "digit": "#"}
    assert stop["stop"] == {name: start["start"][name] for name in ("accountSid", "callSid")}
    assert link.inbox.ending is None


@pytest.mark.paced
async def test_a_burst_is_heard_sample_for_sample_and_its_mark_waits_for_it():
    echoes = []

    async def script(agent):
        sent_s = time.monotonic()
        for part in (SOUND_CODES[:3001], SOUND_CODES[3001:]):
            await agent.play(part)
        await agent.send("mark", mark={"name": 'the "end"'})
        echoes.append(((await agent.until("mark"))["mark"]["name"], time.monotonic() - sent_s >= SOUND.seconds))
        await hang_up(agent)

    inbox, heard = await call(script)
    assert np.array_equal(heard, np.trim_zeros(through_codec(SOUND, "pcmu").samples))
    assert echoes == [('the "end"', True)]
    assert inbox.ending == Ending(True)


@pytest.mark.paced
@pytest.mark.parametrize("cut", ["clear", "hang-up"])
async def test_what_is_unplayed_at_a_clear_or_a_hang_up_is_never_heard(cut):
    async def script(agent):
        await agent.play(SOUND_CODES)
        await agent.send("mark", mark={"name": "first"})
        await agent.play(SOUND_CODES * 120)
        await agent.send("mark", mark={"name": "a minute on"})
        await agent.until("mark")
        if cut == "clear":
            await agent.send("clear")
            await agent.until("mark")
            await asyncio.sleep(1)
        await hang_up(agent)

    inbox, heard = await call(script)
    assert 0.49 < len(heard) / 8000 < 1.4
    assert inbox.ending.by_agent


@pytest.mark.paced
async def test_stray_messages_are_ignored():
    async def script(agent):
        for text in ("hello", "[]", "[" * 100_000, '{"event": 1}', '{"event": "media", "streamSid": "MZ0"}'):
            await agent.socket.send_str(text)
        await agent.play(SOUND_CODES)
        await agent.send("clear", streamSid="MZ0")
        await agent.send("mark", mark=None)
        await agent.send("media", media={"payload": "é"})
        await asyncio.sleep(1.3)
        await hang_up(agent)

    inbox, heard = await call(script)
    assert (inbox.ending, len(heard)) == (Ending(True), len(SOUND.samples))


async def in_fragments(agent, message):
    third = len(message) // 3
    for opcode, part in zip((TEXT, CONT, CONT), (message[:third], message[third:-1], message[-1:]), strict=True):
        agent.transport.write(Frame(opcode, part, fin=len(part) == 1).serialize(mask=False))
        await agent.socket.ping()


@pytest.mark.paced
async def test_a_message_in_fragments_is_played():
    async def script(agent):
        media = {"payload": base64.b64encode(SOUND_CODES).decode()}
        message = {"event": "media", "streamSid": agent.received[1]["streamSid"], "media": media}
        await in_fragments(agent, json.dumps(message).encode())
        await agent.send("mark", mark={"name": "end"})
        await agent.until("mark")
        await hang_up(agent)

    inbox, heard = await call(script)
    assert (inbox.ending, len(heard)) == (Ending(True), len(SOUND.samples))


async def test_an_agent_that_stops_reading_ends_the_call():
    async def script(agent):
        agent.transport.pause_reading()

    async with Agent(script).running() as host:
        link = link_to(f"ws://{host}/stream")
        await link.connect()
        for _ in range(2000):
            await link.send(np.zeros(8000, np.int16))
            await asyncio.sleep(0)
        await link.close()
    assert link.inbox.ending == Ending(False, "the agent stopped reading its stream")


async def test_a_server_that_closes_in_the_handshake_is_no_call():
    async def close_at_once(reader, writer):
        await reader.readuntil(b"\r\n\r\n")
        writer.close()

    async with await asyncio.start_server(close_at_once, "127.0.0.1", 0) as server:
        link = link_to(f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}/stream")
        with pytest.raises(HopError, match="closed the connection"):
            await link.connect()
        await link.close()


@pytest.mark.paced
async def test_the_environments_proxy_carries_a_call_to_any_host_but_loopback(monkeypatch):
    asked = []

    async def copy(reader, writer):
        while data := await reader.read(65536):
            writer.write(data)
        writer.close()

    async def tunnel(reader, writer):
        asked.append((await reader.readuntil(b"\r\n\r\n")).split()[1])
        far_reader, far_writer = await asyncio.open_connection(*host.split(":"))
        writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
        await asyncio.gather(copy(reader, far_writer), copy(far_reader, writer))

    async with Agent(hang_up).running() as host, await asyncio.start_server(tunnel, "127.0.0.1", 0) as proxy:
        monkeypatch.setenv("ws_proxy", f"http://127.0.0.1:{proxy.sockets[0].getsockname()[1]}")
        monkeypatch.setenv("no_proxy", "")
        for url in ("ws://agent.example/stream", f"ws://{host}/stream"):
            link = link_to(url)
            await hold(link)
            assert link.inbox.ending == Ending(True)
    assert asked == [b"agent.example:80"]


async def drop(agent):
    agent.transport.abort()


async def flood(agent):
    for _ in range(4):
        await agent.play(SOUND_CODES * 200)


@pytest.mark.paced
@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (drop, "connection was lost"),
        (flood, "backlog went over the limit"),
        (lambda agent: agent.socket.close(code=1011, message=b"no model"), "1011 (internal error) no model"),
        (lambda agent: agent.socket.close(code=4001, message=b"no credit"), "error 4001 no credit"),
        (lambda agent: in_fragments(agent, b"x" * 4_000_001), "over the limit of 4,000,000 bytes"),
        (lambda agent: agent.play(SOUND_CODES * 800), "over the limit of 4,000,000 bytes"),
        (lambda agent: agent.send("media", streamSid="MZ0", media={"payload": "AAAA"}), "streamSid"),
        (lambda agent: agent.send("media", media={"payload": "b'AAAA'"}), "not base64"),
        (lambda agent: agent.socket.send_bytes(SOUND_CODES), "binary frames"),
    ],
)
async def test_a_broken_stream_is_no_hang_up_and_names_its_cause(script, cause):
    inbox, _ = await call(script)
    assert not inbox.ending.by_agent
    assert cause in inbox.ending.detail


@pytest.mark.paced
@pytest.mark.parametrize("given_as", ["target", "setting"])
async def test_the_webhook_and_the_socket_are_signed_and_share_one_call(given_as, monkeypatch):
    agent = Agent(hang_up, checks_signature=True)
    async with agent.running() as host:
        webhook = f"http://{host}/voice?line=1"
        if given_as == "target":
            monkeypatch.setenv("VOICERIG_STREAM_AUTH_TOKEN", SECRET)
            link = link_to(webhook, token="${AGENT_SECRET}")
        else:
            agent.twiml = CONNECT.replace("/stream", "/not-this-one")
            settings = {"webhook": webhook, "auth_token": "${AGENT_SECRET}"}
            link = link_to(f"ws://{host}/stream", token="${AGENT_SECRET}", stream=settings)
        await hold(link)
    form, start = agent.requests[0].form, agent.received[1]["start"]
    assert (form["CallSid"], form["From"]) == (start["callSid"], "+14155550100")
    assert start["customParameters"] == {"shop": "north"}
    assert [each.headers["Authorization"] for each in agent.requests] == [f"Bearer {SECRET}"] * 2


@pytest.mark.paced
@pytest.mark.parametrize("target_is", ["webhook", "socket"])
async def test_the_targets_headers_go_to_no_other_host(target_is):
    front, back = Agent(), Agent(hang_up)
    fields = {"token": "${AGENT_SECRET}", "headers": {"X-Tenant": "north"}}
    async with front.running() as front_host, back.running() as back_host:
        front.twiml = CONNECT.format(host=back_host)
        if target_is == "webhook":
            link, own, other = link_to(f"http://{front_host}/voice", **fields), front, back
        else:
            link = link_to(f"ws://{back_host}/stream", stream={"webhook": f"http://{front_host}/voice"}, **fields)
            own, other = back, front
        await hold(link)
    for name in ("Authorization", "X-Tenant"):
        assert (name in own.requests[0].headers, name in other.requests[0].headers) == (True, False)


@pytest.mark.paced
async def test_a_dial_is_recorded_before_or_after_the_stream():
    dial = "<Dial>+14155550123</Dial>"
    inbox, _ = await call(hang_up, "http://{host}/voice", CONNECT + dial)
    assert inbox.transfer_to == "+14155550123"
    async with Agent(twiml=dial).running() as host:
        link = link_to(f"http://{host}/voice")
        with pytest.raises(HopError, match="not followed"):
            await link.connect()
    assert link.inbox.transfer_to == "+14155550123"


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("ws://127.0.0.1:{closed}/stream", "Is the agent running"),
        ("http://127.0.0.1:{closed}/voice", "Is the agent running"),
        ("wss://{host}/stream", "could not connect"),
        ("ws://{host}/stream", "HTTP 403.*X-Twilio-Signature"),
        ("http://{host}/voice", "HTTP 403.*X-Twilio-Signature"),
        ("ws://{host}/elsewhere", "HTTP 404.*path"),
        ("http://{host}/elsewhere", "HTTP 404.*path"),
    ],
)
async def test_a_call_that_does_not_connect_says_why_without_the_credential(url, cause, closed_port):
    async with Agent(checks_signature=True).running() as host:
        link = link_to(url.format(host=host, closed=closed_port), token="${AGENT_SECRET}")
        with pytest.raises(HopError, match=cause) as caught:
            await link.connect()
        await link.close()
    assert (caught.value.hop, caught.value.cause) == ("connected", None if "HTTP" in cause else "unreachable")
    assert SECRET not in str(caught.value)
