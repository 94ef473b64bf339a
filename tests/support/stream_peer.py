"""A scripted agent behind a real Media Streams socket."""

import asyncio
import base64
import itertools
import json
from contextlib import contextmanager, suppress
from types import SimpleNamespace

import numpy as np
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

from voicerig.audio.codecs import Decoder, Encoder
from voicerig.audio.pcm import level_dbfs
from voicerig.model.target import Timing
from voicerig.run.cluster.loop import LoopThread

REPLY_DELAY_S = 0.4
TIMING = Timing(greeting_s=0.4, end_of_turn_s=0.8, short_reply_s=0)
REPLY = "We open at nine today."
CASES = """format: 1
cases:
  - id: passes
    steps:
      - say: When do you open?
        expect: nine
  - id: fails
    steps:
      - say: Are you open today?
        expect: closed
"""
_VOICED_DBFS = -45


def url_of(server):
    return f"twilio+ws://127.0.0.1:{server.sockets[0].getsockname()[1]}/stream"


async def scripted_server(replies, on_start=None):
    """Sends the next of these mu-law replies REPLY_DELAY_S after a caller's last voiced frame came."""
    loop, waiting = asyncio.get_running_loop(), itertools.cycle(replies)
    decoded = Decoder("pcmu", 8000).decode(bytes(range(256)))

    async def answer(socket):
        due_s = None
        while True:
            try:
                async with asyncio.timeout_at(due_s):
                    message = json.loads(await socket.recv())
            except TimeoutError:
                due_s, media = None, {"payload": base64.b64encode(next(waiting)).decode()}
                await socket.send(json.dumps({"event": "media", "streamSid": message["streamSid"], "media": media}))
                continue
            if message["event"] == "start" and on_start:
                on_start(socket)
            elif message["event"] == "media":
                codes = np.frombuffer(base64.b64decode(message["media"]["payload"]), np.uint8)
                if level_dbfs(decoded[codes]) > _VOICED_DBFS:
                    due_s = loop.time() + REPLY_DELAY_S

    async def until_closed(socket):
        with suppress(ConnectionClosed):
            await answer(socket)

    return await serve(until_closed, "127.0.0.1", 0, compression=None, ping_interval=None)


@contextmanager
def stream_agent(reply, on_call=None):
    """In a thread. `on_call` is given the sockets of the calls so far, as each one starts."""
    calls, loop = [], LoopThread()

    def on_start(socket):
        calls.append(socket)
        if on_call:
            on_call(calls)

    async def close():
        server.close()
        await server.wait_closed()

    codes = Encoder("pcmu", 8000).encode(reply.resampled(8000).samples)
    server = loop.submit(scripted_server([codes], on_start)).result()
    try:
        yield SimpleNamespace(url=url_of(server), calls=calls)
    finally:
        loop.submit(close()).result()
        loop.stop()
