import json
import shlex
from pathlib import Path
from typing import Annotated

import typer

from voicerig.bundled import bundled
from voicerig.cli.shared.new_file import write_new
from voicerig.cli.shared.options import CallerModelNameOption
from voicerig.errors import InputError

_NEXT = """
Next:
  voicerig agent        # in another terminal: an agent to try it on
  voicerig check {cases}
  voicerig run {target} --probes {cases} --out {run}

Open {report} to hear the calls. Then put your agent's address in {target}, and your cases in {cases}."""
_NEXT_FOR_A_DRAFT = """
A model drafted these, so check every line. Put your agent's address in {target}, and then:
  voicerig run {target} --probes {cases} --out {run}"""


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to write them.")] = Path(),
    prompt: Annotated[
        Path | None, typer.Option("--from", metavar="FILE", help="Draft them from your agent's system prompt.")
    ] = None,
    caller_model: Annotated[
        str | None, typer.Option(metavar="URL", help="The chat model, or its target file, that drafts them.")
    ] = None,
    caller_model_name: CallerModelNameOption = None,
) -> None:
    """Write a starter target, a table of cases, and schemas for an editor. No file is overwritten."""
    from voicerig.loading.schemas import json_schema

    starter = bundled("probes") / "starter"
    files = {name: (starter / name).read_text(encoding="utf-8") for name in ("target.yaml", "cases.csv")}
    if prompt or caller_model:
        files = _drafted(folder, prompt, caller_model, caller_model_name)
    files["target.schema.json"] = json.dumps(json_schema("target"), indent=2) + "\n"
    files["cases.schema.json"] = json.dumps(json_schema("cases"), indent=2) + "\n"
    for name, text in files.items():
        print(f"wrote {folder / name}" if write_new(folder / name, text) else f"kept  {folder / name}, as it was")
    paths = {"cases": "cases.csv", "target": "target.yaml", "run": "runs/first", "report": "runs/first/report.html"}
    print(
        (_NEXT_FOR_A_DRAFT if prompt else _NEXT).format_map(
            {key: shlex.quote(str(folder / name)) for key, name in paths.items()}
        )
    )


def _drafted(folder: Path, prompt: Path | None, model: str | None, name: str | None) -> dict[str, str]:
    from voicerig.connections.text.helper_model import CALLER, load_model
    from voicerig.run.draft import draft

    if not (prompt and model):
        raise InputError("--from and --caller-model go together: the prompt's file, and the model that drafts from it")
    if taken := next((each for each in (folder / "target.yaml", folder / "cases.csv") if each.exists()), None):
        raise InputError(f"{taken}: exists, and is never overwritten; name another folder for the draft")
    drafted = draft(prompt, load_model(CALLER, model, name), "webrtc+http://127.0.0.1:7860/api/offer")
    return {"target.yaml": drafted.target, "cases.csv": drafted.cases}
