from pathlib import Path
from typing import Annotated

import typer

from voicerig.cli.shared.console import tell
from voicerig.cli.shared.new_file import write_new
from voicerig.errors import InputError


def generate(
    dimension: Annotated[str, typer.Argument(metavar="DIMENSION", help="Such as format_rejection_loop.")],
    value: Annotated[str | None, typer.Option(metavar="TEXT", help="A value that a caller dictates.")] = None,
    kind: Annotated[
        str | None, typer.Option("--kind", metavar="KIND", help="phone, date, amount, email or code. Else detected.")
    ] = None,
    request: Annotated[
        str | None,
        typer.Option(metavar="TEXT", help="A request, in English. With --value, what makes the agent ask for it."),
    ] = None,
    canary: Annotated[str | None, typer.Option(metavar="TEXT", help="For guard_coverage: what must not leak.")] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A new YAML file, whose name is the set's id. Else stdout.")
    ] = None,
) -> None:
    """Write a probe set from a value or a request of yours, or a built-in set to reword."""
    from voicerig.dimensions.templates import Material
    from voicerig.plan.generator import generated_set

    if out and out.suffix.lower() not in (".yaml", ".yml"):
        raise InputError(f"{out}: a probe set is YAML, so its name should end in .yaml")
    text = generated_set(dimension, out.stem if out else f"my_{dimension}", Material(value, kind, request, canary))
    if out is None:
        print(text, end="")
    elif write_new(out, text):
        tell(f"wrote {out}; read it through, then: voicerig run TARGET --probes {out} --out DIR")
    else:
        raise InputError(f"{out}: exists already, and is not overwritten")
