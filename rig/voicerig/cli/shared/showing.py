"""What several commands show alike: progress, a scorecard and a comparison."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, TaskID, TextColumn, TimeElapsedColumn
from rich.progress import Progress as Bars

from voicerig.cli.shared.console import print_json, tell
from voicerig.model.comparison import Comparison
from voicerig.model.verdict import Scorecard
from voicerig.report.comparison import comparison_line, print_comparison, verdict_line
from voicerig.report.terminal import print_scorecard
from voicerig.run.progress import Progress, Stage
from voicerig.store.store import HTML_REPORT

if TYPE_CHECKING:  # it loads the adapters, which `score` and `compare` do not need
    from voicerig.run.dry_run import DryRun

_LABELS: dict[Stage, str] = {
    "prepare": "Rendering probes",
    "call": "Conversations",
    "annotate": "Reading replies",
    "audit": "Recordings",
}


@contextmanager
def live_progress() -> Iterator[Progress]:
    """Bars in a terminal; in a log, a line for each tenth of a stage."""
    console = Console(stderr=True)
    columns = (TextColumn("{task.description:17}"), BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    bars = Bars(*columns, console=console, refresh_per_second=2)
    tasks: dict[Stage, TaskID] = {}

    def show(stage: Stage, done: int, total: int) -> None:
        if not console.is_terminal:
            if done and done * 10 // total > (done - 1) * 10 // total:
                tell(f"{_LABELS[stage]}: {done}/{total}")
            return
        if stage not in tasks:
            bars.start()  # not before, since a model's download draws its own bar
            tasks[stage] = bars.add_task(_LABELS[stage], total=total)
        bars.update(tasks[stage], completed=done)

    try:
        yield show
    finally:
        if tasks:
            bars.stop()


def show_scorecard(
    scorecard: Scorecard,
    run: Path,
    *,
    as_json: bool = False,
    comparison: Comparison | None = None,
    verdict: bool = True,
) -> None:
    if as_json:
        print_json(scorecard.model_dump(mode="json"))
        if scorecard.unjudged:
            tell(f"The judge gave no usable label for {len(scorecard.unjudged)} of the replies: see `unjudged`.")
        if comparison:
            print_comparison(comparison, _console(stderr=True))
        _console(stderr=True).print(verdict_line(scorecard, comparison), soft_wrap=True)
        return
    console = _console()
    print_scorecard(scorecard, console)
    if comparison:
        console.print("\nAgainst the baseline", style="bold underline")
        print_comparison(comparison, console)
    tell(f"The run is in {run}")
    if (run / HTML_REPORT).is_file():
        tell(f"Open {run / HTML_REPORT} for every conversation")
    if verdict:
        console.print(verdict_line(scorecard, comparison), soft_wrap=True)


def show_comparison(comparison: Comparison) -> None:
    print_comparison(comparison, _console())
    _console().print(comparison_line(comparison), soft_wrap=True)


def _console(*, stderr: bool = False) -> Console:
    console = Console(stderr=stderr)
    return console if console.is_terminal else Console(stderr=stderr, width=120)


def show_dry_run(estimate: "DryRun", *, as_json: bool) -> None:
    if as_json:
        print_json(estimate.model_dump(mode="json"))
        return
    width = max((len(call.id) for call in estimate.calls), default=0)
    for call in estimate.calls:
        print(f"{call.id:{width}}  turns {call.turns:2}" + (f"  about {call.seconds:3} s" if call.seconds else ""))
    minutes = f", about {estimate.minutes} minutes with each rounded up" if estimate.minutes else ""
    print(f"{len(estimate.calls)} calls to {estimate.number or estimate.target}{minutes}. None was placed.")
    limits = estimate.limits
    caps = {"calls": limits.max_calls, "minutes": limits.max_minutes, "s a call": limits.max_call_s}
    verdict = "" if estimate.within_limits else " The run is likely to reach one, and stop early."
    print(f"Caps: {', '.join(f'{cap} {unit}' for unit, cap in caps.items() if cap)}.{verdict}")
