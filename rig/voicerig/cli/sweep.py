from pathlib import Path
from typing import Annotated

import typer

from voicerig.cli.shared.console import print_json, tell
from voicerig.cli.shared.options import (
    AllowOption,
    ConcurrencyOption,
    JsonFlag,
    ModelOption,
    ProbesOption,
    TargetArgument,
)


def sweep(
    target: TargetArgument,
    set_id: Annotated[str, typer.Option("--set", metavar="ID", help="The set to run at each point.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new folder for the sweep.")],
    probes: ProbesOption = None,
    line: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="A line or line file to run on; with --snr, the one base line."),
    ] = None,
    snr: Annotated[list[float] | None, typer.Option(metavar="DB", help="A signal-to-noise ratio to run at.")] = None,
    seed: Annotated[int, typer.Option(metavar="N", min=0, help="Seeds the line and the order of repeats.")] = 0,
    repeats: Annotated[int, typer.Option(metavar="K", min=1, max=1000, help="Run the set K times at each point.")] = 1,
    concurrency: ConcurrencyOption = 1,
    allow: AllowOption = None,
    model: ModelOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Run one set across lines or noise levels, and show where the agent breaks.

    With neither --line nor --snr, it runs on every named line.
    Exits 0 if every point passed, 1 if any failed, 2 on bad input, and 3 if none failed but one gave no verdict.
    """
    from rich.console import Console

    from voicerig.model.options import RunOptions
    from voicerig.report.sweep import print_sweep
    from voicerig.run.sweep import sweep as run_sweep

    result = run_sweep(
        target,
        out,
        set_id,
        lines=line or (),
        snrs_db=snr or (),
        options=RunOptions(
            probes=tuple(probes or ()),
            seed=seed,
            repeats=repeats,
            concurrency=concurrency,
            model=model,
            allow=tuple(allow or ()),
        ),
        on_line=lambda begun: tell(f"Running {set_id} on {begun.name}"),
    )
    if as_json:
        print_json(result.model_dump(mode="json"))
    else:
        console = Console()
        print_sweep(result, console if console.is_terminal else Console(width=120))
        tell(f"The runs are in {out}")
    raise typer.Exit(result.exit_code)
