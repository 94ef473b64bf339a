"""Recordings of real calls to an ordinary run. Nothing is dialled."""

import asyncio
import logging
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, nullcontext
from datetime import UTC, datetime
from pathlib import Path
from typing import get_args

import loky

from voicerig.annotate.secrets import Secrets
from voicerig.audit.cases import refuse_to_overwrite, write_cases
from voicerig.audit.examine import Examined, Examiner, Side
from voicerig.audit.files import planned_set, recordings_in
from voicerig.dimensions.catalogue import suite_set_ids
from voicerig.errors import InputError
from voicerig.loading.policy import load_policy
from voicerig.loading.probes import load_probes
from voicerig.loading.targets import target_of_recordings
from voicerig.model.line import Line
from voicerig.model.options import Device, RunOptions
from voicerig.model.plan import Plan, PlannedCall
from voicerig.model.record import LATEST_RULES, Manifest, Record
from voicerig.model.verdict import Scorecard
from voicerig.prepare.prepare import Preparer
from voicerig.reading.reader import Reader
from voicerig.run.cluster.client import Cluster
from voicerig.run.progress import Counter, Progress
from voicerig.run.reports import offer_reports
from voicerig.scoring.comparison import ScoredRun
from voicerig.scoring.scorecard import score
from voicerig.store.store import CAPTURES, CONVERSATIONS, RunFolder
from voicerig.version import VERSION
from voicerig.workers.interrupts import run_to_end
from voicerig.workers.workers import SpeechWorkers

_log = logging.getLogger(__name__)
_MOST_AT_ONCE = 8  # each holds its whole recording in memory


def audit_recordings(
    recordings: Sequence[str | Path],
    out: str | Path,
    *,
    target: str | Path | None = None,
    agent_channel: Side = "right",
    to_cases: str | Path | None = None,
    resume: bool = False,
    policy: str | Path | None = None,
    wording: Sequence[Path] = (),
    model: str | None = None,
    device: Device = "cpu",
    cluster: str | None = None,
    progress: Progress | None = None,
) -> Scorecard:
    """Transcribe and score these files and folders, and store the run in `out`.

    A file that cannot be used is logged as a warning, and its set is invalid. `to_cases` gets a regression case for
    each call that failed, and for each file that is named by itself.
    """
    if agent_channel not in get_args(Side):
        raise InputError(f"the agent's channel is left or right, not {agent_channel!r}")
    files, folder = recordings_in(recordings), RunFolder(out)
    agent = target_of_recordings(target, f"agent-{agent_channel}")
    if to_cases:
        refuse_to_overwrite(Path(to_cases))
    if not resume:
        folder.refuse_to_overwrite()
    sets = tuple(planned_set(*each) for each in files.items())
    plan = Plan(channel="voice", line=Line(name="recorded"), seed=0, repeats=1, sets=sets)
    known = [*files, *suite_set_ids(), *(each.id for each in load_probes())] if policy else []
    rules = load_policy(policy, known)
    reader = Reader(wording)
    reader.prepare()
    venue = Cluster(agent, RunOptions(cluster=cluster, model=model, device=device)) if cluster else None
    workers = venue.speech_workers() if venue else SpeechWorkers(model, device)
    examiner = Examiner(agent, workers, reader, agent_channel)
    models = reader.digests | {f"whisper {Path(workers.model).name}": workers.digest}
    manifest = Manifest(
        rules=LATEST_RULES,
        voicerig=VERSION,
        started=datetime.now(UTC),
        target=agent,
        plan=plan,
        policy=rules,
        models=models,
    )
    manifest = manifest.model_copy(update={"target": Secrets(agent).masked_manifest(manifest).target})
    with ExitStack() as held:
        if venue and plan.line:
            held.enter_context(venue.opened(plan, Preparer(workers, plan.line, plan.seed, folder.keep_audio)))
        held.enter_context(folder.locked())
        resumes = resume and folder.holds_a_run
        done = _done_before(folder, manifest) if resumes else set()
        at_once = min(loky.cpu_count() + 1, _MOST_AT_ONCE) * (venue.machines if venue else 1)
        with nullcontext() if resumes else folder.started(manifest):
            waiting = [call for call in plan.calls() if call.id not in done]
            run_to_end(_examine_all(waiting, files, examiner, folder, at_once, progress))
        record = folder.record()
        scored = ScoredRun(record, score(record, rules))
        folder.write_scorecard(scored.scorecard)
        offer_reports(folder, scored)
    _doubt_the_channel(record, agent_channel)
    if to_cases:
        _to_cases(Path(to_cases), folder, scored, files, {Path(each).resolve() for each in recordings})
    return scored.scorecard


def _done_before(folder: RunFolder, wanted: Manifest) -> set[str]:
    stored = folder.manifest()
    parts = {
        "plan": "other files",
        "target": "another target or channel",
        "policy": "another policy",
        "models": "other models",
    }
    if changed := [what for part, what in parts.items() if getattr(stored, part) != getattr(wanted, part)]:
        raise InputError(f"{folder.path}: cannot be resumed, because it was started with {' and '.join(changed)}")
    folder.drop_torn_lines()
    done = {each.id for each, _ in folder.conversations() if not each.fault}
    folder.drop({each.id for each, _ in folder.conversations(CAPTURES)} - done)
    return done


async def _examine_all(
    calls: list[PlannedCall],
    files: dict[str, Path],
    examiner: Examiner,
    folder: RunFolder,
    at_once: int,
    progress: Progress | None,
) -> None:
    counter = Counter(progress, "audit", len(calls))

    async def examine(waiting: Iterator[PlannedCall]) -> None:
        for call in waiting:
            examined = await examiner.examine(call, files[call.set_id])
            await asyncio.to_thread(_store, folder, examined)
            if fault := examined.read.fault:
                _log.warning("%s", fault.message if fault.hop == "connected" else f"{call.set_id}: {fault.message}")
            counter.advance()

    shared = iter(calls)
    async with asyncio.TaskGroup() as tasks:
        for _ in range(at_once):
            tasks.create_task(examine(shared))


def _store(folder: RunFolder, examined: Examined) -> None:
    for wav in examined.audio.values():
        folder.keep_audio(wav)
    folder.append(CAPTURES, examined.captured)
    folder.append(CONVERSATIONS, examined.read)


def _doubt_the_channel(record: Record, side: Side) -> None:
    """With the sides swapped, the callers would be judged, and would pass."""
    opened = [each.greeting is None for each in record.conversations.values() if each.turns]
    if 2 * sum(opened) > len(opened):
        _log.warning(
            "The caller speaks first in %d of %d calls. If the agent is not on the %s, give --agent-channel.",
            *(sum(opened), len(opened), side),
        )


def _to_cases(file: Path, folder: RunFolder, scored: ScoredRun, files: dict[str, Path], named: set[Path]) -> None:
    results = scored.scorecard.sets
    chosen = [name for name, each in results.items() if each.passed is False or files[name].resolve() in named]
    written = write_cases(file, folder, scored, chosen)
    for name in (name for name in chosen if name not in written):
        _log.warning("%s: is no case, because it is invalid, or the caller never spoke", name)
    if not written:
        _log.warning(
            "%s was not written. A case is made of each call that failed, and each file named by itself.", file
        )
