import sys
from pathlib import Path
from typing import Annotated

import typer

from voicerig.cli.shared.console import print_json, tell
from voicerig.cli.shared.options import AllowOption, JsonFlag, LineOption, ModelOption, TargetArgument, VoiceOption


def call(
    target: TargetArgument,
    say: Annotated[list[str] | None, typer.Option(metavar="TEXT", help="A turn. Give it once for each.")] = None,
    press: Annotated[list[str] | None, typer.Option(metavar="DIGITS", help="A turn on the keypad.")] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write DIR/call.wav: caller left, agent right.")
    ] = None,
    allow: AllowOption = None,
    language: Annotated[str | None, typer.Option(metavar="XX", help="The caller's language.")] = None,
    line: LineOption = "pstn",
    voice: VoiceOption = None,
    model: ModelOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Hold one conversation, and print what was heard. Exits 3 if a hop failed."""
    from voicerig.report.dialogue import dialogue, dialogue_lines
    from voicerig.run.single_call import place_call, step_from

    turns = _in_the_order_given({"say": say or [], "press": press or []})
    steps = [step_from(**{action: text}) for action, text in turns]
    conversation = place_call(
        target, steps, out=out, allow=allow or (), language=language, line=line, voice=voice, model=model
    )
    summary = dialogue(conversation, [text for _, text in turns])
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


def _in_the_order_given(given: dict[str, list[str]]) -> list[tuple[str, str]]:
    """The parser keeps each option's values apart, so the command line says how they were mixed."""
    waiting = {action: list(texts) for action, texts in given.items()}
    named = [argument.partition("=")[0].removeprefix("--") for argument in sys.argv if argument.startswith("--")]
    ordered = [(action, waiting[action].pop(0)) for action in named if waiting.get(action)]
    return ordered + [(action, text) for action, texts in waiting.items() for text in texts]
