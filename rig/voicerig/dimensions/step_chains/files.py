"""What `step_chains` keeps in a run folder beside the record: the sheet, and the answer file as it came."""

from collections.abc import Iterator
from pathlib import Path

from voicerig.errors import InputError, SetupError
from voicerig.model.record import Record
from voicerig.model.suites.step_chains import ChainObserved
from voicerig.model.verdict import Scorecard
from voicerig.scoring.scorecard import score
from voicerig.speech.atomic import write_atomically
from voicerig.store.seal import sha256
from voicerig.store.store import RunFolder

SHEET = "sheet.html"
ANSWERS = "submitted_answers.txt"


def write_sheet(folder: RunFolder) -> Path:
    """From the record, so that an edited scorecard cannot reach it."""
    if (sheet := _sheet(score(folder.record(), folder.scorecard().policy))) is None:
        raise InputError(f"{folder.path}: holds no step chain; run with `--dimension step_chains` over text")
    keep(folder, SHEET, sheet)
    return folder.path / SHEET


def keep(folder: RunFolder, name: str, content: bytes) -> None:
    try:
        write_atomically(folder.path / name, content)
    except OSError as error:
        raise SetupError(f"{folder.path}: cannot be written: {error.strerror}") from None


def chain_file_problems(folder: RunFolder, record: Record, fresh: Scorecard) -> Iterator[str]:
    seen = [conversation.observed for conversation in record.conversations.values()]
    if digests := {each.answer_sha256 for each in seen if isinstance(each, ChainObserved)}:
        if not (folder.path / ANSWERS).is_file():
            yield f"{ANSWERS}: is missing"
        elif digests != {sha256(folder.read(folder.path / ANSWERS))}:
            yield f"{ANSWERS}: was edited"
    if (folder.path / SHEET).is_file() and folder.read(folder.path / SHEET) != _sheet(fresh):
        yield f"{SHEET}: was edited, or is from an earlier scoring; `voicerig chains sheet` writes it again"


def _sheet(scorecard: Scorecard) -> bytes | None:
    from voicerig.dimensions.step_chains.sheet import chain_sheet  # most runs have no sheet, and need not load jinja2

    return chain_sheet(scorecard)
