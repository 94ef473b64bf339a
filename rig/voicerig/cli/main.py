"""The entry point: the list of commands, and errors turned into messages and exit codes."""

import sys

import typer

from voicerig.cli.agent import agent
from voicerig.cli.console import tell
from voicerig.errors import VoicerigError

app = typer.Typer(
    help="Call a voice agent, hear it, and score the failures that ordinary tests pass.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command()(agent)


@app.callback()
def _commands() -> None:
    """Keeps a lone command a subcommand."""


def main() -> None:
    try:
        app()
    except VoicerigError as error:
        tell(f"error: {error}")
        sys.exit(2)
