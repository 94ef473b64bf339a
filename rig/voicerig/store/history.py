"""Reads many run folders for their stored verdicts. Nothing is scored again, and only what is shown is parsed."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from pydantic_core import from_json

from voicerig.errors import InputError
from voicerig.model.history import CaseHistory, History, Night, State
from voicerig.store.seal import opened_document, opened_line
from voicerig.store.store import CONVERSATIONS, MANIFEST, SCORECARD, RunFolder

MOST_RUNS = 1000


class _Result(NamedTuple):
    title: str
    state: State
    recording: str | None


def history(runs: Sequence[str | Path]) -> History:
    """The verdicts of stored runs, in the order in which they were started."""
    folders = list(dict.fromkeys(Path(each).resolve() for each in runs))
    if not 0 < len(folders) <= MOST_RUNS:
        raise InputError(f"a history needs from 1 to {MOST_RUNS:,} run folders")
    read = sorted((_night(RunFolder(each)) for each in folders), key=lambda each: each[0].started)
    ids = dict.fromkeys(name for _, results in reversed(read) for name in results)
    cases = (_case(name, [results.get(name) for _, results in read]) for name in ids)
    return History(nights=tuple(night for night, _ in read), cases=tuple(cases))


def _case(name: str, results: list[_Result | None]) -> CaseHistory:
    verdicts = [(at, each.state) for at, each in enumerate(results) if each and each.state in ("passed", "failed")]
    last_pass = max((at for at, state in verdicts if state == "passed"), default=-1)
    return CaseHistory(
        id=name,
        title=next(each.title for each in reversed(results) if each),
        states=tuple(each.state if each else None for each in results),
        recordings=tuple(each.recording if each else None for each in results),
        failing_since=next((at for at, _ in verdicts if at > last_pass and results[-1]), None),
        flips=sum(before != after for (_, before), (_, after) in pairwise(verdicts)),
    )


def _night(folder: RunFolder) -> tuple[Night, dict[str, _Result]]:
    manifest, card = _document(folder, MANIFEST), _document(folder, SCORECARD)
    calls = (from_json(body) for line in folder.lines(CONVERSATIONS) if (body := opened_line(line)))
    audio = {call["id"]: call.get("audio") for call in calls}
    sets = (each for dimension in card["dimensions"].values() for each in dimension["sets"].items())
    results = {name: _result(name, each, audio) for name, each in sets}
    counts, latency = Counter(each.state for each in results.values()), card.get("latency") or {}
    judged = counts["passed"] + counts["failed"]
    night = Night(
        folder=str(folder.path),
        started=manifest["started"],
        passed=counts["passed"],
        failed=counts["failed"],
        no_verdict=len(results) - judged,
        pass_rate=counts["passed"] / judged if judged else None,
        p50_ms=latency.get("p50_ms"),
        p95_ms=latency.get("p95_ms"),
    )
    return night, results


def _result(name: str, stored: dict[str, Any], audio: dict[str, str | None]) -> _Result:
    state: State = (
        stored["status"] if stored["status"] != "measured" else "passed" if stored.get("passed") else "failed"
    )
    deciding = max(stored.get("evidence", ()), key=lambda each: each.get("against", False), default=None)
    return _Result(stored.get("title") or name, state, audio.get(deciding["conversation"]) if deciding else None)


def _document(folder: RunFolder, name: str) -> Any:
    if not (folder.path / name).is_file():
        why = "is not a run folder" if name == MANIFEST else "is not finished (see --resume)"
        raise InputError(f"{folder.path}: {why}: it has no {name}")
    if (body := opened_document(folder.read(folder.path / name))) is None:
        raise InputError(f"{folder.path / name}: has changed since it was written")
    document = from_json(body)
    if document.get("format", 1) != 1:
        raise InputError(f"{folder.path / name}: was written by a later voicerig")
    return document
