"""`voicerig models`."""

from typing import Annotated

import typer

from voicerig.cli.shared.console import tell

app = typer.Typer(help="Fetch models, and find them on disk.", no_args_is_help=True, rich_markup_mode=None)

_NAME_HELP = "A Whisper size (tiny, base, small, ...), a voice id, reader, meaning, a hub repository or a folder."
_REFERENCE_AGENT_MODEL = "base"


def usual_models(*, spare_voices: bool) -> list[str]:
    """A spare voice speaks only where the first is misheard."""
    from voicerig.speech.store import ENCODER, ENTAILMENT
    from voicerig.speech.stt import DEFAULT_MODEL
    from voicerig.speech.voices import voices_for

    voices = voices_for("en")[: None if spare_voices else 1]
    return [DEFAULT_MODEL, _REFERENCE_AGENT_MODEL, ENCODER, ENTAILMENT, *(voice.id for voice in voices)]


@app.command()
def pull(names: Annotated[list[str] | None, typer.Argument(metavar="[NAME]...", help=_NAME_HELP)] = None) -> None:
    """Fetch models for use offline, or mend them. With no name: what the built-in probes and reference agent need."""
    from voicerig.speech.store import ModelStore

    store = ModelStore(thorough=True)
    for name in names or usual_models(spare_voices=True):
        tell(f"{name}: {store.path(name)} (sha256 {ModelStore().digest(name)[:12]})")


@app.command()
def path(name: Annotated[str, typer.Argument(help=_NAME_HELP)]) -> None:
    """Print a model's folder, fetching the model if need be."""
    from voicerig.speech.store import ModelStore

    print(ModelStore().path(name))
