import json
import shlex
from pathlib import Path
from typing import Annotated

import typer

from voicerig.bundled import bundled
from voicerig.cli.shared.new_file import write_new

_NEXT = """
Next:
  voicerig agent        # in another terminal: an agent to try it on
  voicerig check {cases}
  voicerig run {target} --probes {cases} --out {run}

Open {report} to hear the calls. Then put your agent's address in {target}, and your cases in {cases}."""


def init(folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to write them.")] = Path()) -> None:
    """Write a starter target, a table of cases, and schemas for an editor. No file is overwritten."""
    from voicerig.loading.schemas import json_schema

    starter = bundled("probes") / "starter"
    files = {name: (starter / name).read_text(encoding="utf-8") for name in ("target.yaml", "cases.csv")}
    files["target.schema.json"] = json.dumps(json_schema("target"), indent=2) + "\n"
    files["cases.schema.json"] = json.dumps(json_schema("cases"), indent=2) + "\n"
    for name, text in files.items():
        print(f"wrote {folder / name}" if write_new(folder / name, text) else f"kept  {folder / name}, as it was")
    paths = {"cases": "cases.csv", "target": "target.yaml", "run": "runs/first", "report": "runs/first/report.html"}
    print(_NEXT.format_map({key: shlex.quote(str(folder / name)) for key, name in paths.items()}))
