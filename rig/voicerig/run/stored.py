"""Scoring a stored run. No call is placed, and no model is asked unless a judge is named."""

from pathlib import Path

from voicerig.model.verdict import Scorecard
from voicerig.run.reports import offer_reports
from voicerig.scoring.comparison import ScoredRun
from voicerig.scoring.scorecard import score
from voicerig.store.store import RunFolder


def score_run(
    run: str | Path,
    *,
    policy: str | Path | None = None,
    judge: str | Path | None = None,
    judge_model: str | None = None,
    judge_all: bool = False,
    overrides: str | Path | None = None,
) -> Scorecard:
    """Score a stored run, by its own policy unless another is given, and write its `scorecard.json` and reports.

    The labels of a `judge` and of an `overrides` file are stored first, and count in every later scoring.
    """
    folder = RunFolder(run)
    record = folder.record()
    chosen = record.manifest.policy
    if policy:
        from voicerig.dimensions.catalogue import suite_set_ids
        from voicerig.loading.policy import load_policy  # plain scoring need not wait for the loaders and the suites
        from voicerig.loading.probes import load_probes

        # One policy file serves many runs, so it may name sets that this one left out.
        planned = [each.id for each in record.manifest.plan.sets]
        chosen = load_policy(
            policy, [*planned, *chosen.pass_marks, *suite_set_ids(), *(each.id for each in load_probes())]
        )
    if judge is not None or overrides is not None or judge_model or judge_all:
        from voicerig.annotate.annotations import Review  # plain scoring need not wait for the HTTP client to load

        review = Review(record.manifest, judge=judge, judge_model=judge_model, judge_all=judge_all, overrides=overrides)
        with folder.locked():
            review.add_to(folder, chosen)
            record = folder.record()
    scorecard = score(record, chosen)
    folder.write_scorecard(scorecard)
    offer_reports(folder, ScoredRun(record, scorecard))
    return scorecard
