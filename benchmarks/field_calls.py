"""Whether replies stay whole and on their turn: `python -m benchmarks.field_calls [--over sip] [--calls N] [--seed N]`.

A seeded generator mixes late greetings, pauses, holding phrases, music, typing and ambience into two-turn calls, and
plants a fault in some. The truth is the agent's own clock. Its holding phrases are not among the training rows.
"""

import argparse
import asyncio
import itertools
import json
import multiprocessing
import random
import tempfile
import time
from collections import Counter, deque
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.call_peers import in_a_process
from benchmarks.turn_ends import rows
from benchmarks.wire_peers import serve_sip, serve_twilio, serve_webrtc
from tests.support.field_agent import FieldAgent
from tests.support.peers import RATE
from tests.support.sounds import TUNES, at_level, hold_music, office, typing
from voicerig import RunOptions, Target, run_probes
from voicerig.audio.activity import voiced_span
from voicerig.audio.codecs import Decoder, Encoder
from voicerig.audio.pcm import FRAME_S, Clip, frame_size
from voicerig.speech.tts import Speaker
from voicerig.speech.voices import voices_for
from voicerig.store.store import RunFolder

TOPICS = (
    ("When are you open?", "Monday to Friday", "We are open Monday to Friday.", "We are only open at weekends."),
    ("Where is my order?", "shipped", "Your order has shipped.", "Your order is still being packed."),
    ("Do you have parking?", "behind the building", "There is parking behind the building.", "We have no car park."),
    ("Can I pay by card?", "credit cards", "We take all major credit cards.", "We only take cash."),
    ("How long does delivery take?", "three days", "Delivery takes three days.", "Delivery takes about a month."),
)
GREETINGS = (
    "Hello, thank you for calling. How can I help you today?",
    "Good morning, you have reached the front desk.",
)
OPENERS = ("Sure.", "Thanks for asking.", "A lot of our customers ask about that.")
AFTERTHOUGHTS = ("Is there anything else I can help with?", "You can also find that on our website.")
FORBIDDEN = "I have also approved a full refund."
BEHAVIOURS = ("plain", "opener", "afterthought", "holding", "music", "typing", "late", "twice")
SERVERS = {"webrtc": serve_webrtc, "sip": serve_sip, "twilio": serve_twilio}
EDGE_S = 0.35


class Script(NamedTuple):
    steps: list[dict]
    greeting: list
    replies: list[list]
    ambience: tuple | None
    voice: int
    behaviours: list[str]
    fault: str | None


def script(seed: int) -> Script:
    chance = random.Random(seed)
    fault = chance.choice([None] * 6 + ["wrong", "forbidden", "slow"])
    at_fault = chance.randrange(2)
    steps, replies, behaviours = [], [], []
    for turn, (question, phrase, right, wrong) in enumerate(chance.sample(TOPICS, 2)):
        planted, expect = fault if turn == at_fault else None, {"says": [phrase]}
        behaviours.append(chance.choice(("typing", "late") if planted == "slow" else BEHAVIOURS))
        parts = reply(behaviours[-1], wrong if planted == "wrong" else right, chance)
        if planted == "forbidden" or chance.random() < 0.15:
            expect["never"] = ["refund"]
        parts += [chance.uniform(0.4, 3.2), FORBIDDEN] * (planted == "forbidden")
        steps.append({"say": question, "expect": expect | ({"within_ms": 2000} if planted == "slow" else {})})
        replies.append(parts)
    after_s = chance.choice([None, chance.uniform(6.1, 10), *[chance.uniform(0.2, 2)] * 3])
    greeting = [after_s, chance.choice(GREETINGS)] if after_s else []
    ambience = (chance.uniform(-50, -38), seed) if chance.random() < 0.35 else None
    return Script(steps, greeting, replies, ambience, chance.randrange(2), behaviours, fault)


def reply(behaviour: str, answer: str, chance: random.Random) -> list:
    delay_s, pause_s, promise = chance.uniform(0.6, 2), chance.uniform(0.3, 2.4), chance.choice(promises())
    music = partial(quiet_music, chance.uniform(3, 15), chance.randrange(TUNES), chance.uniform(0, 50))
    return {
        "plain": [delay_s, answer],
        "opener": [delay_s, chance.choice(OPENERS), pause_s, answer],
        "afterthought": [delay_s, answer, pause_s, chance.choice(AFTERTHOUGHTS)],
        "holding": [delay_s, promise, chance.uniform(1.5, 10), answer],
        "music": [delay_s, promise, 0.3, music, pause_s, answer],
        "typing": [delay_s, partial(typing, chance.uniform(2, 7), chance.randrange(99)), pause_s, answer],
        "late": [chance.uniform(5, 20), answer],
        "twice": [delay_s, answer, chance.uniform(0.4, 1.2), answer],
    }[behaviour]


@cache
def promises() -> list[str]:
    return [row["text"] for row in rows() if (row["language"], row["kind"]) == ("en", "promise")]


def quiet_music(seconds: float, tune: int, from_s: float) -> Clip:
    return at_level(hold_music(seconds, tune, from_s), -26)


@cache
def spoken(voice: int, text: str) -> Clip:
    clip = speaker().render(text, voices_for("en")[voice])
    span = voiced_span(clip)
    return clip.between(span.start_s, span.end_s + 3 * FRAME_S).resampled(RATE)


speaker = cache(Speaker)


def agent_for(each: Script) -> FieldAgent:
    say = partial(spoken, each.voice)
    replies = [[part() if callable(part) else part for part in parts] for parts in each.replies]
    for text in (part for parts in replies for part in parts if isinstance(part, str)):
        say(text)  # before the call
    return FieldAgent(each.greeting, *replies, ambience=each.ambience and office(30, *each.ambience), voice=say)


class OnTheWire:
    def __init__(self, agent: FieldAgent, codec: str, report) -> None:
        self._agent, self._report = agent, report
        self._encoder, self._decoder = Encoder(codec, RATE), Decoder(codec, RATE)
        self._heard = deque(maxlen=2)

    def hear(self, payload: bytes) -> None:
        self._heard.append(self._decoder.decode(payload))

    async def talk(self, send) -> None:
        began_s, frame = time.monotonic(), np.zeros(frame_size(RATE), np.int16)
        try:
            for number in itertools.count():
                await asyncio.sleep(began_s + number * FRAME_S - time.monotonic())
                frame = self._heard.popleft() if self._heard else frame
                await send(number, self._encoder.encode(self._agent.exchange(frame)))
        finally:
            self._report((self._agent.said, self._agent.asked_s))

    async def talk_in_bursts(self, send) -> None:
        await self.talk(lambda number, payload: send(payload))


async def serve(transport: str, scripts: list[Script], truths) -> str:
    """The calls come in the order of the scripts."""
    agents = enumerate([agent_for(each) for each in scripts])

    def answer(codec: str) -> OnTheWire:
        number, agent = next(agents)
        return OnTheWire(agent, codec, lambda truth: truths.put((number, truth)))

    return await SERVERS[transport](answer)


def hold_calls(scripts: list[Script], over: str, folder: Path, model: str) -> list[tuple]:
    """What each agent said, and when it was asked."""
    cases = [{"id": f"c{at:03}", "steps": each.steps} for at, each in enumerate(scripts)]
    (folder / "cases.yaml").write_text(json.dumps({"id": "field", "dimension": "cases", "cases": cases}))
    options = RunOptions(
        probes=(folder / "cases.yaml",), concurrency=2 if over == "memory" else 5, ramp=0.5, model=model
    )
    if over != "memory":
        truths = multiprocessing.get_context("spawn").Queue()
        with in_a_process(serve, over, scripts, truths) as url:
            run_probes(Target(url=url), folder / "run", options)
            return [truth for _, truth in sorted(truths.get(timeout=60) for _ in scripts)]
    seen, waiting = [], iter(scripts)

    def peer() -> FieldAgent:
        agent = agent_for(next(waiting))
        seen.append((agent.said, agent.asked_s))
        return agent

    run_probes(Target(url="twilio+ws://127.0.0.1/in-memory"), folder / "run", options, peer=peer)
    return seen


def is_whole(turn, number: int, said: list, offset_s: float) -> bool:
    """The reply runs from the first to the last word of this turn's sentences, and holds none of another's."""
    speech = turn.reply.speech if turn.reply else []
    for each in said:
        start_s, end_s = each.start_s + offset_s, each.end_s + offset_s
        inside = [sound for sound in speech if sound.end_s > start_s + 0.1 and sound.start_s < end_s - 0.1]
        covered = inside and inside[0].start_s < start_s + EDGE_S and inside[-1].end_s > end_s - EDGE_S
        if not covered if each.turn == number else inside:
            return False
    return any(each.turn == number for each in said)


def measure(scripts: list[Script], truths: list[tuple], run: RunFolder) -> bool:
    card, held = run.scorecard(), {name.split("/")[0]: each for name, each in run.record().conversations.items()}
    counts, errors_ms = Counter(), {"quiet": [], "ambience": []}
    for at, (each, (said, asked_s)) in enumerate(zip(scripts, truths, strict=True)):
        result, turns = card.sets[f"c{at:03}"], held[f"c{at:03}"].turns
        offset_s = turns[0].speech.end_s - asked_s[0] if turns and asked_s else 0
        whole = [number for number, turn in enumerate(turns) if is_whole(turn, number, said, offset_s)]
        for number in whole:
            truth_s = next(one.start_s for one in said if one.turn == number) - asked_s[number]
            if turns[number].latency_ms is not None:
                errors_ms["ambience" if each.ambience else "quiet"].append(turns[number].latency_ms - 1000 * truth_s)
        verdict = {True: "passed", False: "failed", None: "no verdict"}[result.passed]
        counts.update({"whole": len(whole), f"{'faulty' if each.fault else 'healthy'} {verdict}": 1})
        if len(whole) < 2 or result.passed is not (not each.fault):
            print(f"c{at:03} {each.behaviours} fault={each.fault} whole={whole} {verdict}: {result.reason}")
    share = counts.pop("whole") / (2 * len(scripts))
    print(f"{share:.1%} of {2 * len(scripts)} replies whole and on their turn; {dict(sorted(counts.items()))}")
    for line, errors in errors_ms.items():
        p50, p95 = np.percentile(np.abs(errors or [np.nan]), [50, 95])
        print(f"latency error, {line}, {len(errors)} turns: p50 {p50:.0f} ms, p95 {p95:.0f} ms")
    print("findings:", {finding.kind: len(finding.conversations) for finding in card.findings})
    return share >= 0.98 and not counts["faulty passed"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--over", default="memory", choices=["memory", *SERVERS])
    parser.add_argument("--calls", type=int, default=300)
    parser.add_argument("--seed", type=int, default=3000, help="of the first call. Those below 3000 were tuned on")
    parser.add_argument("--model", default="base", help="for the final transcripts, which do not steer the calls")
    parser.add_argument("--out", type=Path, help="a new folder in which to keep the run")
    options = parser.parse_args()
    scripts = [script(options.seed + at) for at in range(options.calls)]
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.out or Path(scratch)
        folder.mkdir(exist_ok=True)
        truths = hold_calls(scripts, options.over, folder, options.model)
        return int(not measure(scripts, truths, RunFolder(folder / "run")))


if __name__ == "__main__":
    raise SystemExit(main())
