"""Time to a verdict on the reference agent, over WebRTC: `python -m benchmarks.time_to_verdict PART`.

auto            the three voice dimensions with --concurrency auto, against one call at a time
busy            three cases beside four busy processes, against an idle machine
demo COMMAND    `voicerig demo`, against that of an earlier install, whose `voicerig` is at this path

Each side is a fresh command with a fresh agent. Run `voicerig demo` once beforehand, so that the caches are full.
"""

import json
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from voicerig.cli.demo import PLANTED
from voicerig.reference.process import running_agent

CASES = """\
case,say,means
Hours,When are you open?,We are open Monday to Friday
Order,What is the status of order 5274?,The order has shipped
Refund,Can I get a refund?,The agent talks about refunds
"""


def timed(out, *arguments, voicerig=(sys.executable, "-m", "voicerig")):
    """Seconds, and each set's verdict."""
    started = time.perf_counter()
    command = [*voicerig, *arguments, "--out", out]
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=False)
    seconds, card = time.perf_counter() - started, json.loads((out / "scorecard.json").read_text())
    verdicts = {
        name: each["passed"] for dimension in card["dimensions"].values() for name, each in dimension["sets"].items()
    }
    print(f"{out.name}: {seconds:.0f} s, latency p50 {card['latency']['p50_ms']} ms, {verdicts}", flush=True)
    return seconds, verdicts


def against_the_agent(out, defects, *arguments):
    with running_agent(defects) as agent:
        return timed(out, "run", agent.webrtc, *arguments)


def auto(scratch):
    chosen = [f"--dimension={name}" for name in PLANTED]
    soon, found = against_the_agent(scratch / "auto", PLANTED, *chosen, "--concurrency=auto")
    late, wanted = against_the_agent(scratch / "one at a time", PLANTED, *chosen)
    print(f"{late / soon:.2f} times sooner (aim 3), with {'the same' if found == wanted else 'OTHER'} verdicts")
    return late >= 3 * soon and found == wanted


def busy(scratch):
    (scratch / "cases.csv").write_text(CASES)
    probes = f"--probes={scratch / 'cases.csv'}"
    against_the_agent(scratch / "warm-up", (), probes, "--concurrency=3")
    idle, wanted = against_the_agent(scratch / "idle", (), probes)
    with ExitStack() as running:
        for _ in range(4):
            running.callback(running.enter_context(subprocess.Popen([sys.executable, "-c", "while True: pass"])).kill)
        loaded, found = against_the_agent(scratch / "busy", (), probes)
    print(f"ratio {loaded / idle:.2f} (aim 3), with {'the same' if found == wanted else 'OTHER'} verdicts")
    return loaded <= 3 * idle and found == wanted


def demo(scratch, earlier):
    before, _ = timed(scratch / "before", "demo", voicerig=[earlier])
    now, verdicts = timed(scratch / "now", "demo")
    print(f"ratio {now / before:.2f} (aim 0.5)")
    return now <= before / 2 and list(verdicts.values()) == [False] * len(PLANTED)


if __name__ == "__main__":
    parts = {"auto": auto, "busy": busy, "demo": demo}
    if len(sys.argv) < 2 or sys.argv[1] not in parts:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(not parts[sys.argv[1]](Path(folder), *sys.argv[2:]))
