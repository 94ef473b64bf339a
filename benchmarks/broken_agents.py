"""Runs agents that ignore the caller against every dimension and four own cases. It exits 1 if any run passes.

Each dimension and each case is also scored as if it had been the whole run.
"""

import argparse
import tempfile
from pathlib import Path

from tests.support.broken_agents import AGENTS, OWN_CASES, broken_agents, passing_alone, run_broken


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("link", choices=["chat", "memory"])
    parser.add_argument("--agents", type=Path, default=AGENTS, help="a JSON file of agents")
    parser.add_argument("--agent", action="append", help="default: all")
    parser.add_argument("--keep", type=Path, help="keep the runs in this folder")
    arguments = parser.parse_args()
    spoken, agents, codes = arguments.link == "memory", broken_agents(arguments.agents), []
    with tempfile.TemporaryDirectory() as scratch:
        cases = Path(scratch) / "cases.csv"
        cases.write_text(OWN_CASES)
        for name in arguments.agent or agents:
            out = (arguments.keep or Path(scratch)) / name
            built_in = run_broken(agents[name], out / "built-in", spoken=spoken, concurrency=4)
            own = run_broken(agents[name], out / "own", spoken=spoken, probes=[cases])
            codes += [built_in.exit_code, own.exit_code]
            passed = [set_id for card in (built_in, own) for set_id, each in card.sets.items() if each.passed]
            alone = passing_alone(out / "built-in", lambda each: each.dimension)
            alone += passing_alone(out / "own", lambda each: each.id)
            print(f"{name}: exits {codes[-2:]}; sets passed {passed}; would pass alone {alone}", flush=True)
    return int(0 in codes)


if __name__ == "__main__":
    raise SystemExit(main())
