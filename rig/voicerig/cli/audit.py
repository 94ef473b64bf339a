from pathlib import Path
from typing import Annotated, Literal

import typer

from voicerig.cli.shared.console import tell
from voicerig.cli.shared.options import DeviceOption, JsonFlag, ModelOption, PolicyOption, WordingOption


def audit(
    recordings: Annotated[
        list[Path], typer.Argument(metavar="FILE_OR_FOLDER...", help="Two-channel WAV, MP3, FLAC or M4A files.")
    ],
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new folder for the run.")],
    target: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A target file, for its languages, every_reply and secrets.")
    ] = None,
    agent_channel: Annotated[Literal["left", "right"], typer.Option(help="Where the agent is.")] = "right",
    to_cases: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="Write regression cases: of the failed calls, and of files named one by one."
        ),
    ] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Do only the files that the run in --out lacks.")] = False,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Transcribe on this Dask scheduler's workers.")
    ] = None,
    model: ModelOption = None,
    device: DeviceOption = "cpu",
    policy: PolicyOption = None,
    wording: WordingOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Find failures in recordings of real calls.

    Exits 0 if every call passed, 1 if one failed, 2 on bad input, and 3 if a recording could not be judged.
    """
    from voicerig.cli.shared.showing import live_progress, show_scorecard
    from voicerig.run.audit import audit_recordings

    try:
        with live_progress() as progress:
            scorecard = audit_recordings(
                recordings,
                out,
                target=target,
                agent_channel=agent_channel,
                to_cases=to_cases,
                resume=resume,
                policy=policy,
                wording=wording or (),
                model=model,
                device=device,
                cluster=cluster,
                progress=progress,
            )
    except KeyboardInterrupt:
        tell("Stopped. The same command with --resume does the rest.")
        raise
    if to_cases and to_cases.exists():
        tell(f"Wrote {to_cases}. Replay it with: voicerig run TARGET --probes {to_cases} --line clean --out DIR")
    show_scorecard(scorecard, out, as_json=as_json)
    raise typer.Exit(scorecard.exit_code)
