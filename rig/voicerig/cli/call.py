from pathlib import Path
from typing import Annotated

import typer

from voicerig.cli.console import print_json, tell
from voicerig.cli.options import JsonFlag, LineOption, ModelOption, TargetArgument


def call(
    target: TargetArgument,
    say: Annotated[list[str] | None, typer.Option(metavar="TEXT", help="A turn. Give it once for each.")] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write DIR/call.wav: caller left, agent right.")
    ] = None,
    language: Annotated[str | None, typer.Option(metavar="XX", help="The caller's language.")] = None,
    line: LineOption = "pstn",
    model: ModelOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Hold one conversation, and print what was heard. Exits 3 if a hop failed."""
    from voicerig.report.dialogue import dialogue, dialogue_lines
    from voicerig.run.single_call import place_call

    conversation = place_call(target, say or (), out=out, language=language, line=line, model=model)
    summary = dialogue(conversation, say or ())
    if as_json:
        print_json(summary.model_dump())
    else:
        for text in dialogue_lines(summary):
            print(text)
    for warning in summary.warnings:
        tell(f"warning: {warning}")
    if summary.error:
        tell(f"error: {summary.error}")
        raise typer.Exit(3)
