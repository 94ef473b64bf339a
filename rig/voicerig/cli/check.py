from pathlib import Path
from typing import Annotated

import typer

from voicerig.cli.console import print_json
from voicerig.cli.options import JsonFlag


def check(
    path: Annotated[Path, typer.Argument(metavar="PATH", help="A probe file, or a folder of them.")],
    as_json: JsonFlag = False,
) -> None:
    """Validate probes. With --json, list what each case says in a voice call."""
    from voicerig.loading.probes import load_probes
    from voicerig.run.plan import plan_set

    sets = [plan_set(probe_set, "voice", {}) for probe_set in load_probes(path)]
    if as_json:
        cases = [
            {"id": case.id, "set": planned.id, "steps": [{"say": step.text} for step in case.steps]}
            for planned in sets
            for case in planned.cases
        ]
        print_json({"cases": cases})
        return
    for planned in sets:
        turns = sum(len(case.steps) for case in planned.cases)
        print(f"ok  {planned.id} ({planned.dimension}): cases {len(planned.cases)}, turns {turns}")
