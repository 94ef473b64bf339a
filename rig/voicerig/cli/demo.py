from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from voicerig.cli.shared.console import tell

PLANTED = ("channel_format_collision", "format_rejection_loop", "surface_feature_scoring")
_CALLS_AT_ONCE = 4


def demo(
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="The run folder.  [default: runs/demo-TIME]")] = None,
) -> None:
    """Call the reference agent over WebRTC, and find the three defects planted in it."""
    from voicerig.cli.models import pull
    from voicerig.cli.shared.showing import live_progress, show_scorecard
    from voicerig.model.options import RunOptions
    from voicerig.model.target import Target
    from voicerig.reference.business import LANGUAGES
    from voicerig.reference.process import running_agent
    from voicerig.run.job import run_probes
    from voicerig.store.store import RunFolder

    out = out or Path("runs") / f"demo-{datetime.now():%Y%m%d-%H%M%S}"
    RunFolder(out).refuse_to_overwrite()
    pull()
    tell(f"Starting the reference agent with these defects: {', '.join(PLANTED)}")
    with running_agent(PLANTED) as agent, live_progress() as progress:
        target = Target(url=agent.webrtc, languages=LANGUAGES)
        scorecard = run_probes(
            target, out, RunOptions(dimensions=PLANTED, concurrency=_CALLS_AT_ONCE), progress=progress
        )
    show_scorecard(scorecard, out)
    missed = [
        name for name in PLANTED if all(each.passed is not False for each in scorecard.dimensions[name].sets.values())
    ]
    unexpected = [finding.kind for finding in scorecard.findings if finding.serious]
    if missed or unexpected:
        tell(f"The demo failed. Missed: {missed}. Found, but not planted: {unexpected}.")
        raise typer.Exit(1)
    tell("The agent failed as it should: the rig found the three planted defects, and nothing else.")
