"""Many calls at once: `python -m benchmarks.concurrent_calls LINK [--calls N] [--seconds S] [--overload]`.

The rig's own sessions call an echo in another process, through the default line, and speak for 3 s in every 4 or 5.
They are shared between as many processes as a run would take, or `--processes N`.
- Captured is the sound on the agent's side of the recordings, against all the sound that the calls were meant to send.
- Pacing error is how long after its deadline each frame was handed to the link, while all the calls were up.

`--overload` calls a peer that answers in 400 ms, over Media Streams. After one turn in peace, the rig's loop is
blocked again and again, for 0.1 to 1.5 s. Exits 1 when the target is missed.
"""

import argparse
import asyncio
import gc
import itertools
import math
import random
import sys
import time
from array import array
from concurrent.futures import ProcessPoolExecutor
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from multiprocessing import get_context

import numpy as np

from benchmarks import call_peers
from tests.support.peers import speech
from tests.support.stream_peer import REPLY_DELAY_S
from voicerig.audio.codecs import Encoder
from voicerig.audio.line import LiveLine, transmit
from voicerig.audio.pcm import FRAME_S, Clip, to_floats, to_samples
from voicerig.audio.turn_end import first_speech_s
from voicerig.connections.adapter import Adapter, Prompt
from voicerig.connections.choose import adapter_for
from voicerig.connections.voice.link import Clock
from voicerig.connections.voice.media import STARVED_S
from voicerig.errors import HopError
from voicerig.model.line import DEFAULT_LINE, LINES
from voicerig.model.record import Span, Turn
from voicerig.model.target import Target, Timing
from voicerig.run.cluster.local import processes_for

TARGET_CALLS = {"sip": 100, "twilio": 200, "webrtc": 30}
LEAST_CAPTURED = 0.999
MOST_LATE_MS = 10
RATE = 16000
AMPLITUDE = 0.03
RAMP_S = 5.0
TURN_S = 4.4
STALLS_S = (1.0, 0.1, 0.25, 1.5, 0.5)
LINE = LINES[DEFAULT_LINE]
TIMING = Timing(greeting_s=0.4, reply_s=3, end_of_turn_s=0.6, short_reply_s=0)


def talk(seconds: float) -> Clip:
    """Speech, so that the rig listens to it, over a faint warble whose steady level shows any hole."""
    count = round(seconds * RATE)
    hz = 2600 + 300 * np.sin(2 * np.pi * 7 * np.arange(count) / RATE)
    words = to_floats(speech("We are open from nine in the morning until five.").resampled(RATE).samples)
    return Clip(to_samples(np.resize(words, count) + AMPLITUDE * np.sin(2 * np.pi * np.cumsum(hz) / RATE)), RATE)


def sound_s(clip: Clip) -> float:
    """How long the clip holds at least half of the warble's power, to the sample."""
    window = clip.rate // 250
    energy = np.cumsum(to_floats(clip.samples) ** 2, dtype=np.float64)
    return np.count_nonzero(energy[window:] - energy[:-window] > window * AMPLITUDE**2 / 4) / clip.rate


def prompt_of(question_s: float, *then: Clip) -> Prompt:
    margin = Clip.silence(0.1, RATE)
    audio = transmit(margin.then(talk(question_s), *then, margin), LINE, 0)
    voiced = Span(start_s=0.1, end_s=0.1 + question_s - FRAME_S)
    return Prompt("talk", audio=audio, voiced=voiced, interrupt_after_s=1)  # so that it does not give way to its echo


@dataclass
class Call:
    """Also stands between the session and its clock, to note how late each frame is."""

    clock: Clock
    due_s: array = field(default_factory=lambda: array("d"))
    woke_s: array = field(default_factory=lambda: array("d"))
    turns: list[Turn] = field(default_factory=list)
    fault: str | None = None
    heard: Clip | None = None

    def now(self) -> float:
        return self.clock.now()

    async def sleep_until(self, when_s: float) -> None:
        await self.clock.sleep_until(when_s)
        self.due_s.append(when_s)
        self.woke_s.append(time.monotonic())


async def hold(adapter: Adapter, prompt: Prompt, turns: int, after_s: float) -> Call:
    await asyncio.sleep(after_s)
    session = adapter.session()
    call = session._link.clock = Call(session._link.clock)
    try:
        await session.open(line=lambda rate: LiveLine(LINE, rate, 0))
        for _ in range(turns):
            call.turns.append(await session.exchange(prompt))
    except HopError as error:
        call.fault = str(error)
    finally:
        closing = await session.close()
    call.fault = call.fault or (closing.fault and closing.fault.message)
    call.heard = closing.recording and closing.recording[1]
    return call


async def hold_all(url: str, prompt: Prompt, calls: int, turns: int, ramp_s: float, seed: int = 0) -> list[Call]:
    adapter = adapter_for(Target(url=url, timing=TIMING))
    gc.freeze()  # as a run does
    starts = random.Random(seed)  # so that the calls' frames do not fall due in step
    try:
        return await asyncio.gather(*(hold(adapter, prompt, turns, starts.uniform(0, ramp_s)) for _ in range(calls)))
    finally:
        await adapter.close()


def hold_a_share(
    url: str, prompt: Prompt, calls: int, turns: int, ramp_s: float, seed: int
) -> tuple[list[Call], float]:
    """With the CPU seconds that it took."""
    from_s = time.process_time()
    held = asyncio.run(hold_all(url, prompt, calls, turns, ramp_s, seed))
    return [replace(call, clock=None, turns=[]) for call in held], time.process_time() - from_s


def echo(link: str, calls: int) -> AbstractContextManager[str]:
    if link == "sip":
        return call_peers.echo_sip(calls)
    return call_peers.in_a_process(call_peers.echo_webrtc if link == "webrtc" else call_peers.echo_media_streams)


def measure_capacity(link: str, count: int, seconds: float, processes: int | None) -> bool:
    prompt = prompt_of(2, Clip.silence(0.4, RATE), talk(1))  # the echo of the second sound serves as the reply
    ramp_s = min(RAMP_S, count / 10)
    turns = math.ceil((seconds + ramp_s) / TURN_S)
    with echo(link, count) as url:
        processes = processes or processes_for(Target(url=url), count)
        with ProcessPoolExecutor(processes, get_context("spawn")) as pool:
            sizes = [len(range(first, count, processes)) for first in range(processes)]
            shares = [pool.submit(hold_a_share, url, prompt, n, turns, ramp_s, seed) for seed, n in enumerate(sizes)]
    calls = [call for share in shares for call in share.result()[0]]
    used_s = sum(share.result()[1] for share in shares)
    faults = [call.fault for call in calls if call.fault]
    connected = [call for call in calls if call.due_s]
    from_s = max((call.due_s[0] for call in connected), default=0)
    until_s = min((call.due_s[-1] for call in connected if not call.fault), default=math.inf)
    due_s, woke_s = (np.concatenate([[], *(getattr(call, name) for call in calls)]) for name in ("due_s", "woke_s"))
    late_ms = 1000 * (woke_s - due_s)[(due_s >= from_s) & (due_s <= until_s)]
    if not len(late_ms):
        print(f"{link}: the {count} calls were never up together: MISSED. {faults[:1]}")
        return False
    each_s = turns * sound_s(prompt.audio)
    expected_s = count * each_s
    captured = sum(min(sound_s(call.heard), each_s) for call in calls if call.heard) / expected_s
    p50, p99, worst = np.percentile(late_ms, [50, 99, 100])
    met = captured >= LEAST_CAPTURED and p99 < MOST_LATE_MS and not faults
    print(f"{link}: {count} calls (target {TARGET_CALLS[link]}), all up for {min(until_s, due_s.max()) - from_s:.0f} s")
    print(f"processes that held them: {processes}")
    print(f"captured {captured:.2%} of {expected_s:.0f} s of sound (target {LEAST_CAPTURED:.1%})")
    print(f"pacing error p50 {p50:.1f} ms, p99 {p99:.1f} ms (target under {MOST_LATE_MS}), max {worst:.0f} ms")
    print(f"{len(faults)} calls spoiled" + (f", the first because {faults[0]}" if faults else ""))
    print(f"the rig's CPU: {1000 * used_s / (len(due_s) * FRAME_S):.1f} ms a call-second, with set-up")
    print(f"{'met' if met else 'MISSED'} at {count} calls")
    return met


async def starve() -> None:
    for stall_s in itertools.cycle(STALLS_S):
        await asyncio.sleep(1.5)
        until_s = time.monotonic() + stall_s
        while time.monotonic() < until_s:
            pass


async def hold_starved(url: str, prompt: Prompt, calls: int, seconds: float) -> list[Call]:
    starving = asyncio.create_task(starve())
    try:
        return await hold_all(url, prompt, calls, 1, seconds)
    finally:
        starving.cancel()


def measure_overload(count: int, seconds: float) -> bool:
    prompt, true_ms = prompt_of(0.6), 1000 * REPLY_DELAY_S
    slow_ms = true_ms + 1000 * STARVED_S
    reply = Encoder("pcmu", 8000).encode(talk(0.4).resampled(8000).samples)
    with call_peers.in_a_process(call_peers.scripted_media_streams, [reply]) as url:
        calm = asyncio.run(hold_all(url, prompt, 4, 1, 0.2))
        calls = asyncio.run(hold_starved(url, prompt, count, seconds))
    calm_ms = [turn.latency_ms for call in calm if not call.fault for turn in call.turns if turn.latency_ms]
    turns = [call.turns[0] for call in calls if not call.fault]
    timed_ms = [turn.latency_ms for turn in turns if turn.latency_ms is not None]
    untimed = [turn for turn in turns if turn.reply and turn.latency_ms is None]
    seemed_slow = sum(1000 * (first_speech_s(turn.reply) - turn.speech.end_s) > slow_ms for turn in untimed)
    slow, mute = sum(each > slow_ms for each in timed_ms), sum(turn.reply is None for turn in turns)
    invalid = count - len(turns)
    met = len(calm_ms) == len(calm) and invalid + len(untimed) > 0 and not slow and not mute
    print(f"in peace: {len(calm_ms)} of {len(calm)} calls timed, at {calm_ms} ms, for a true {true_ms:.0f} ms")
    print(f"starved: {invalid} of {count} calls invalid")
    print(f"{len(untimed)} kept their reply but got no latency ({seemed_slow} would have seemed slow)")
    print(f"{len(timed_ms)} timed, the worst at {max(timed_ms, default=0)} ms")
    print(f"{slow} reported slow (over {slow_ms:.0f} ms) and {mute} mute (target 0): {'met' if met else 'MISSED'}")
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("link", choices=TARGET_CALLS)
    parser.add_argument("--calls", type=int, help="by default the link's target, or 60 with --overload")
    parser.add_argument("--seconds", type=float, default=12, help="with all calls up, or of overload")
    parser.add_argument("--processes", type=int, help="by default as many as a run would take")
    parser.add_argument("--overload", action="store_true")
    options = parser.parse_args()
    if not options.overload:
        count = options.calls or TARGET_CALLS[options.link]
        return int(not measure_capacity(options.link, count, options.seconds, options.processes))
    if options.link != "twilio":
        parser.error("--overload has a peer only for twilio")
    return int(not measure_overload(options.calls or 60, options.seconds))


if __name__ == "__main__":
    sys.exit(main())
