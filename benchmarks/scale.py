"""How the commands grow with the size of a run, and how soon they start. Run: python -m benchmarks.scale --help

Each command is a child process, with its bytecode already compiled, as it is after an install.
This process imports nothing heavy, because a child's peak memory is never reported as less than its parent's.
"""

import argparse
import csv
import json
import multiprocessing
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from tests.support.chat_server import chat_server

VOICERIG = Path(sys.executable).with_name("voicerig")
TURNS_A_CALL = 5
FAILS_ONE_IN = 10
WARM_UP_CASES = 10


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def cost(scratch, *command, exits=0):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    environment["PYTHONPYCACHEPREFIX"] = str(scratch / "bytecode")
    with (scratch / "output").open("w") as output:
        start = time.perf_counter()
        child = subprocess.Popen(command, env=environment, stdout=output, stderr=output)
        try:
            _, status, usage = os.wait4(child.pid, 0)
        except KeyboardInterrupt:
            child.kill()
            raise
        seconds = time.perf_counter() - start
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode != exits:
        raise SystemExit(f"{command} exited {child.returncode}:\n{(scratch / 'output').read_text()[-2000:]}")
    return Cost(seconds, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024))


def show(what, base, measured, unit, target):
    ratio = measured / base
    verdict = "met" if ratio <= target else "MISSED"
    print(f"{what}: {measured:.4g} {unit} against {base:.4g} {unit}, {ratio:.2f} times; at most {target}: {verdict}")


def store_voice_run(path, turns):
    """Own cases of five turns, no two alike. One case in ten fails."""
    from datetime import UTC, datetime

    import numpy as np
    import soundfile

    from voicerig.model.expectation import Expectation, PhraseCheck
    from voicerig.model.line import LINES
    from voicerig.model.plan import Plan, PlannedCase, PlannedSet, PlannedStep
    from voicerig.model.policy import Policy
    from voicerig.model.reading import Cue, Reading, Transcript
    from voicerig.model.record import Conversation, Manifest, Rendering, Sound, Span, Turn, Utterance
    from voicerig.model.target import Target
    from voicerig.store.store import CAPTURES, CONVERSATIONS, RunFolder

    def step(case, at):
        text = f"Could you tell me where parcel {at} of order {case} has got to?"
        return PlannedStep(text=text, wording=text, verbatim=True, expect=Expectation(says=(f"depot {case}-{at}",)))

    def turn(planned, at, audio, fails):
        start, phrase = 8.0 * at, planned.expect.says[0]
        text = f"Thank you for waiting. That parcel left {'us' if fails else phrase} this morning, and is on its way."
        reply = Utterance(
            sounds=(Sound(start_s=start + 3.8, end_s=start + 5), Sound(start_s=start + 5.3, end_s=start + 7.5)),
            transcript=Transcript(text=text, language="en", confidence=0.93),
            reading=Reading(outcome="served", cues=(Cue(label="served", quote="is on its way"),)),
        )
        return Turn(
            said=planned.text,
            rendering=Rendering(voice="default", speed=1, audio=audio, read_back=planned.text),
            speech=Span(start_s=start, end_s=start + 3),
            reply=reply,
            latency_ms=800,
            phrases=(PhraseCheck(phrase=phrase, found="absent" if fails else "stated", quote="" if fails else phrase),),
        )

    sets = tuple(
        PlannedSet(
            id=f"case-{case}",
            dimension="cases",
            cases=(PlannedCase(id="call", steps=tuple(step(case, at) for at in range(TURNS_A_CALL))),),
        )
        for case in range(turns // TURNS_A_CALL)
    )
    plan = Plan(channel="voice", line=LINES["pstn"], seed=0, repeats=1, sets=sets)
    target = Target(url="webrtc+http://agent.example/api/offer")
    folder = RunFolder(path)
    folder.start(Manifest(rules=2, voicerig="0", started=datetime.now(UTC), target=target, plan=plan, policy=Policy()))
    wav = path.with_suffix(".wav")
    soundfile.write(wav, np.random.default_rng(0).integers(-3000, 3000, (8000, 2), dtype=np.int16), 16_000)
    audio = folder.keep_audio(wav.read_bytes())
    for number, call in enumerate(plan.calls()):
        said = tuple(turn(each, at, audio, number % FAILS_ONE_IN == 0) for at, each in enumerate(call.case.steps))
        held = Conversation(id=call.id, turns=said, audio=audio, seconds=8 * TURNS_A_CALL, reached_agent=True)
        folder.append(CAPTURES, held)
        folder.append(CONVERSATIONS, held)


def stored(scratch, small, large):
    costs = []
    for at, turns in enumerate((WARM_UP_CASES * TURNS_A_CALL, small, large)):
        run = scratch / f"run-{at}"
        builder = multiprocessing.Process(target=store_voice_run, args=(run, turns))
        builder.start()
        builder.join()
        exits = {"score": 1, "verify": 0, "report": 0}
        costs.append({name: cost(scratch, VOICERIG, name, run, exits=code) for name, code in exits.items()})
    for name, base in costs[1].items():
        what = f"{name}, {large:,} turns against {small:,}"
        show(f"{what}, time", base.seconds, costs[2][name].seconds, "s", 11)
        show(f"{what}, peak memory", base.megabytes, costs[2][name].megabytes, "MB", 2)


def run(scratch, small, large, turns):
    """Own cases, no two alike. Most of the time goes on reading the replies."""
    peaks = []
    with chat_server(lambda request: "Your order has shipped, and it will come on Monday.") as server:
        target = scratch / "target.yaml"
        target.write_text(json.dumps({"format": 1, "url": server.url}))
        for at, size in enumerate((WARM_UP_CASES, small, large)):
            cases = scratch / f"cases-{at}.csv"
            with cases.open("w", newline="") as file:
                table = csv.writer(file)
                table.writerow(("case", "say", "expect"))
                for case in range(size):
                    said = (f"Where is parcel {turn} of order {case}?" for turn in range(turns))
                    table.writerows((f"case {case}", each, "shipped") for each in said)
            options = ("--probes", cases, "--out", scratch / f"run-{at}", "--max-calls", str(size))
            peaks.append(cost(scratch, VOICERIG, "run", target, *options, "--concurrency", "4").megabytes)
            server.requests.clear()
    show(f"run, {large:,} {turns}-turn conversations against {small:,}, peak memory", peaks[1], peaks[2], "MB", 1.2)


def start(scratch, rounds):
    commands = ((sys.executable, "-c", "import typer, pydantic"), (VOICERIG, "--help"))
    _, *times = ([cost(scratch, *command).seconds for command in commands] for _ in range(rounds + 1))
    base, measured = map(statistics.median, zip(*times, strict=True))
    show(f"--help against importing typer and pydantic, median of {rounds}", base, measured, "s", 2)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    for work, about, sizes in (
        (stored, "score, verify and report, by turns", {"small": 1_000, "large": 10_000}),
        (run, "the memory of a run, by conversations", {"small": 200, "large": 2_000, "turns": 1}),
        (start, "the time of --help", {"rounds": 15}),
    ):
        command = commands.add_parser(work.__name__, help=about)
        command.set_defaults(work=work)
        for name, default in sizes.items():
            command.add_argument(f"--{name}", type=int, default=default)
    arguments = vars(parser.parse_args())
    with tempfile.TemporaryDirectory() as scratch:
        arguments.pop("work")(Path(scratch), **arguments)


if __name__ == "__main__":
    main()
