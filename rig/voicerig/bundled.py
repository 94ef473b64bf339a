"""Where the data that ships with voicerig lies."""

from pathlib import Path
from typing import Literal


def bundled(folder: Literal["probes", "voices", "audio_fixtures", "scoring"]) -> Path:
    """A data folder: inside the package when installed from a wheel, at the repository's top in a checkout."""
    package = Path(__file__).parent
    installed = package / "_bundled"
    return (installed if installed.is_dir() else package.parent.parent) / folder
