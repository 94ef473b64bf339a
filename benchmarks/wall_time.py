"""A run's wall time against its calls' own: `python -m benchmarks.wall_time [--turns 200] [--concurrency 4]`.

`run_probes` calls a scripted peer in another process, over Media Streams, with the default model and line. A call has
two short questions. Each reply is real speech at a gain of its own, so that no transcript is remembered. An untimed
call in another process fills the cache of probe audio first, so the timed run still loads its own models.
The waits are shorter than the defaults, which leaves less time to transcribe in. Exits 1 when the target is missed.
"""

import argparse
import multiprocessing
import sys
import tempfile
import time
from pathlib import Path

from benchmarks import call_peers
from tests.support.stream_peer import TIMING
from voicerig import RunOptions, run_probes
from voicerig.audio.codecs import Encoder
from voicerig.audio.pcm import to_floats, to_samples
from voicerig.model.target import Target
from voicerig.speech.tts import Speaker
from voicerig.speech.voices import voices_for
from voicerig.store.store import RunFolder

TARGET = 1.15
TURNS_A_CALL = 2
CASES = """format: 1
cases:
  - id: hours
    steps:
      - say: When do you open?
        expect: open
      - say: Are you open today?
        expect: open
"""
REPLIES = ("We open at nine today.", "We are open until six.", "The shop is open all day.")


def distinct_replies(count: int) -> list[bytes]:
    speaker, encoder = Speaker(), Encoder("pcmu", 8000)
    clips = [speaker.render(text, voices_for("en")[0]).resampled(8000) for text in REPLIES]
    floats = [to_floats(clip.samples) for clip in clips]
    replies = [encoder.encode(to_samples(floats[n % len(floats)] * (1 - n / count / 2))) for n in range(count)]
    assert len(set(replies)) == count
    return replies


def run(url: str, folder: Path, name: str, calls: int, **settings: object) -> None:
    options = RunOptions(probes=(folder / "cases.yaml",), repeats=calls, **settings)
    run_probes(Target(url=url, timing=TIMING), folder / name, options)


def warm_up(url: str, folder: Path) -> None:
    import loky

    run(url, folder, "untimed", 1)
    loky.get_reusable_executor().shutdown()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--turns", type=int, default=200)
    parser.add_argument("--concurrency", type=int, default=4)
    parser.add_argument("--device", default="cpu", choices=["cpu", "cuda"])
    parser.add_argument("--ramp", type=float, default=RunOptions().ramp)
    options = parser.parse_args()
    count = max(options.turns // TURNS_A_CALL, 1)
    replies = distinct_replies((count + 1) * TURNS_A_CALL)
    with (
        tempfile.TemporaryDirectory() as name,
        call_peers.in_a_process(call_peers.scripted_media_streams, replies) as url,
    ):
        folder = Path(name)
        (folder / "cases.yaml").write_text(CASES)
        untimed = multiprocessing.get_context("spawn").Process(target=warm_up, args=(url, folder))
        untimed.start()
        untimed.join()
        if untimed.exitcode:
            sys.exit("the untimed call failed")
        began_s = time.time()
        run(url, folder, "timed", count, concurrency=options.concurrency, device=options.device, ramp=options.ramp)
        ended_s = time.time()
        calls = [call for call, _ in RunFolder(folder / "timed").conversations()]
    heard = sum(bool(turn.reply and turn.reply.text) for call in calls if not call.fault for turn in call.turns)
    spans = [call.in_flight for call in calls if call.in_flight]
    if not spans:
        sys.exit(f"no call had a turn: {calls[0].fault}")
    calls_s = sum(call.seconds or 0 for call in calls)
    ratio = (ended_s - began_s) / (calls_s / options.concurrency)
    met = ratio <= TARGET and heard == count * TURNS_A_CALL
    print(f"{heard} of {count * TURNS_A_CALL} turns transcribed, in {len(calls)} calls of {calls_s:.0f} s in all")
    print(
        f"wall time {ended_s - began_s:.1f} s: {min(span.start_s for span in spans) - began_s:.1f} s before the first "
        f"turn, and {ended_s - max(span.end_s for span in spans):.1f} s after the last"
    )
    print(f"against the calls / {options.concurrency}: {ratio:.2f} (target {TARGET}): {'met' if met else 'MISSED'}")
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
