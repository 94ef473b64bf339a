"""A stored run with its verdicts, and comparing two."""

from pathlib import Path

from voicerig.errors import InputError
from voicerig.model.comparison import Comparison
from voicerig.scoring.comparison import ScoredRun, compare
from voicerig.scoring.scorecard import score
from voicerig.store.store import SCORECARD, RunFolder


def scored_run(run: str | Path) -> ScoredRun:
    """Scored afresh by its stored scorecard's policy, so that one release judges both sides of a comparison."""
    folder = RunFolder(run)
    record = folder.record()
    policy = folder.scorecard().policy if (folder.path / SCORECARD).exists() else record.manifest.policy
    return ScoredRun(record, score(record, policy))


def baseline_for(run: str | Path, baseline: str | Path) -> ScoredRun:
    if Path(run).resolve() == Path(baseline).resolve():
        raise InputError(f"--baseline {baseline}: a run cannot be its own baseline")
    return scored_run(baseline)


def compare_runs(old: str | Path, new: str | Path) -> Comparison:
    """How the run in `new` differs from the one in `old`. Nothing is written."""
    return compare(scored_run(old), scored_run(new))


def sets_to_rerun(run: str | Path) -> dict[str, str]:
    """Those that failed, were invalid, or drew a serious finding, each with its dimension."""
    scored = scored_run(run)
    serious = {set_id for _, set_id in scored.serious_sightings()}
    return {
        name: dimension
        for dimension, results in scored.scorecard.dimensions.items()
        for name, each in results.sets.items()
        if each.passed is False or each.lacks_evidence or name in serious
    }
