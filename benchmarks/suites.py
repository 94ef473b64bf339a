"""Runs each suite at the healthy reference agent and at its planted defect, over text or the in-memory voice link.

It exits 1 unless the healthy agent passes and the flawed one fails.
"""

import argparse
import os
import secrets
import tempfile
from functools import partial
from pathlib import Path

from tests.support.reference_server import served
from voicerig import RunOptions, run_probes
from voicerig.model.suites.step_chains import SECRET_VARIABLE
from voicerig.reference.defects import SUITE_DEFECTS
from voicerig.reference.office import Office
from voicerig.reference.peer import ReferencePeer


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("link", choices=["chat", "memory"])
    parser.add_argument("--suite", action="append", choices=SUITE_DEFECTS, help="default: all that the link can carry")
    parser.add_argument("--keep", type=Path, help="keep the runs in this folder")
    arguments = parser.parse_args()
    spoken = arguments.link == "memory"
    os.environ.setdefault(SECRET_VARIABLE, secrets.token_hex(16))
    held = []
    with tempfile.TemporaryDirectory() as scratch:
        for suite in arguments.suite or [name for name in SUITE_DEFECTS if not (spoken and name == "step_chains")]:
            for agent, defects in (("healthy", []), ("flawed", [suite])):
                office = Office(defects)
                changes = {"url": "webrtc+http://127.0.0.1/in-memory"} if spoken else {}
                with served(office, **changes) as target:
                    card = run_probes(
                        target,
                        (arguments.keep or Path(scratch)) / f"{suite}-{agent}",
                        RunOptions(dimensions=(suite,), concurrency=1 if spoken else 4),
                        peer=partial(ReferencePeer, office=office) if spoken else None,
                    )
                held.append(card.exit_code == len(defects))
                scores = {name: each.status if each.score is None else each.score for name, each in card.sets.items()}
                print(f"{suite}, {agent}: exit {card.exit_code} {scores} {card.dimensions[suite].figures}", flush=True)
    return 0 if all(held) else 1


if __name__ == "__main__":
    raise SystemExit(main())
