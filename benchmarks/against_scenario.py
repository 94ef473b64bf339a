"""CPU a call-second over Media Streams, against langwatch-scenario's pipecat adapter at the same peer.

    uv venv /tmp/scenario && uv pip install --python /tmp/scenario/bin/python langwatch-scenario==1.6.0
    python benchmarks/against_scenario.py --python /tmp/scenario/bin/python [--turns N] [--calls N]

A scripted peer in its own process greets, and answers each turn in real time. The sides run one after the other,
say the same recorded question, and end a reply at the same silence. Each holds one short call first, which is not
counted. No model runs in a call, and neither side simulates a line. The other side gets no key and no tracing, and its
reporting endpoint and its HTTP proxy are a sink on loopback. Exits 1 when the target is missed.

The floor is what a phone's stream costs with no rig behind it: one ready-made frame sent every 20 ms on each call.
"""

import argparse
import asyncio
import base64
import json
import multiprocessing
import os
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, HTTPServer
from multiprocessing.connection import Connection
from pathlib import Path

import aiohttp
from picows import WSListener, WSMsgType, ws_connect
from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed

from voicerig.audio.activity import voiced_span
from voicerig.audio.codecs import Decoder, Encoder
from voicerig.audio.pcm import FRAME_S, Clip, level_dbfs
from voicerig.connections.adapter import Adapter, Prompt
from voicerig.connections.choose import adapter_for
from voicerig.model.target import Target, Timing

TARGET = 1.0
RATE = 8000
VOICED_DBFS = -40
ANSWER_AFTER_S = 0.5
TIMING = Timing(end_of_turn_s=0.6, short_reply_s=0)  # the other side's default
GREETING, QUESTION, REPLY = "Hello there.", "When do you open on Monday?", "We open at nine in the morning."


@dataclass(frozen=True)
class Side:
    name: str
    cpu_s: float
    call_s: float
    heard_s: float

    @property
    def ms_a_second(self) -> float:
        return 1000 * self.cpu_s / self.call_s


async def answer(socket: ServerConnection, greeting: list[bytes], reply: list[bytes], report: Connection) -> None:
    """Goes by its own clock, since one of the sides sends nothing between turns."""
    await socket.recv()
    stream_sid, decoder = json.loads(await socket.recv())["streamSid"], Decoder("pcmu", RATE)
    asked, voiced_at, frames, voiced, replies = asyncio.Event(), 0.0, 0, 0, 0

    async def say(payloads: list[bytes]) -> None:
        began_s = time.monotonic()
        for number, payload in enumerate(payloads):
            await asyncio.sleep(began_s + number * FRAME_S - time.monotonic())
            media = {"payload": base64.b64encode(payload).decode()}
            await socket.send(json.dumps({"event": "media", "streamSid": stream_sid, "media": media}))

    async def talk() -> None:
        nonlocal replies
        await say(greeting)
        while await asked.wait():
            while (left_s := voiced_at + ANSWER_AFTER_S - time.monotonic()) > 0:
                await asyncio.sleep(left_s)
            asked.clear()
            await say(reply)
            replies += 1

    talking = asyncio.create_task(talk())
    with suppress(ConnectionClosed):
        async for text in socket:
            if media := json.loads(text).get("media"):
                frames += 1
                if level_dbfs(decoder.decode(base64.b64decode(media["payload"]))) > VOICED_DBFS:
                    voiced, voiced_at = voiced + 1, time.monotonic()
                    asked.set()
    talking.cancel()
    report.send((frames, voiced, replies))


def be_the_peer(greeting: Clip, reply: Clip, report: Connection) -> None:
    said = [list(map(Encoder("pcmu", RATE).encode, clip.resampled(RATE).frames())) for clip in (greeting, reply)]

    async def listen() -> None:
        # As Twilio's own streams, uncompressed, whatever a side offers.
        server = await serve(lambda socket: answer(socket, *said, report), "127.0.0.1", 0, compression=None)
        report.send(f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}/stream")
        await server.serve_forever()

    asyncio.run(listen())


async def call(adapter: Adapter, prompt: Prompt, turns: int) -> tuple[float, float]:
    """The seconds of the call, and of the replies in it."""
    began_s, heard_s, session = time.monotonic(), 0.0, adapter.session()
    try:
        await session.open()
        for _ in range(turns):
            if reply := (await session.exchange(prompt)).reply:
                heard_s += reply.sounds[-1].end_s - reply.sounds[0].start_s
    finally:
        await session.close()
    return time.monotonic() - began_s, heard_s


async def ours(url: str, question: Clip, turns: int, calls: int) -> Side:
    adapter = adapter_for(Target(url=f"twilio+{url}", timing=TIMING))
    prompt = Prompt(QUESTION, audio=question, voiced=voiced_span(question))
    try:
        await call(adapter, prompt, 0)
        began_s = time.process_time()
        held = await asyncio.gather(*(call(adapter, prompt, turns) for _ in range(calls)))
        cpu_s = time.process_time() - began_s
    finally:
        await adapter.close()
    return Side("voicerig", cpu_s, *map(sum, zip(*held, strict=True)))


async def floor_ms_a_second(url: str, calls: int, seconds: float = 8.0) -> float:
    silence = json.dumps({"media": {"payload": base64.b64encode(b"\xff" * round(RATE * FRAME_S)).decode()}}).encode()
    sockets = [(await ws_connect(WSListener, url))[0] for _ in range(calls)]
    for socket in sockets:
        socket.send(WSMsgType.TEXT, b'{"event": "connected"}')
        socket.send(WSMsgType.TEXT, b'{"event": "start", "streamSid": "floor"}')
    began_s, cpu_began_s = time.monotonic(), time.process_time()
    for number in range(round(seconds / FRAME_S)):
        await asyncio.sleep(began_s + number * FRAME_S - time.monotonic())
        for socket in sockets:
            socket.send(WSMsgType.TEXT, silence)
    cpu_s = time.process_time() - cpu_began_s
    for socket in sockets:
        socket.disconnect()
    return 1000 * cpu_s / (seconds * calls)


async def aiohttp_floor_ms_a_second(url: str, calls: int, seconds: float = 8.0) -> float:
    """The same on the WebSocket client that is installed anyway, to show what picows saves."""
    silence = json.dumps({"media": {"payload": base64.b64encode(b"\xff" * round(RATE * FRAME_S)).decode()}})
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        sockets = [await session.ws_connect(url) for _ in range(calls)]

        async def read(socket: aiohttp.ClientWebSocketResponse) -> None:
            async for _ in socket:
                pass

        reading = [asyncio.create_task(read(socket)) for socket in sockets]
        for socket in sockets:
            await socket.send_str('{"event": "connected"}')
            await socket.send_str('{"event": "start", "streamSid": "floor"}')
        began_s, cpu_began_s = time.monotonic(), time.process_time()
        for number in range(round(seconds / FRAME_S)):
            await asyncio.sleep(began_s + number * FRAME_S - time.monotonic())
            for socket in sockets:
                await socket.send_str(silence)
        cpu_s = time.process_time() - cpu_began_s
        await asyncio.gather(*(socket.close() for socket in sockets), *reading)
    return 1000 * cpu_s / (seconds * calls)


class Sink(BaseHTTPRequestHandler):
    """Refuses every request, and logs it to stderr."""


def theirs(python: Path, url: str, question: Clip, turns: int, calls: int) -> Side:
    with tempfile.TemporaryDirectory() as home, HTTPServer(("127.0.0.1", 0), Sink) as sink:
        threading.Thread(target=sink.serve_forever, daemon=True).start()
        endpoints = ("LANGWATCH_ENDPOINT", "OTEL_EXPORTER_OTLP_ENDPOINT", "http_proxy", "https_proxy")
        environment = dict.fromkeys(endpoints, f"http://127.0.0.1:{sink.server_port}") | {
            "no_proxy": "127.0.0.1",
            "HOME": home,
            "PATH": os.defpath,
            "OTEL_SDK_DISABLED": "true",
            "LITELLM_LOCAL_MODEL_COST_MAP": "True",
            "LITELLM_MODE": "PRODUCTION",  # reads no .env file
            "SCENARIO_HEADLESS": "true",
        }
        pcm = Path(home) / "question.pcm"
        pcm.write_bytes(question.resampled(24000).samples.tobytes())
        caller = Path(__file__).absolute().with_name("against_scenario_caller.py")
        command = [python.absolute(), "-I", caller, url, pcm, str(turns), str(calls)]
        done = subprocess.run(command, env=environment, cwd=home, stdout=subprocess.PIPE, check=False)
        sink.shutdown()
    if done.returncode:
        sys.exit(f"langwatch-scenario's side failed under {python}, so there is no result")
    return Side(**json.loads(done.stdout.splitlines()[-1]))


def show(side: Side, peer: Connection, turns: int, calls: int) -> None:
    reports = [peer.recv() for _ in range(1 + calls) if peer.poll(5)]
    frames, voiced, replies = map(sum, zip(*reports[1:], strict=True))
    if replies != turns * calls:
        sys.exit(f"the peer gave {side.name} {replies} whole replies, not {turns * calls}, so there is no result")
    print(
        f"{side.name}: {side.ms_a_second:.1f} ms of CPU a call-second ({side.cpu_s:.3f} s in {side.call_s:.1f} s); "
        f"sent {frames} frames, {voiced} voiced; heard {side.heard_s:.1f} s of replies"
    )


def main() -> int:
    from voicerig.speech.tts import Speaker
    from voicerig.speech.voices import voices_for

    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--python", type=Path, required=True, help="of an environment with langwatch-scenario")
    parser.add_argument("--turns", type=int, default=2, help="in each call")
    parser.add_argument("--calls", type=int, default=1, help="at once, on each side")
    options = parser.parse_args()
    if not options.python.is_file() or min(options.turns, options.calls) < 1:
        parser.error("--python must be an interpreter, and --turns and --calls at least 1")
    greeting, question, reply = (Speaker().render(text, voices_for("en")[0]) for text in (GREETING, QUESTION, REPLY))
    context = multiprocessing.get_context("spawn")
    reports, far_end = context.Pipe()
    peer = context.Process(target=be_the_peer, args=(greeting, reply, far_end), daemon=True)
    peer.start()
    far_end.close()
    try:
        url, sizes = reports.recv(), (options.turns, options.calls)
        other = theirs(options.python, url, question, *sizes)
        show(other, reports, *sizes)
        rig = asyncio.run(ours(url, question, *sizes))
        show(rig, reports, *sizes)
        floor = asyncio.run(floor_ms_a_second(url, options.calls))
        print(f"the floor: {floor:.1f} ms of CPU a call-second, {floor / other.ms_a_second:.2f} of the other side's")
        print(f"on aiohttp it is {asyncio.run(aiohttp_floor_ms_a_second(url, options.calls)) / floor:.2f} times that")
    finally:
        peer.terminate()
        peer.join()
    ratio = rig.ms_a_second / other.ms_a_second
    print(
        "Only voicerig sends frames between turns, as a phone does, plays replies out on a clock, finds speech in "
        "them and records both channels. Only the other resamples replies to 24 kHz; it ends one when packets stop."
    )
    print(
        f"{options.calls} at once, {options.turns} turns: ratio {ratio:.2f}, "
        f"target at most {TARGET}: {'met' if ratio <= TARGET else 'MISSED'}"
    )
    return int(ratio > TARGET)


if __name__ == "__main__":
    sys.exit(main())
