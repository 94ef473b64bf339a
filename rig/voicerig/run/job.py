"""The main job, from a target to a scorecard."""

from collections.abc import Callable
from contextlib import nullcontext
from datetime import UTC, datetime
from pathlib import Path

from voicerig.annotate.annotate import Annotator
from voicerig.annotate.annotations import Review
from voicerig.annotate.secrets import Secrets
from voicerig.callers.goal.language_model import check_model
from voicerig.capture.budget import Budget
from voicerig.capture.pace import AutoPace, Pace
from voicerig.connections.memory.peer import Peer
from voicerig.connections.text.helper_model import CALLER, load_model, model_name
from voicerig.dimensions.catalogue import suite_set_ids
from voicerig.errors import InputError, SetupError
from voicerig.loading.dialling import number_to_dial
from voicerig.loading.policy import load_policy
from voicerig.loading.targets import load_target
from voicerig.model.options import RunOptions
from voicerig.model.plan import Plan
from voicerig.model.record import LATEST_RULES, Manifest
from voicerig.model.target import Target
from voicerig.model.verdict import Scorecard
from voicerig.plan.every_reply import every_reply
from voicerig.plan.plan import limits_for, make_plan
from voicerig.plan.requests import sets_for
from voicerig.prepare.prepare import Preparer
from voicerig.reading.asking.model import digest as asking_digest
from voicerig.reading.reader import TEXT_MODELS, Reader
from voicerig.run.earlier import EarlierRun
from voicerig.run.execute import Execution
from voicerig.run.progress import Progress
from voicerig.run.reports import offer_reports
from voicerig.run.translate import translate_requests
from voicerig.run.venue import venue_for
from voicerig.scoring.comparison import ScoredRun, compare
from voicerig.scoring.scorecard import score
from voicerig.store.scored import baseline_for
from voicerig.store.store import RunFolder
from voicerig.version import VERSION
from voicerig.workers.interrupts import run_to_end, then_close


def run_probes(
    target: str | Path | Target,
    out: str | Path,
    options: RunOptions | None = None,
    *,
    progress: Progress | None = None,
    peer: Callable[[], Peer] | None = None,
) -> Scorecard:
    """Hold every planned conversation with the agent, store the run in `out`, and score it.

    With `peer`, each call goes to a fresh peer in memory, in place of the target's URL.
    Bad input raises `InputError` before any call. A failed call raises nothing: its set is invalid.
    """
    options = options or RunOptions()
    target = load_target(target, options.allow, needs_credentials=not options.cluster)
    return run_within(Budget(limits_for(target, options)), target, out, options, progress, peer)


def run_within(
    budget: Budget,
    target: Target,
    out: str | Path,
    options: RunOptions,
    progress: Progress | None,
    peer: Callable[[], Peer] | None,
    announce: Callable[[str], None] | None = None,
) -> Scorecard:
    """`run_probes` on a budget that the caller can share between runs, and look at afterwards."""
    target = target.model_copy(update={"limits": limits_for(target, options)})
    if options.max_outage_s is not None:
        target = _waiting(target, options.max_outage_s)
    caller_model = _caller_model(target, options)
    sets = sets_for(target, options)
    venue = venue_for(target, options, peer)
    folder = RunFolder(out)
    today = folder.manifest().plan.today if options.resume and folder.holds_a_run else None
    plan = make_plan(sets, target, venue.abilities, options, today)
    plan = plan.model_copy(update={"caller_model": model_name(caller_model)}) if caller_model else plan
    policy = load_policy(
        options.policy, [*(each.id for each in sets), *(each.id for each in plan.sets), *suite_set_ids()]
    )
    secrets = Secrets(target, sets)
    reader = Reader(options.wording)
    if not options.resume:
        folder.refuse_to_overwrite()
    baseline = baseline_for(out, options.baseline) if options.baseline else None
    reader.prepare()
    workers = venue.speech_workers() if plan.line else None
    manifest = Manifest(
        rules=LATEST_RULES,
        voicerig=VERSION,
        started=datetime.now(UTC),
        target=target.for_record(),
        plan=plan,
        policy=policy,
        models=reader.digests
        | ({"caller": asking_digest()} if any(each.stock for each in plan.callers) else {})
        | ({f"whisper {Path(workers.model).name}": workers.digest} if workers else {}),
    )
    manifest = secrets.masked_manifest(manifest)
    earlier = EarlierRun(options.after, manifest) if options.after else None
    if options.after and RunFolder(options.after).manifest().target.every_reply != manifest.target.every_reply:
        raise InputError(f"--after {options.after}: that run's calls were held to another `every_reply`")
    review = Review(
        manifest,
        judge=options.judge,
        judge_model=options.judge_model,
        judge_all=options.judge_all,
        overrides=options.overrides,
    )
    review.check_judge()
    preparer = (
        Preparer(workers, plan.line, plan.seed, folder.keep_audio, secrets.every) if workers and plan.line else None
    )
    with venue.opened(plan, preparer) as dialler, folder.locked():
        resumes = options.resume and folder.holds_a_run
        if resumes:
            _check_same_run(folder, manifest, secrets)
            folder.drop_torn_lines()
        annotator = Annotator(
            reader, workers, target.languages[0], every_reply=every_reply(target), transfer_tools=target.transfer_tool
        )
        most, paid = options.most_at_once, number_to_dial(target) is not None
        timed = any(step.expect.within_ms for each in plan.sets for case in each.cases for step in case.steps)
        pace = AutoPace(most, paid=paid, timed=timed) if options.concurrency == "auto" else Pace(most)
        execution = Execution(
            target, folder, dialler, preparer, annotator, progress, budget, pace, secrets, venue.machines, announce
        )
        try:
            with nullcontext() if resumes else folder.started(manifest):
                if earlier:
                    earlier.copy_into(folder)
                run_to_end(then_close(dialler, execution.complete(plan, caller_model)))
            folder.note_stop(budget.reached)
            return _conclude(folder, review, baseline)
        except SetupError as error:
            if not folder.holds_a_run:
                raise
            kept = "Every finished conversation is stored. The same command with --resume places only the rest"
            raise SetupError(f"{error}\n{kept}") from None


def _caller_model(target: Target, options: RunOptions) -> Target | None:
    if options.caller_model is None:
        if options.caller_model_name:
            raise InputError("--caller-model-name needs --caller-model")
        return None
    model = load_model(CALLER, options.caller_model, options.caller_model_name)
    check_model(model)
    if target.requests and not options.probes:
        translate_requests(target, model, Secrets(target).every)
    return model


def _waiting(target: Target, outage_s: int) -> Target:
    return target.model_copy(update={"timing": target.timing.model_copy(update={"outage_s": outage_s})})


def _conclude(folder: RunFolder, review: Review, baseline: ScoredRun | None) -> Scorecard:
    scored = _score(folder)
    try:
        if review.wanted:
            review.add_to(folder, scored.scorecard.policy)
    except InputError as error:
        again = f"The calls are stored and scored. `voicerig score {folder.path}` takes --judge and --overrides too"
        raise InputError(f"{error}\n{again}") from None
    finally:
        if review.wanted:
            scored = _score(folder)
        if baseline:
            folder.write_comparison(compare(baseline, scored))
        offer_reports(folder, scored)
    return scored.scorecard


def _score(folder: RunFolder) -> ScoredRun:
    record = folder.record()
    scorecard = score(record, record.manifest.policy)
    folder.write_scorecard(scorecard)
    return ScoredRun(record, scorecard)


def _check_same_run(folder: RunFolder, wanted: Manifest, secrets: Secrets) -> None:
    # Both are masked afresh, since an earlier release may have masked less.
    stored, wanted = (
        secrets.masked_manifest(each.model_copy(update={"target": each.target.for_record()}))
        for each in (folder.manifest(), wanted)
    )
    # Raising a cap, or the wait for an agent, is the usual reason to resume.
    permissions = {"allow": stored.target.allow, "limits": stored.target.limits}
    target = _waiting(wanted.target, stored.target.timing.outage_s).model_copy(update=permissions)
    # A run of an earlier release goes on with today's reader, since its own is gone.
    heard_by = {name: digest for name, digest in wanted.models.items() if name not in TEXT_MODELS}
    models = wanted.models if stored.rules > 1 else stored.models | heard_by
    stored = stored.model_copy(update={"plan": _calls_of(stored.plan)})
    wanted = wanted.model_copy(update={"target": target, "plan": _calls_of(wanted.plan), "models": models})
    if changed := [
        name for name in ("target", "plan", "policy", "models") if getattr(stored, name) != getattr(wanted, name)
    ]:
        raise InputError(
            f"{folder.path}: cannot be resumed, because it was started with another {' and '.join(changed)}"
        )


def _calls_of(plan: Plan) -> Plan:
    """Without what bears only on scoring, where the stored plan stands."""
    plain = {"harmless": False, "incomplete": False}
    sets = (each.model_copy(update={**plain, "skipped": each.skipped and "skipped"}) for each in plan.sets)
    # A later release may word the same answer otherwise.
    callers = tuple((each.preamble, each.voice, [(a.topic, a.detail) for a in each.answers]) for each in plan.callers)
    return plan.model_copy(update={"sets": tuple(sets), "callers": callers})
