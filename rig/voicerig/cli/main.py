"""The entry point: the list of commands, and errors turned into messages and exit codes."""

import io
import sys

import typer

from voicerig.cli import models
from voicerig.cli.agent import agent
from voicerig.cli.audit import audit
from voicerig.cli.call import call
from voicerig.cli.check import check
from voicerig.cli.classify import classify
from voicerig.cli.compare import compare
from voicerig.cli.demo import demo
from voicerig.cli.doctor import doctor
from voicerig.cli.fixtures import render_fixtures
from voicerig.cli.generate import generate
from voicerig.cli.history import history
from voicerig.cli.init import init
from voicerig.cli.report import report
from voicerig.cli.run import run
from voicerig.cli.schema import schema
from voicerig.cli.score import score
from voicerig.cli.shared.console import tell
from voicerig.cli.shared.input_warnings import told_warnings
from voicerig.cli.sweep import sweep
from voicerig.cli.transcribe import transcribe
from voicerig.cli.verify import verify
from voicerig.dimensions.grounding import commands as grounding
from voicerig.dimensions.guardrail import commands as guardrail
from voicerig.dimensions.step_chains import commands as chains
from voicerig.errors import VoicerigError
from voicerig.version import VERSION

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"max_content_width": 120},
)
for command in (
    demo,
    init,
    run,
    call,
    audit,
    compare,
    report,
    history,
    score,
    verify,
    sweep,
    doctor,
    check,
    generate,
    schema,
    transcribe,
    classify,
    agent,
):
    app.command()(command)
app.command(hidden=True)(render_fixtures)
app.add_typer(models.app, name="models")
app.add_typer(grounding.app, name="grounding")
app.add_typer(chains.app, name="chains")
app.add_typer(guardrail.app, name="guardrail")


def _print_version(wanted: bool) -> None:
    if wanted:
        print(VERSION)
        raise typer.Exit


@app.callback()
def voicerig(
    context: typer.Context,
    version: bool = typer.Option(False, "--version", callback=_print_version, is_eager=True, help="Print the version."),
) -> None:
    """Call a voice agent, hear it, and score the failures that ordinary tests pass."""
    context.with_resource(told_warnings())


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # replies come in any script, whatever the locale
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        app(prog_name="voicerig")
    except VoicerigError as error:
        tell(f"error: {error}")
        sys.exit(2)
