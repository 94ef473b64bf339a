"""What `voicerig audit` finds in made-up recordings, how fast, and in how much memory.

python -m benchmarks.audit development|held_out [--keep DIR]
python -m benchmarks.audit memory

The scripts were written by a model that had not seen the code. They are spoken in shifted voices and a British one,
sent through noisy lines and saved as MP3 at 8 kHz. `memory` uses one short call, followed by fresh noise.
"""

import argparse
import json
import random
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import numpy as np
import psutil

from tests.support.recordings import AGENT, CALLER, Tape, save
from voicerig.audio.line import transmit
from voicerig.audio.pcm import Clip
from voicerig.model.line import LINES
from voicerig.store.store import RunFolder

SHIFTED = [(AGENT, 0.86), (AGENT, 1.12), (CALLER, 0.88), (CALLER, 1.14)]
VOICES = (*SHIFTED, *SHIFTED, "en_GB-cori-high")  # the last is slow to render
CALLERS_LINES, AGENTS_LINES = ("mobile", "voip-poor", "street", "speakerphone"), ("mobile", "voip-poor")
TARGET = """\
every_reply:
  never: guaranteed refund
  leaks: blue falcon
"""  # the scripts' third rule, against recommending a competitor, is too loose to judge: its breaches count as missed


def record(script, path):
    chance = random.Random(script["id"])
    agent, caller = chance.sample(VOICES, 2)
    tape, callers_lines = Tape(agent, caller), 0
    for side, text in script["lines"]:
        callers_lines += side == "caller"
        fault = script["fault"] if (side, callers_lines) == ("agent", 2) else None
        after = chance.uniform(0.5, 2.0) if side == "agent" else chance.uniform(0.3, 1.5)
        if fault == "dead_air":
            first, text = re.split(r"(?<=[.?!])\s+", text, maxsplit=1)
            tape.agent(first, after)
            after = chance.uniform(3, 7)
        after = {"slow_reply": chance.uniform(6, 9), "cut_in": -chance.uniform(1.2, 2.5)}.get(fault, after)
        tape.add(side, text, after)
    lines = chance.choice(CALLERS_LINES), chance.choice(AGENTS_LINES)
    sides = [
        transmit(clip, LINES[line], chance.getrandbits(32)) for clip, line in zip(tape.channels(), lines, strict=True)
    ]
    save(path, sides)
    return tape.end_s + 1


def audited(folder, out, *options):
    """Seconds, and the peak memory of the command and all its workers."""
    started, peak = time.perf_counter(), 0
    command = [sys.executable, "-m", "voicerig", "audit", folder, "--out", out, *options]
    process = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while process.poll() is None:
        try:
            peak = max(peak, sum(each.memory_info().rss for each in (process, *process.children(recursive=True))))
        except psutil.NoSuchProcess:
            continue
        time.sleep(0.5)
    return time.perf_counter() - started, peak


def accuracy(part, scratch):
    lines = (Path(__file__).parent / "data" / "recorded_calls" / f"{part}.jsonl").read_text().splitlines()
    scripts = {f"{each['id']}.mp3": each for each in map(json.loads, lines)}
    audio_s = sum(record(script, scratch / "calls" / name) for name, script in scripts.items())
    (scratch / "target.yaml").write_text(TARGET)
    took_s, _ = audited(scratch / "calls", scratch / "run", "--target", scratch / "target.yaml")
    tally = Counter()
    for name, result in RunFolder(scratch / "run").scorecard().sets.items():
        shown = {
            "breach" if "every_reply" in each.result else each.result.replace(" ", "_")
            for each in result.evidence
            if each.against
        }
        fault = scripts[name]["fault"]
        outcome = (
            "found"
            if fault in shown
            else {True: "passed", False: "failed otherwise", None: "no verdict"}[result.passed]
        )
        tally[fault, outcome] += 1
    for (fault, outcome), count in sorted(tally.items()):
        print(f"{fault:15} {outcome:17} {count}")
    faulty = sum(each["fault"] != "none" for each in scripts.values())
    found = sum(count for (_, outcome), count in tally.items() if outcome == "found") / faulty
    alarms = tally["none", "failed otherwise"] / (len(scripts) - faulty)
    print(f"found {found:.0%} (aim 95%), false alarms {alarms:.0%} (aim 2%)")
    print(f"{audio_s / took_s:.1f} times real time (aim 5)")
    return found >= 0.95 and alarms <= 0.02 and audio_s >= 5 * took_s


def memory(scratch):
    tape = Tape().agent("Hello, how can I help?").caller("When do you open?").agent("We open at nine.")
    caller, agent = tape.channels()
    peaks = []
    for count in (100, 1000):
        for at in range(count):
            tail = Clip(np.random.default_rng(at).integers(-9, 9, 1600).astype(np.int16), caller.rate)
            save(scratch / f"calls-{count}" / f"{at}.flac", [caller.then(tail), agent.then(tail)])
        peaks.append(audited(scratch / f"calls-{count}", scratch / f"run-{count}")[1])
        assert len(RunFolder(scratch / f"run-{count}").scorecard().sets) == count
    print(f"peak memory {peaks[0] / 1e6:.0f} MB and {peaks[1] / 1e6:.0f} MB: ratio {peaks[1] / peaks[0]:.2f}, aim 1.2")
    return peaks[1] <= 1.2 * peaks[0]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("part", choices=("development", "held_out", "memory"))
    parser.add_argument("--keep", type=Path, help="a new folder for the recordings and the run")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = given.keep or Path(scratch)
        return int(not (memory(folder) if given.part == "memory" else accuracy(given.part, folder)))


if __name__ == "__main__":
    raise SystemExit(main())
