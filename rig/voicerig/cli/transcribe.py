"""`voicerig transcribe`."""

from pathlib import Path
from typing import Annotated

import typer

from voicerig.cli.shared.console import print_json, tell
from voicerig.cli.shared.options import DeviceOption
from voicerig.errors import InputError


def transcribe(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="WAV, FLAC, MP3, M4A or Ogg.")],
    language: Annotated[
        str | None, typer.Option(metavar="XX", help="The language spoken. Default: detected in each file.")
    ] = None,
    model: Annotated[
        str | None, typer.Option(metavar="NAME", help="A Whisper size, hub repository or folder. Default: small.")
    ] = None,
    device: DeviceOption = "cpu",
) -> None:
    """Print the words in each recording, a JSON line a file."""
    from voicerig.speech.batch import Batch
    from voicerig.speech.stt import DEFAULT_MODEL

    heard = Batch(model or DEFAULT_MODEL, device, len(files)).transcribe(files, [language] if language else [])
    failed = False
    for file, transcript in zip(files, heard, strict=True):
        if isinstance(transcript, InputError):
            tell(f"error: {transcript}")
            failed = True
            continue
        if transcript.garbled:
            tell(f"warning: {file}: the speech was not made out clearly, so do not rely on its text")
        print_json({"file": str(file), "text": transcript.text})
    if failed:
        raise typer.Exit(2)
