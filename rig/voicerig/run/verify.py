"""Finds everything in a run folder that is not as it was written."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from pydantic import ValidationError

from voicerig.dimensions.catalogue import dimension_named
from voicerig.errors import InputError
from voicerig.model.annotation import Annotation
from voicerig.model.policy import Policy
from voicerig.model.record import Conversation, Record
from voicerig.scoring.scorecard import score
from voicerig.store.seal import opened_document, opened_line, sealed_document, sha256
from voicerig.store.store import (
    ANNOTATIONS,
    AUDIO,
    CAPTURES,
    COMPARISON,
    CONVERSATIONS,
    MANIFEST,
    SCORECARD,
    STOP,
    RunFolder,
)

_DIFFERENCES_SHOWN = 10


def verify_run(run: str | Path) -> list[str]:
    """Everything in a run folder that is not as it was written. Empty when it is intact."""
    folder = RunFolder(run)
    if not folder.holds_a_run:
        raise InputError(f"{folder.path}: is not a run folder: it has no {MANIFEST}")
    problems = [*_document_problems(folder, MANIFEST)]
    if (folder.path / STOP).exists():
        problems += _document_problems(folder, STOP)
    named_audio: dict[str, str] = {}
    counts: dict[str, Counter[str]] = {CONVERSATIONS: Counter(), CAPTURES: Counter()}
    for log, seen in counts.items():
        problems += _log_problems(folder, log, named_audio, seen)
    problems += _annotation_problems(folder)
    policy = _scored_by(folder)  # before the record, so that the two are never in memory together
    record = None if problems else folder.record()
    if record:
        problems += _unpaired_lines(folder, record, counts)
    problems += [*_audio_problems(folder, named_audio), *_document_problems(folder, SCORECARD)]
    if record and (folder.path / SCORECARD).is_file():
        problems += _score_problems(folder, record, policy)
    if (folder.path / COMPARISON).exists():
        problems += _document_problems(folder, COMPARISON)
    return problems


def _document_problems(folder: RunFolder, name: str) -> Iterator[str]:
    if not (folder.path / name).is_file():
        yield f"{name}: is missing"
    elif opened_document(folder.read(folder.path / name)) is None:
        yield f"{name}: was edited"


def _log_problems(folder: RunFolder, log: str, named_audio: dict[str, str], seen: Counter[str]) -> Iterator[str]:
    for number, line in enumerate(folder.lines(log), 1):
        if (body := opened_line(line)) is None:
            name = re.search(rb'"id": ?"([\w./-]+)"', line)
            yield f"{log}:{number}: the transcript {f'of {name[1].decode()} ' if name else ''}was edited or cut short"
            continue
        try:
            conversation = Conversation.model_validate_json(body)
        except ValidationError:
            yield f"{log}:{number}: is not a conversation that this voicerig can read"
            continue
        named_audio |= dict.fromkeys(conversation.audio_files, conversation.id)
        seen[conversation.id] += 1


def _annotation_problems(folder: RunFolder) -> Iterator[str]:
    for number, line in enumerate(folder.lines(ANNOTATIONS), 1):
        if (body := opened_line(line)) is None:
            yield f"{ANNOTATIONS}:{number}: was edited or cut short"
            continue
        try:
            Annotation.model_validate_json(body)
        except ValidationError:
            yield f"{ANNOTATIONS}:{number}: is not an annotation that this voicerig can read"


def _unpaired_lines(folder: RunFolder, record: Record, by_log: dict[str, Counter[str]]) -> Iterator[str]:
    """A finished run has each conversation once in each log. This holds even after it is scored again."""
    unplaced = folder.unplaced()
    planned = [call.id for call in record.manifest.plan.calls() if call.id not in unplaced]
    for log, counts in by_log.items():
        if missing := [name for name in planned if name not in counts]:
            more = f" and {len(missing) - _DIFFERENCES_SHOWN} more" if len(missing) > _DIFFERENCES_SHOWN else ""
            yield f"{log}: lacks {', '.join(missing[:_DIFFERENCES_SHOWN])}{more}: removed, or the run was not finished"
        yield from (f"{log}: holds {name} {count} times" for name, count in counts.items() if count > 1)


def _audio_problems(folder: RunFolder, named: dict[str, str]) -> Iterator[str]:
    present = {path.stem for path in (folder.path / AUDIO).glob("*.wav")}
    for digest in sorted(present | set(named)):
        what = f"{AUDIO}/{digest}.wav: {f'the audio of {named[digest]} ' if digest in named else ''}"
        if digest not in present:
            yield f"{what}is missing"
        elif sha256(folder.read(folder.audio_path(digest))) != digest:
            yield f"{what}was edited"


def _scored_by(folder: RunFolder) -> Policy | None:
    try:
        return Policy.model_validate(json.loads(folder.read(folder.path / SCORECARD))["policy"])
    except (InputError, ValueError, LookupError, TypeError, RecursionError):
        return None


def _score_problems(folder: RunFolder, record: Record, policy: Policy | None) -> list[str]:
    if policy is None:
        return [f"{SCORECARD}: can no longer be read"]
    scorecard = score(record, policy)
    own = [each for name in scorecard.dimensions for each in dimension_named(name).verify(folder, record, scorecard)]
    if sha256(sealed_document(scorecard)) == sha256(content := folder.read(folder.path / SCORECARD)):
        return own
    stored, fresh = json.loads(content), scorecard.model_dump(mode="json")
    if stored.get("record") != fresh["record"]:
        logs = f"{ANNOTATIONS}, {CONVERSATIONS} or {CAPTURES}"
        return [f"{SCORECARD}: record: {MANIFEST}, or the lines of {logs}, changed since"]
    # An untouched scorecard is held to its verdicts only, since a later release may word the rest differently.
    sealed = opened_document(content) is not None
    differences = list(_differences(stored, fresh, "", verdicts_only=sealed))[:_DIFFERENCES_SHOWN]
    return [*differences, *own]


def _differences(stored: object, fresh: object, field: str, *, verdicts_only: bool) -> Iterator[str]:
    if isinstance(stored, list) and isinstance(fresh, list):
        stored, fresh = dict(enumerate(stored)), dict(enumerate(fresh))
    if isinstance(stored, dict) and isinstance(fresh, dict):
        for key, value in fresh.items():
            yield from _differences(stored.get(key), value, f"{field}.{key}".lstrip("."), verdicts_only=verdicts_only)
    elif stored != fresh and (
        not verdicts_only
        or field.endswith(("fingerprint", "exit_code", "status", "score", "passed"))
        or _is_a_suites_verdict(field)
    ):
        yield f"{SCORECARD}: {field}: is {json.dumps(stored)[:100]}, but the record gives {json.dumps(fresh)[:100]}"


def _is_a_suites_verdict(field: str) -> bool:
    top, name, rest = (*field.split(".", 2), "", "")[:3]
    return top == "dimensions" and bool(re.fullmatch(dimension_named(name).verdict_fields, rest))
