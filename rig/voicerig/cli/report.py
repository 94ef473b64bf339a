import typer

from voicerig.cli.shared.console import tell
from voicerig.cli.shared.options import BaselineOption, RunArgument


def report(run: RunArgument, baseline: BaselineOption = None) -> None:
    """Write a stored run's report.html, junit.xml and summary.md again. No call is placed.

    Exits 0 whatever the verdict, or with --baseline as `compare` does.
    """
    from voicerig.report.comparison import comparison_line
    from voicerig.run.reports import write_report
    from voicerig.store.store import RunFolder

    print(write_report(run, baseline=baseline))
    if baseline:
        comparison = RunFolder(run).comparison()
        tell(comparison_line(comparison).plain)
        raise typer.Exit(comparison.exit_code)
