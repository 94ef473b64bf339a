"""The run folder.

- A file appears whole or not at all, and a log only grows, so a crash costs at most the line being written.
- The one exception is `drop`, which replaces a log whole.
- Audio is written before the line that names it.
"""

import os
import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout
from pydantic import BaseModel, ValidationError

from voicerig.errors import InputError, SetupError, VoicerigError
from voicerig.model.annotation import Annotation
from voicerig.model.comparison import Comparison
from voicerig.model.record import Conversation, Manifest, Record, Stop
from voicerig.model.verdict import Scorecard
from voicerig.speech.atomic import write_atomically
from voicerig.store.packed import PackedConversations
from voicerig.store.seal import line_body, opened_document, opened_line, sealed_document, sealed_line, sha256

MANIFEST = "manifest.json"
CAPTURES = "captures.jsonl"
CONVERSATIONS = "conversations.jsonl"
ANNOTATIONS = "annotations.jsonl"
SCORECARD = "scorecard.json"
STOP = "stopped.json"
COMPARISON = "comparison.json"
HTML_REPORT = "report.html"
JUNIT = "junit.xml"
SUMMARY = "summary.md"
AUDIO = "audio"
_LOCK = ".lock"

Model = TypeVar("Model", bound=BaseModel)


class RunFolder:
    def __init__(self, path: str | Path) -> None:
        self.path = Path(path)
        self._appending = threading.Lock()

    @property
    def holds_a_run(self) -> bool:
        return any((self.path / name).exists() for name in (MANIFEST, CAPTURES, CONVERSATIONS, ANNOTATIONS, SCORECARD))

    @contextmanager
    def locked(self) -> Iterator[None]:
        lock = FileLock(self.path / _LOCK)
        try:
            with self._writing():
                self.path.mkdir(parents=True, exist_ok=True)
                lock.acquire(blocking=False)
            yield
        finally:
            lock.release()

    def refuse_to_overwrite(self) -> None:
        if self.holds_a_run:
            raise InputError(
                f"{self.path}: already holds a run. Choose another folder, or finish that run with --resume"
            )
        for name in (HTML_REPORT, JUNIT, SUMMARY, COMPARISON, STOP):
            if os.path.lexists(self.path / name):
                raise InputError(f"{self.path}: holds a {name}, which a run would overwrite. Choose another folder")

    def start(self, manifest: Manifest) -> None:
        self.refuse_to_overwrite()
        self._write(self.path / MANIFEST, sealed_document(manifest))

    @contextmanager
    def started(self, manifest: Manifest) -> Iterator[None]:
        """A run that is refused before it has stored a call takes its files with it, so that it can be tried again."""
        theirs = set((self.path / AUDIO).glob("*.wav"))
        self.start(manifest)
        try:
            yield
        except VoicerigError:
            if all(each.carried_from for each, _ in self.conversations(CAPTURES)):
                ours = set((self.path / AUDIO).glob("*.wav")) - theirs
                with suppress(OSError):  # the refusal is the news
                    for path in (*ours, *(self.path / name for name in (CONVERSATIONS, CAPTURES, MANIFEST))):
                        path.unlink(missing_ok=True)
                    (self.path / AUDIO).rmdir()
            raise

    def keep_audio(self, wav: bytes) -> str:
        digest = sha256(wav)
        self._write(self.audio_path(digest), wav)
        return digest

    def append(self, log: str, entry: Conversation | Annotation) -> None:
        with self._appending, self._writing(), (self.path / log).open("a+b") as file:
            # A disk that was full for a moment leaves part of a line, which would spoil this one too.
            file.seek(max(file.tell() - 1, 0))
            if file.read(1) not in (b"", b"\n"):
                self.drop_torn_lines((log,))
            file.write(sealed_line(entry))
            file.flush()
            os.fsync(file.fileno())

    def drop_torn_lines(self, logs: tuple[str, ...] = (CAPTURES, CONVERSATIONS, ANNOTATIONS)) -> None:
        """Before appending to a run that was killed while it wrote."""
        for log in logs:
            if (self.path / log).exists():
                with self._writing():
                    os.truncate(self.path / log, sum(len(line) for line in self.lines(log) if line.endswith(b"\n")))

    def drop(self, ids: Collection[str]) -> None:
        """The captures go last, so that after a crash they still show what was to be dropped."""
        for log in (CONVERSATIONS, CAPTURES) if ids else ():
            self._write(self.path / log, b"".join(line for each, line in self.conversations(log) if each.id not in ids))

    def note_stop(self, cap: str | None) -> None:
        """Names the calls that a cap left unplaced, so that they are not taken for lines that were removed."""
        if cap is None:
            (self.path / STOP).unlink(missing_ok=True)
            return
        stored = {conversation.id for conversation, _ in self.conversations()}
        unplaced = tuple(call.id for call in self.manifest().plan.calls() if call.id not in stored)
        self._write(self.path / STOP, sealed_document(Stop(cap=cap, unplaced=unplaced)))

    def unplaced(self) -> set[str]:
        path = self.path / STOP
        return set(self._parsed(Stop, opened_document(self.read(path)), path).unplaced) if path.exists() else set()

    def write_scorecard(self, scorecard: Scorecard) -> None:
        self._write(self.path / SCORECARD, sealed_document(scorecard))

    def write_comparison(self, comparison: Comparison) -> None:
        self._write(self.path / COMPARISON, sealed_document(comparison))

    def write_text(self, name: str, text: str) -> None:
        self._write(self.path / name, text.encode())

    def audio_path(self, digest: str) -> Path:
        return self.path / AUDIO / f"{digest}.wav"

    def audio(self, digest: str) -> bytes:
        content = self.read(self.audio_path(digest))
        if sha256(content) != digest:
            raise self._edited(self.audio_path(digest))
        return content

    def manifest(self) -> Manifest:
        if not (self.path / MANIFEST).is_file():
            raise InputError(f"{self.path}: is not a run folder: it has no {MANIFEST}")
        return self._parsed(Manifest, opened_document(self.read(self.path / MANIFEST)), self.path / MANIFEST)

    def scorecard(self) -> Scorecard:
        return self._parsed(Scorecard, opened_document(self.read(self.path / SCORECARD)), self.path / SCORECARD)

    def comparison(self) -> Comparison:
        return self._parsed(Comparison, opened_document(self.read(self.path / COMPARISON)), self.path / COMPARISON)

    def conversations(self, log: str = CONVERSATIONS) -> Iterator[tuple[Conversation, bytes]]:
        return self._entries(Conversation, log)

    def _entries(self, model: type[Model], log: str) -> Iterator[tuple[Model, bytes]]:
        """Each with its line. A last line that was never finished is passed over."""
        for number, line in enumerate(self.lines(log), 1):
            if line.endswith(b"\n"):
                yield self._parsed(model, opened_line(line), f"{self.path / log}:{number}"), line

    def record(self) -> Record:
        manifest = self.manifest()
        hashes = [sha256(self.read(self.path / MANIFEST))]
        conversations = PackedConversations()
        for conversation, line in self.conversations():
            conversations.add(conversation.id, line_body(line))
            hashes.append(sha256(line))
        hashes += [sha256(line) for _, line in self.conversations(CAPTURES)]
        annotated = list(self._entries(Annotation, ANNOTATIONS))
        hashes += [sha256(line) for _, line in annotated]
        return Record.model_construct(  # validating would parse every conversation into one dict
            manifest=manifest,
            conversations=conversations,
            digest=sha256(" ".join(hashes).encode()),
            annotations=tuple(annotation for annotation, _ in annotated),
        )

    def lines(self, log: str) -> Iterator[bytes]:
        if (self.path / log).is_file():
            try:
                with (self.path / log).open("rb") as file:
                    yield from file
            except OSError as error:
                raise InputError(f"{self.path / log}: cannot be read: {error.strerror}") from None

    def read(self, path: Path) -> bytes:
        try:
            return path.read_bytes()
        except OSError as error:
            raise InputError(f"{path}: cannot be read: {error.strerror}") from None

    def _parsed(self, model: type[Model], body: bytes | None, where: Path | str) -> Model:
        if body is None:
            raise self._edited(where)
        try:
            return model.model_validate_json(body)
        except ValidationError as error:
            first = error.errors()[0]
            field = ".".join(map(str, first["loc"]))
            raise InputError(f"{where}: {field}: {first['msg']}. Did a later voicerig write it?") from None

    def _edited(self, where: Path | str) -> InputError:
        return InputError(
            f"{where}: has changed since it was written; `voicerig verify {self.path}` lists every change"
        )

    def _write(self, path: Path, content: bytes) -> None:
        with self._writing():
            write_atomically(path, content)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except Timeout:
            raise InputError(f"{self.path}: another run is writing to it") from None
        except OSError as error:
            raise SetupError(f"{self.path}: cannot be written: {error.strerror}") from None
