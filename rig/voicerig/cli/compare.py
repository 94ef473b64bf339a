from pathlib import Path
from typing import Annotated

import typer

from voicerig.cli.shared.console import print_json
from voicerig.cli.shared.options import JsonFlag
from voicerig.errors import InputError


def compare(
    old: Annotated[Path, typer.Argument(metavar="OLD", help="The earlier run's folder.")],
    new: Annotated[Path, typer.Argument(metavar="NEW", help="The later run's folder.")],
    as_json: JsonFlag = False,
    markdown: Annotated[bool, typer.Option("--markdown", help="Print Markdown, for a pull request.")] = False,
) -> None:
    """Sort two stored runs' results into new failures, fixed, flaky and unchanged.

    Exits 1 on a new failure, 3 if a set that had a verdict has none now, and otherwise 0.
    """
    from voicerig.cli.shared.showing import show_comparison
    from voicerig.report.markdown import comparison_markdown
    from voicerig.store.scored import compare_runs

    if as_json and markdown:
        raise InputError("give --json or --markdown, not both")
    comparison = compare_runs(old, new)
    if as_json:
        print_json(comparison.model_dump(mode="json"))
    elif markdown:
        print(comparison_markdown(comparison), end="")
    else:
        show_comparison(comparison)
    raise typer.Exit(comparison.exit_code)
