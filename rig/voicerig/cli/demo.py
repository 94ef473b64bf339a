from datetime import datetime
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from voicerig.cli.shared.console import tell

PLANTED = ("channel_format_collision", "format_rejection_loop", "surface_feature_scoring")
_SETS = ("cfc_amount", "frl_date", "sfs_language")  # one for each
_CALLS_AT_ONCE = 4


def demo(
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="The run folder.  [default: runs/demo-TIME]")] = None,
) -> None:
    """Call the reference agent over WebRTC, and find the three defects planted in it."""
    from voicerig.cli.models import usual_models
    from voicerig.cli.shared.showing import live_progress, show_scorecard
    from voicerig.model.options import RunOptions
    from voicerig.model.target import Target
    from voicerig.reference.business import LANGUAGES
    from voicerig.reference.process import running_agent
    from voicerig.speech.store import ModelStore
    from voicerig.store.store import RunFolder
    from voicerig.workers.priority import machine_is_busy

    out = out or Path("runs") / f"demo-{datetime.now():%Y%m%d-%H%M%S}"
    RunFolder(out).refuse_to_overwrite()
    for name in usual_models(spare_voices=False):
        ModelStore().path(name)  # here, where its progress shows
    machine_is_busy()
    tell(f"Starting the reference agent with these defects: {', '.join(PLANTED)}")
    with running_agent(PLANTED, meanwhile=_load_the_rig) as agent, live_progress() as progress:
        from voicerig.capture.budget import Budget
        from voicerig.run.job import run_within

        target = Target(url=agent.webrtc, languages=LANGUAGES)
        options = RunOptions(sets=_SETS, concurrency=_CALLS_AT_ONCE)
        scorecard = run_within(Budget(target.limits), target, out, options, progress, None, tell)
    show_scorecard(scorecard, out, verdict=False)
    missed = [
        name for name in PLANTED if all(each.passed is not False for each in scorecard.dimensions[name].sets.values())
    ]
    unexpected = [finding.kind for finding in scorecard.findings if finding.serious]
    if missed or unexpected:
        tell(f"The demo failed. Missed: {missed}. Found, but not planted: {unexpected}.")
        raise typer.Exit(1)
    print("The agent failed as it should: the rig found the three planted defects, and nothing else.")


def _load_the_rig() -> None:
    from voicerig.reading.reader import Reader

    import_module("voicerig.run.job")
    Reader().prepare()
