"""Time for `history` over 90 runs of 500 cases, against `report` on ten of them: `python -m benchmarks.history`.

The runs are copies of one, and hold no audio, which is the case that most favours `report`.
"""

import shutil
import tempfile
import time
from pathlib import Path

from tests.support import records
from voicerig import write_report
from voicerig.cli.history import history
from voicerig.model.expectation import Expectation
from voicerig.model.plan import PlannedCase, PlannedSet, PlannedStep
from voicerig.model.record import Turn
from voicerig.scoring.scorecard import score
from voicerig.store.store import CONVERSATIONS, RunFolder

RUNS, CASES = 90, 500


def store_a_run(folder: RunFolder) -> None:
    sets = {}
    for at in range(CASES):
        step = PlannedStep(text=f"Where is order {at}?", expect=Expectation(never=("refund",)))
        planned = PlannedSet(id=f"order_{at}", dimension="cases", cases=(PlannedCase(id="call", steps=(step, step)),))
        turn = Turn(said=step.text, reply=records.speech(text=f"Order {at} has shipped."), latency_ms=900)
        sets[planned] = [[records.call(turn, turn)]]
    record = records.record(sets)
    folder.start(record.manifest)
    for conversation in record.conversations.values():
        folder.append(CONVERSATIONS, conversation)
    folder.write_scorecard(score(record, record.manifest.policy))


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        store_a_run(first := RunFolder(Path(scratch) / "first"))
        runs = [shutil.copytree(first.path, Path(scratch) / f"night-{at}") for at in range(RUNS)]
        write_report(first.path)  # pays for the imports and the templates
        started = time.perf_counter()
        history(runs, Path(scratch) / "history.html")
        between = time.perf_counter()
        for run in runs[:10]:
            write_report(run)
        ratio = (between - started) / (time.perf_counter() - between)
    print(f"history took {between - started:.1f} s: ratio {ratio:.2f}, aim at most 1")
    return int(ratio > 1)


if __name__ == "__main__":
    raise SystemExit(main())
