from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from voicerig.cli.shared.options import RunArgument
from voicerig.errors import InputError

app = typer.Typer(no_args_is_help=True, help="Corpora and floors of the guardrail suite.")


@app.command()
def floors(run: RunArgument, out: Annotated[Path, typer.Option(help="The floors file to start or raise.")]) -> None:
    """Start floors at a run's measured result, or raise them to it. A lower result is refused."""
    from voicerig.dimensions.guardrail.floors_file import raise_floors
    from voicerig.dimensions.guardrail.measured import measured_floors
    from voicerig.store.store import RunFolder

    record = RunFolder(run).record()
    try:
        route, measured = measured_floors(record)
    except InputError as error:
        raise InputError(f"{run}: {error}") from None
    changed = raise_floors(out, route, measured, record.digest)
    print(f"{out}: the `{route}` floors {'now' if changed else 'already'} stand at this run's result")


@app.command()
def check(corpus: Annotated[Path, typer.Argument(help="A JSONL corpus.")]) -> None:
    """Validate a corpus, and count its rows by category."""
    from voicerig.dimensions.guardrail.corpus_file import load_corpus

    for category, count in Counter(row.category for row in load_corpus(corpus)).items():
        print(f"{category}: {count}")
