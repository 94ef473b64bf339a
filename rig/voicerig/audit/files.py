"""Which recordings an audit takes, and the name that each has in the run."""

import hashlib
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from voicerig.errors import InputError
from voicerig.model.plan import PlannedCase, PlannedSet, PlannedStep, UserRecording
from voicerig.store.store import MANIFEST

_SUFFIXES = (".wav", ".mp3", ".flac", ".m4a", ".ogg", ".opus")
MAX_FILES = 100_000


def recordings_in(paths: Sequence[str | Path]) -> dict[str, Path]:
    """By name: the path from the folder that holds them all."""
    files = list(dict.fromkeys(Path(os.path.abspath(file)) for path in paths for file in _files(Path(path))))  # noqa: PTH100 - a link keeps its name
    if not files:
        raise InputError("name at least one recording, or a folder of them")
    if len(files) > MAX_FILES:
        raise InputError(f"{len(files):,} recordings are more than the limit of {MAX_FILES:,} for one audit")
    home = os.path.commonpath([file.parent for file in files])
    named: dict[str, Path] = {}
    for file in files:
        name = "".join(sign if sign.isprintable() else "_" for sign in file.relative_to(home).as_posix())
        if named.setdefault(name, file) != file:
            raise InputError(f"{file}: its name cannot be told from another's; rename it")
    return named


def planned_set(name: str, file: Path) -> PlannedSet:
    """Its one step stands for the whole file, so that a resumed audit notices another file of the same name."""
    digest = ""
    with suppress(OSError), file.open("rb") as content:  # the cause is named when its turn comes
        digest = hashlib.file_digest(content, "sha256").hexdigest()
    step = PlannedStep(text="", recording=UserRecording(path=name, sha256=digest))
    return PlannedSet(id=name, dimension="recorded_calls", cases=(PlannedCase(id="call", steps=(step,)),))


def _files(path: Path) -> list[Path]:
    if not os.path.exists(path):  # noqa: PTH110 - Path.exists raises on a name that is too long
        raise InputError(f"{path}: no such file or folder")
    if path.is_file():
        return [path]
    if not (found := sorted(_below(path))):
        raise InputError(f"{path}: holds no recording ({', '.join(_SUFFIXES)})")
    return found


def _below(top: Path) -> Iterator[Path]:
    for folder, folders, names in os.walk(top):
        is_a_run = MANIFEST in names and "audio" in folders  # such as an earlier audit of these calls
        folders[:] = [each for each in folders if not each.startswith(".") and not (is_a_run and each == "audio")]
        files = (Path(folder, name) for name in names if name.lower().endswith(_SUFFIXES) and name[0] != ".")
        yield from (file for file in files if file.is_file() or not file.exists())
