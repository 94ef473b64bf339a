from pathlib import Path
from typing import Annotated

import typer

from voicerig.cli.shared.console import tell
from voicerig.cli.shared.options import (
    AllowOption,
    BaselineOption,
    CallerModelNameOption,
    CallerModelOption,
    ConcurrencyOption,
    DeviceOption,
    JsonFlag,
    JudgeAllFlag,
    JudgeModelOption,
    JudgeOption,
    LineOption,
    ModelOption,
    OverridesOption,
    PolicyOption,
    ProbesOption,
    TargetArgument,
    VoiceOption,
    WordingOption,
)
from voicerig.errors import InputError


def run(
    target: TargetArgument,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A new folder for the run. Required, but for --dry-run.")
    ] = None,
    probes: ProbesOption = None,
    dimension: Annotated[list[str] | None, typer.Option(metavar="ID", help="Run this dimension; repeatable.")] = None,
    sets: Annotated[list[str] | None, typer.Option("--set", metavar="ID", help="Run this set; repeatable.")] = None,
    tag: Annotated[
        list[str] | None, typer.Option("--tag", metavar="TAG", help="Run only cases with this tag; repeatable.")
    ] = None,
    skip_tag: Annotated[
        list[str] | None, typer.Option(metavar="TAG", help="Leave out cases with this tag; repeatable.")
    ] = None,
    failed: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Run only the sets that failed or were invalid in this run.")
    ] = None,
    baseline: BaselineOption = None,
    repeats: Annotated[int, typer.Option(metavar="K", min=1, max=1000, help="Run each set K times.")] = 1,
    seed: Annotated[int, typer.Option(metavar="N", min=0, help="Seeds the line and the order of repeats.")] = 0,
    line: LineOption = "pstn",
    voice: VoiceOption = None,
    concurrency: ConcurrencyOption = 1,
    ramp: Annotated[float, typer.Option(metavar="N", min=0.001, max=1000, help="Start at most N calls a second.")] = 10,
    cluster: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="Hold and transcribe the calls on this Dask scheduler's workers."),
    ] = None,
    model: ModelOption = None,
    device: DeviceOption = "cpu",
    policy: PolicyOption = None,
    wording: WordingOption = None,
    allow: AllowOption = None,
    max_calls: Annotated[int | None, typer.Option(metavar="N", min=1, help="Stop after N calls.")] = None,
    max_minutes: Annotated[int | None, typer.Option(metavar="M", min=1, help="Never use more call minutes.")] = None,
    max_call_seconds: Annotated[
        int | None, typer.Option(metavar="S", min=1, max=14400, help="Hang up a call that lasts this long.")
    ] = None,
    max_outage_seconds: Annotated[
        int | None, typer.Option(metavar="S", min=0, max=86400, help="Wait this long for an agent that has gone.")
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="List the calls and estimate minutes; place none.")
    ] = False,
    after: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The run that holds phase 1 of resolution_without_learning.")
    ] = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Place only the calls that the run in --out still lacks.")
    ] = False,
    judge: JudgeOption = None,
    judge_model: JudgeModelOption = None,
    judge_all: JudgeAllFlag = False,
    overrides: OverridesOption = None,
    caller_model: CallerModelOption = None,
    caller_model_name: CallerModelNameOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Call an agent with the probes, and score it.

    Exits 0 if it passed, 1 if it failed, 2 on bad input, and 3 if a set was invalid or nothing was measured.
    With --baseline it exits as `compare` does, so only a new failure gives 1.
    """
    from voicerig.capture.budget import Budget
    from voicerig.cli.shared.showing import live_progress, show_dry_run, show_scorecard
    from voicerig.loading.targets import load_target
    from voicerig.model.options import RunOptions
    from voicerig.plan.choice import NothingToRerun
    from voicerig.plan.plan import limits_for
    from voicerig.run.dry_run import dry_run as estimate
    from voicerig.run.job import run_within
    from voicerig.store.store import RunFolder

    if cluster == "":
        raise InputError("--cluster needs a scheduler's address, such as tcp://scheduler.example.com:8786")
    options = RunOptions(
        probes=tuple(probes or ()),
        dimensions=tuple(dimension or ()),
        sets=tuple(sets or ()),
        tags=tuple(tag or ()),
        skip_tags=tuple(skip_tag or ()),
        failed=failed,
        baseline=baseline,
        repeats=repeats,
        seed=seed,
        line=line,
        voice=voice,
        concurrency=concurrency,
        ramp=ramp,
        cluster=cluster,
        model=model,
        device=device,
        policy=policy,
        wording=tuple(wording or ()),
        allow=tuple(allow or ()),
        max_calls=max_calls,
        max_minutes=max_minutes,
        max_call_s=max_call_seconds,
        max_outage_s=max_outage_seconds,
        after=after,
        resume=resume,
        judge=judge,
        judge_model=judge_model,
        judge_all=judge_all,
        overrides=overrides,
        caller_model=caller_model,
        caller_model_name=caller_model_name,
    )
    try:
        if dry_run:
            show_dry_run(estimate(target, options), as_json=as_json)
            return
        loaded = load_target(target, options.allow, needs_credentials=not cluster)
        if out is None:
            raise InputError("--out DIR is required: a new folder for the run")
        budget = Budget(limits_for(loaded, options))
        with live_progress() as progress:
            scorecard = run_within(budget, loaded, out, options, progress, None, tell)
    except NothingToRerun as nothing:
        tell(f"{nothing}. No call was placed.")
        return
    except KeyboardInterrupt:
        tell("Stopped, and every call is hung up. The same command with --resume places the rest.")
        raise
    comparison = RunFolder(out).comparison() if baseline else None
    show_scorecard(scorecard, out, as_json=as_json, comparison=comparison)
    if budget.reached:
        tell(f"The run stopped at its cap of {budget.reached}. The same command with --resume places more calls.")
    raise typer.Exit((comparison or scorecard).exit_code)
