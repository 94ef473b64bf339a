"""The error of the reported latency: `python -m benchmarks.latency TRANSPORT [--loss 0.05] [--calls N] [--turns N]`.

A peer in its own process answers each turn after a random delay. The truth is its own clock, from the last voiced
packet that it received to the first voiced packet that it sent. A packet that `--loss` drops was not sent.
Exits 1 when the absolute error at p95 is over the transport's limit.

Another transport is one more entry in TRANSPORTS: a coroutine that starts serving, gives each call a `Talker`,
and returns its target URL.
"""

import argparse
import asyncio
import itertools
import multiprocessing
import random
import sys
import time
from collections.abc import Awaitable, Callable
from functools import partial
from multiprocessing.connection import Connection

import numpy as np

from benchmarks.wire_peers import serve_carrier, serve_sip, serve_twilio, serve_webrtc
from tests.support.peers import speech
from voicerig.audio.activity import voiced_span
from voicerig.audio.codecs import Decoder, Encoder
from voicerig.audio.pcm import FRAME_S, Clip, frame_size, level_dbfs, to_samples
from voicerig.connections.adapter import Prompt
from voicerig.connections.choose import adapter_for
from voicerig.model.target import Target, Timing

RATE = 16000
VOICED_DBFS = -35  # the burst is at -23, and Opus rings on for a packet at -41
DELAY_S = (0.25, 0.45)
TIMING = Timing(greeting_s=0.4, reply_s=3, end_of_turn_s=0.4, short_reply_s=0)
# The caller's turn. It ends mid-frame, so that a codec's delay adds no voiced packet.
BURST = Clip(to_samples(np.random.default_rng(0).normal(0, 0.1, round(0.206 * RATE))), RATE)
# Only speech is a reply. It starts at full level, so that its first packet is the truth.
WORDS = speech("All right, I have that now.").resampled(RATE)
REPLY = WORDS.between(FRAME_S * next(at for at, each in enumerate(WORDS.frames()) if level_dbfs(each) > -30), 9)


class Talker:
    """The peer's side of one call, on any transport."""

    def __init__(self, codec: str, loss: float, truths: Connection) -> None:
        self._encoder, self._decoder = Encoder(codec, RATE), Decoder(codec, RATE)
        self._loss, self._truths = loss, truths
        self._voiced_at: float | None = None
        self._asked = asyncio.Event()

    def hear(self, payload: bytes) -> None:
        arrived_s = time.monotonic()
        if level_dbfs(self._decoder.decode(payload)) > VOICED_DBFS:
            self._voiced_at = arrived_s
            self._asked.set()

    async def talk_in_bursts(self, send: Callable[[bytes], Awaitable[None]]) -> None:
        """Sends each answer whole, and nothing between answers, until cancelled."""
        payload = b"".join(map(self._encoder.encode, REPLY.frames()))
        while await self._asked.wait():
            delay_s = random.uniform(*DELAY_S)
            while (left_s := self._voiced_at + delay_s - time.monotonic()) > 0:
                await asyncio.sleep(left_s)
            self._asked.clear()
            truth_s = time.monotonic() - self._voiced_at
            await send(payload)
            self._truths.send(truth_s)

    async def talk(self, send: Callable[[int, bytes], Awaitable[None]]) -> None:
        """Sends a numbered packet every 20 ms, until cancelled."""
        due_s, delay_s, reply, asked_at = time.monotonic(), random.uniform(*DELAY_S), [], None
        for number in itertools.count():
            if self._voiced_at and due_s > self._voiced_at + delay_s:
                asked_at, self._voiced_at = self._voiced_at, None
                reply, delay_s = list(REPLY.frames()), random.uniform(*DELAY_S)
                due_s += random.uniform(0, FRAME_S)  # a new phase against the rig's frames
            voiced = bool(reply)
            payload = self._encoder.encode(reply.pop(0) if reply else np.zeros(frame_size(RATE), np.int16))
            await asyncio.sleep(due_s - time.monotonic())
            due_s += FRAME_S
            if random.random() >= self._loss:
                sent_s = time.monotonic()
                await send(number, payload)
                if voiced and asked_at:
                    self._truths.send(sent_s - asked_at)
                    asked_at = None


TRANSPORTS = {"webrtc": (serve_webrtc, 20), "sip": (serve_sip, 40), "twilio": (serve_twilio, 20)} | {
    name: (partial(serve_carrier, name), 30) for name in ("telnyx", "plivo", "exotel", "vonage", "genesys")
}
"""Each with its limit at p95, in ms."""


def be_the_peer(transport: str, loss: float, rig: Connection) -> None:
    async def serve() -> None:
        rig.send(await TRANSPORTS[transport][0](lambda codec: Talker(codec, loss, rig)))
        await asyncio.Event().wait()

    random.seed(0)
    asyncio.run(serve())


async def errors_ms(peer: Connection, calls: int, turns: int) -> list[float]:
    """Several calls, because a stack's send clock takes its phase once in each."""
    adapter = adapter_for(Target(url=peer.recv(), timing=TIMING))
    prompt, errors = Prompt("burst", audio=BURST, voiced=voiced_span(BURST)), []
    try:
        for _ in range(calls):
            session = adapter.session()
            try:
                await session.open()
                for _ in range(turns):
                    turn = await session.exchange(prompt)
                    if turn.latency_ms is None or not peer.poll():
                        sys.exit("a turn got no latency, so there is no result. Is the machine busy?")
                    errors.append(turn.latency_ms - 1000 * peer.recv())
            finally:
                await session.close()
    finally:
        await adapter.close()
    return errors


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("transport", choices=TRANSPORTS)
    parser.add_argument("--loss", type=float, default=0.0, help="the share of the peer's packets to drop")
    parser.add_argument("--calls", type=int, default=9)
    parser.add_argument("--turns", type=int, default=5, help="in each call")
    options = parser.parse_args()
    if options.loss and options.transport not in ("webrtc", "sip"):
        parser.error("--loss does not apply to a carrier: a WebSocket loses no packets")
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    peer = context.Process(target=be_the_peer, args=(options.transport, options.loss, theirs), daemon=True)
    peer.start()
    theirs.close()
    try:
        errors = np.array(asyncio.run(errors_ms(ours, options.calls, options.turns)))
    finally:
        peer.terminate()
    p50, p95, worst = np.percentile(np.abs(errors), [50, 95, 100])
    limit_ms = TRANSPORTS[options.transport][1]
    print(
        f"{options.transport}, {options.loss:.0%} loss, {len(errors)} turns: absolute error p50 {p50:.1f} ms, "
        f"p95 {p95:.1f} ms (limit {limit_ms}), max {worst:.1f} ms; mean signed error {errors.mean():+.1f} ms"
    )
    return int(p95 > limit_ms)


if __name__ == "__main__":
    sys.exit(main())
