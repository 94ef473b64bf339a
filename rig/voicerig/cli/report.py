import typer

from voicerig.cli.console import tell
from voicerig.cli.options import BaselineOption, RunArgument


def report(run: RunArgument, baseline: BaselineOption = None) -> None:
    """Write a stored run's report.html, junit.xml and summary.md again. No call is placed.

    Exits 0 whatever the verdict, or with --baseline as `compare` does.
    """
    from voicerig.report.comparison import HEADLINES
    from voicerig.run.reports import write_report
    from voicerig.run.store import RunFolder

    print(write_report(run, baseline=baseline))
    if baseline:
        exit_code = RunFolder(run).comparison().exit_code
        tell(HEADLINES[exit_code])
        raise typer.Exit(exit_code)
