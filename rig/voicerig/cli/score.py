import typer

from voicerig.cli.shared.options import (
    JsonFlag,
    JudgeAllFlag,
    JudgeModelOption,
    JudgeOption,
    OverridesOption,
    PolicyOption,
    RunArgument,
)


def score(
    run: RunArgument,
    policy: PolicyOption = None,
    judge: JudgeOption = None,
    judge_model: JudgeModelOption = None,
    judge_all: JudgeAllFlag = False,
    overrides: OverridesOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Score a stored run again. No call is placed. Exits as `run` does."""
    from voicerig.cli.shared.showing import show_scorecard
    from voicerig.run.stored import score_run

    scorecard = score_run(
        run, policy=policy, judge=judge, judge_model=judge_model, judge_all=judge_all, overrides=overrides
    )
    show_scorecard(scorecard, run, as_json=as_json)
    raise typer.Exit(scorecard.exit_code)
