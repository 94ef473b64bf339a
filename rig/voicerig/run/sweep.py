"""One set, run once for each line or each signal-to-noise ratio."""

from collections.abc import Callable, Sequence
from pathlib import Path

import yaml

from voicerig.capture.budget import Budget
from voicerig.connections.memory.peer import Peer
from voicerig.errors import InputError, SetupError
from voicerig.loading.lines import load_line
from voicerig.loading.targets import load_target
from voicerig.model.line import DEFAULT_LINE, LEAST_SNR_DB, LINES, MOST_SNR_DB, Line, Noise
from voicerig.model.options import RunOptions
from voicerig.model.record import Record
from voicerig.model.sweep import ReadBack, Sweep, SweepPoint
from voicerig.model.target import Target
from voicerig.model.verdict import Scorecard
from voicerig.plan.plan import limits_for
from voicerig.plan.requests import sets_for
from voicerig.run.job import run_within
from voicerig.run.progress import Progress
from voicerig.speech.atomic import write_atomically
from voicerig.store.store import RunFolder

SWEEP = "sweep.json"
MOST_POINTS = 50
_LONGEST_BASE_NAME = 60
_WHOLE_SET: dict[str, object] = {"dimensions": (), "tags": (), "skip_tags": (), "failed": None}


def sweep(
    target: str | Path | Target,
    out: str | Path,
    set_id: str,
    *,
    lines: Sequence[str | Path] = (),
    snrs_db: Sequence[float] = (),
    options: RunOptions | None = None,
    progress: Progress | None = None,
    on_line: Callable[[Line], None] | None = None,
    peer: Callable[[], Peer] | None = None,
) -> Sweep:
    """Run a set on each of `lines`, or at each of `snrs_db` on one line; with neither, on every named line.

    Each point is an ordinary run folder under `out`. `options` gives all but the set and the line.
    `on_line` is called as each point begins.
    """
    options, out = options or RunOptions(), Path(out)
    target = load_target(target, options.allow)
    budget = Budget(limits_for(target, options))  # the caps are for the whole sweep
    if not peer and target.channel != "voice":
        raise InputError("a sweep needs a voice target, since text passes through no line")
    if set_id not in (known := [each.id for each in sets_for(target, options)]):
        raise InputError(f"unknown set {set_id!r}; the probes have {', '.join(known)}")
    chosen = _at_each_snr(lines, snrs_db) if snrs_db else [load_line(line) for line in lines or tuple(LINES)]
    _check_room_for(chosen, out)
    points = []
    for line in chosen:
        if on_line:
            on_line(line)
        own = _WHOLE_SET | {"sets": (set_id,), "line": _loadable(line, out), "resume": False}
        scorecard = run_within(budget, target, out / line.name, options.model_copy(update=own), progress, peer)
        points.append(_point(line, scorecard, set_id, RunFolder(out / line.name).record()))
    exit_codes = {point.exit_code for point in points}
    result = Sweep(
        target=scorecard.target,
        set=set_id,
        across="snr" if snrs_db else "lines",
        points=tuple(points),
        agent_fails=tuple(point.line for point in points if point.exit_code == 1),
        read_back_fails=tuple(point.line for point in points if point.read_back.lost),
        exit_code=1 if 1 in exit_codes else max(exit_codes),
    )
    _write(out / SWEEP, result.model_dump_json(indent=2) + "\n")
    return result


def _at_each_snr(lines: Sequence[str | Path], snrs_db: Sequence[float]) -> list[Line]:
    if len(lines) > 1:
        raise InputError("a sweep across SNRs has one base line; give --line at most once with --snr")
    if outside := [snr for snr in snrs_db if not LEAST_SNR_DB <= snr <= MOST_SNR_DB]:
        raise InputError(f"an SNR should be from {LEAST_SNR_DB} to {MOST_SNR_DB} dB, not {outside[0]:g}")
    base = load_line(lines[0] if lines else DEFAULT_LINE)
    bed, name = base.noise.bed if base.noise else "hiss", base.name[:_LONGEST_BASE_NAME]
    return [
        base.model_copy(update={"name": f"{name}_snr{snr:g}", "noise": Noise(bed=bed, snr_db=snr)})
        for snr in sorted(snrs_db, reverse=True)
    ]


def _check_room_for(lines: list[Line], out: Path) -> None:
    if len(lines) > MOST_POINTS:
        raise InputError(f"a sweep has at most {MOST_POINTS} points, not {len(lines)}")
    names = [line.name.casefold() for line in lines]  # as folders, which some file systems compare so
    if twice := [name for name in names if names.count(name) > 1]:
        raise InputError(f"the sweep holds {twice[0]} twice")
    if (out / SWEEP).exists() or any(RunFolder(out / name).holds_a_run for name in ("", *(n.name for n in lines))):
        raise InputError(f"{out}: already holds a sweep or a run. Choose another folder")
    for line in lines:
        RunFolder(out / line.name).refuse_to_overwrite()


def _loadable(line: Line, out: Path) -> str:
    """Its name, or a file that `--line` takes, so that any point can be run again alone."""
    if line.name in LINES:
        return line.name
    path = out / f"{line.name}.line.yaml"
    fields = {"format": 1} | line.model_dump(mode="json", exclude_defaults=True)
    _write(path, yaml.safe_dump(fields, sort_keys=False))
    return str(path)


def _point(line: Line, scorecard: Scorecard, set_id: str, record: Record) -> SweepPoint:
    result, calls = scorecard.sets[set_id], record.conversations.values()
    renderings = [turn.rendering for call in calls for turn in call.turns if turn.rendering]
    return SweepPoint(
        line=line.name,
        snr_db=line.noise.snr_db if line.noise else None,
        status=result.status,
        score=result.score,
        reason=result.reason,
        exit_code=scorecard.exit_code,
        read_back=ReadBack(
            calls=len(calls),
            lost=sum(call.fault.read_back_failed for call in calls if call.fault),
            turns=len(renderings),
            retried=sum(rendering.attempt > 1 for rendering in renderings),
        ),
        fingerprint=scorecard.fingerprint,
    )


def _write(path: Path, text: str) -> None:
    try:
        write_atomically(path, text.encode())
    except OSError as error:
        raise SetupError(f"{path}: cannot be written: {error.strerror}") from None
