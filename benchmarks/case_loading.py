"""Time and peak memory of loading and planning cases, by their number. Run: python -m benchmarks.case_loading [N...]

Ten times the cases should cost about ten times as much.
"""

import csv
import json
import sys
import tempfile
import time
import tracemalloc
from functools import partial
from pathlib import Path
from types import SimpleNamespace

from openpyxl import Workbook

from voicerig.loading.probes import load_probes
from voicerig.model.options import RunOptions
from voicerig.model.target import Target
from voicerig.plan.plan import make_plan

SIZES = (50, 500, 5_000)
TARGET = Target(url="chat+http://127.0.0.1:7860/v1", caller={"name": "Ana Silva"})
TEXT_AGENT = SimpleNamespace(channel="text", capabilities=frozenset())


def turns(case):
    return [(f"I am {{name}}. Where is order {case}?", "shipped"), ("When will it come?", f"day {case}")]


def rows(size):
    yield "case", "say", "expect"
    yield from ((f"case {case}", *turn) for case in range(size) for turn in turns(case))


def write_csv(path, size):
    with path.open("w", newline="") as file:
        csv.writer(file).writerows(rows(size))


def write_xlsx(path, size):
    book = Workbook()
    for row in rows(size):
        book.active.append(row)
    book.save(path)


def write_yaml(path, size):
    with path.open("w") as file:
        for case in range(size):
            steps = [{"say": say, "expect": expect} for say, expect in turns(case)]
            print("-", json.dumps({"id": f"case {case}", "steps": steps}), file=file)


def cost(work):
    """The best of three times, and the peak of a further pass, since tracing slows it."""
    seconds = []
    for _ in range(3):
        start = time.process_time()
        work()
        seconds.append(time.process_time() - start)
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(seconds), peak


def report(what, sizes, costs):
    for size, (seconds, peak), before in zip(sizes, costs, [None, *costs], strict=False):
        ratios = f"{seconds / before[0]:.1f} | {peak / before[1]:.1f}" if before else " | "
        print(f"| {what} | {size:,} | {seconds:.3f} | {peak / 1e6:.1f} | {ratios} |", flush=True)


def main(sizes):
    print("| Work | Cases | CPU s | Peak MB | Time, to the row above | Memory, to the row above |\n" + "|---" * 6 + "|")
    with tempfile.TemporaryDirectory() as folder:
        for suffix, write in (("xlsx", write_xlsx), ("yaml", write_yaml), ("csv", write_csv)):
            paths = [Path(folder) / f"{size}.{suffix}" for size in sizes]
            for path, size in zip(paths, sizes, strict=True):
                write(path, size)
            report(f"load {suffix}", sizes, [cost(partial(load_probes, path)) for path in paths])
        plans = (
            partial(make_plan, load_probes(path), TARGET, TEXT_AGENT, RunOptions(probes=(path,))) for path in paths
        )
        report("plan", sizes, [cost(plan) for plan in plans])


if __name__ == "__main__":
    main([int(size) for size in sys.argv[1:]] or SIZES)
