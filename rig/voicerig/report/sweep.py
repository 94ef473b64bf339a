"""A sweep in a terminal: the agent's result beside the rig's own read-back, and where each breaks."""

from collections.abc import Iterator, Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

from voicerig.model.sweep import ReadBack, Sweep, SweepPoint
from voicerig.report.terminal import printable

_RESULTS = {0: ("pass", "green"), 1: ("FAIL", "bold red"), 3: ("no verdict", "yellow")}


def print_sweep(sweep: Sweep, console: Console) -> None:
    console.print(Text.assemble((printable(sweep.target), "bold"), f"  ({sweep.set})"), end="\n\n")
    table = Table(box=None, pad_edge=False)
    for heading in ("SNR" if sweep.across == "snr" else "Line", "Agent", "Status", "Score", "Rig's read-back"):
        table.add_column(heading, no_wrap=True)
    table.add_column("Why", overflow="fold")
    for point in sweep.points:
        table.add_row(
            Text(_label(sweep, point)),
            Text(*_RESULTS[point.exit_code]),
            point.status,
            "-" if point.score is None else f"{point.score:.1f}",
            _read_back(point.read_back),
            Text(printable(point.reason)),
        )
    console.print(table)
    console.print()
    console.print(Text(conclusion(sweep)))


def conclusion(sweep: Sweep) -> str:
    return " ".join([*_about_the_agent(sweep), *_about_the_rig(sweep)])


def _about_the_agent(sweep: Sweep) -> Iterator[str]:
    passed = [point for point in sweep.points if point.exit_code == 0]
    failed = [point for point in sweep.points if point.exit_code == 1]
    if passed and failed:
        yield f"The agent breaks {_where(sweep, failed)}, and holds {_where(sweep, passed)}."
    elif failed:
        yield f"The agent fails {_where(sweep, failed)} and passes nowhere, so the line is not shown to be the cause."
    elif passed:
        yield f"The agent was not seen to break: it holds {_where(sweep, passed)}."
    else:
        yield "Nothing was measured about the agent."
    if unjudged := [point for point in sweep.points if point.exit_code == 3 and not point.read_back.lost]:
        yield f"There is no verdict {_where(sweep, unjudged)}, for a reason other than the read-back."


def _about_the_rig(sweep: Sweep) -> Iterator[str]:
    if broken := [point for point in sweep.points if point.read_back.lost]:
        yield (
            f"The rig's own read-back breaks {_where(sweep, broken)}: "
            "there, nothing can be said about the agent from the calls that were not placed."
        )
    elif delivered := [point for point in sweep.points if point.read_back.turns]:
        yield f"The rig's own read-back holds {_where(sweep, delivered)}."


def _where(sweep: Sweep, points: Sequence[SweepPoint]) -> str:
    *others, last = (_label(sweep, point) for point in points)
    return f"{'at' if sweep.across == 'snr' else 'on'} {', '.join(others)}{' and ' if others else ''}{last}"


def _label(sweep: Sweep, point: SweepPoint) -> str:
    return f"{point.snr_db:g} dB" if sweep.across == "snr" else point.line


def _read_back(read_back: ReadBack) -> Text:
    if read_back.lost:
        return Text(f"BROKE in {read_back.lost}/{read_back.calls} calls", "yellow")
    if not read_back.turns:
        return Text("no turn sent", "dim")
    return Text(f"held, {read_back.retried}/{read_back.turns} turns retried" if read_back.retried else "held")
