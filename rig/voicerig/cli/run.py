from pathlib import Path
from typing import Annotated

import typer

from voicerig.cli.console import tell
from voicerig.cli.options import JsonFlag, LineOption, ModelOption, PolicyOption, TargetArgument, VoiceOption


def run(
    target: TargetArgument,
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new folder for the run.")],
    probes: Annotated[
        list[Path] | None, typer.Option(metavar="PATH", help="Probe files or folders, in place of the built-in sets.")
    ] = None,
    dimension: Annotated[list[str] | None, typer.Option(metavar="ID", help="Run this dimension.")] = None,
    sets: Annotated[list[str] | None, typer.Option("--set", metavar="ID", help="Run this set.")] = None,
    repeats: Annotated[int, typer.Option(metavar="K", min=1, max=1000, help="Run each set K times.")] = 1,
    seed: Annotated[int, typer.Option(metavar="N", min=0, help="Seeds the line and the order of repeats.")] = 0,
    line: LineOption = "pstn",
    voice: VoiceOption = None,
    concurrency: Annotated[int, typer.Option(metavar="N", min=1, max=1000, help="Conversations at once.")] = 1,
    model: ModelOption = None,
    policy: PolicyOption = None,
    wording: Annotated[list[Path] | None, typer.Option(metavar="FILE", help="More wording for the reader.")] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Place only the calls that DIR still lacks.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Call an agent with the probes, and score it.

    Exits 0 if it passed, 1 if it failed, 2 on bad input, and 3 if a set was invalid or nothing was measured.
    """
    from voicerig.cli.showing import live_progress, show_scorecard
    from voicerig.model.options import RunOptions
    from voicerig.run.job import run_probes

    options = RunOptions(
        probes=tuple(probes or ()),
        dimensions=tuple(dimension or ()),
        sets=tuple(sets or ()),
        repeats=repeats,
        seed=seed,
        line=line,
        voice=voice,
        concurrency=concurrency,
        model=model,
        policy=policy,
        wording=tuple(wording or ()),
        resume=resume,
    )
    try:
        with live_progress() as progress:
            scorecard = run_probes(target, out, options, progress=progress)
    except KeyboardInterrupt:
        tell("Stopped, and every call is hung up. The same command with --resume places the rest.")
        raise
    show_scorecard(scorecard, out, as_json=as_json)
    raise typer.Exit(scorecard.exit_code)
