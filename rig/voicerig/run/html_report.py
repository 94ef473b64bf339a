"""Writing a run's `report.html`."""

import uuid
from functools import partial
from os.path import expanduser
from pathlib import Path

from voicerig.errors import InputError, SetupError
from voicerig.model.comparison import Comparison
from voicerig.model.record import Record
from voicerig.model.verdict import Scorecard
from voicerig.report.html.outline import CallView
from voicerig.report.html.page import page
from voicerig.report.html.recording import Recording, recording
from voicerig.store.store import HTML_REPORT, RunFolder


def write_html_report(folder: RunFolder, record: Record, scorecard: Scorecard, comparison: Comparison | None) -> Path:
    """The file appears whole or not at all, and one recording is in memory at a time."""
    path, draft = folder.path / HTML_REPORT, folder.path / f".{uuid.uuid4().hex}.partial"
    pieces = page(record, scorecard, comparison, partial(_recording, folder), _local_folders(folder))
    try:
        with draft.open("w", encoding="utf-8", errors="replace", newline="\n") as file:
            file.writelines(pieces)
        draft.replace(path)
    except OSError as error:
        raise SetupError(f"{path}: cannot be written: {error.strerror}") from None
    finally:
        draft.unlink(missing_ok=True)
    return path


def _recording(folder: RunFolder, call: CallView) -> Recording | None:
    """None where the file is missing or was edited."""
    held = call.conversation
    if held is None or held.audio is None:
        return None
    if call.audio == "linked":
        return Recording(held.seconds or 0) if folder.audio_path(held.audio).is_file() else None
    try:
        wav = folder.audio(held.audio)
    except InputError:
        return None
    return recording(wav, embed=call.audio == "embedded")


def _local_folders(folder: RunFolder) -> list[str]:
    folders = {folder.path.absolute(), Path.cwd(), Path(expanduser("~"))}  # noqa: PTH111  # Path.home() may raise
    return sorted((f"{each}/" for each in folders if len(each.parts) > 1), key=len, reverse=True)
