import typer

from voicerig.cli.options import JsonFlag, PolicyOption, RunArgument


def score(run: RunArgument, policy: PolicyOption = None, as_json: JsonFlag = False) -> None:
    """Score a stored run again. No call is placed."""
    from voicerig.cli.showing import show_scorecard
    from voicerig.run.stored import score_run

    scorecard = score_run(run, policy=policy)
    show_scorecard(scorecard, run, as_json=as_json)
    raise typer.Exit(scorecard.exit_code)
