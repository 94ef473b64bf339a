from pathlib import Path
from typing import Annotated

import typer

from voicerig.cli.shared.console import print_json
from voicerig.cli.shared.options import JsonFlag
from voicerig.errors import SetupError


def history(
    runs: Annotated[list[Path], typer.Argument(metavar="DIR...", help="Run folders, in any order.")],
    out: Annotated[Path, typer.Option(metavar="FILE", help="The page to write.")] = Path("history.html"),
    as_json: JsonFlag = False,
) -> None:
    """Write one page from many runs: pass rate and latency by night, when each failure began, and what is flaky."""
    from voicerig.report.html.history import history_page
    from voicerig.speech.atomic import write_atomically
    from voicerig.store.history import history as read_history

    nights = read_history(runs)
    try:
        write_atomically(out, "".join(history_page(nights, out.resolve().parent)).encode(errors="replace"))
    except OSError as error:
        raise SetupError(f"{out}: cannot be written: {error.strerror}") from None
    if as_json:
        print_json(nights.model_dump(mode="json"))
    else:
        print(out)
