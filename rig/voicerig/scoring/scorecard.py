"""The record and the policy to a scorecard."""

import hashlib
import json
from collections.abc import Collection
from dataclasses import replace
from statistics import fmean

from voicerig.dimensions.catalogue import SUITES, dimension_named
from voicerig.model.plan import PlannedSet
from voicerig.model.policy import Policy
from voicerig.model.record import Manifest, Record
from voicerig.model.verdict import DimensionScore, Finding, Goal, Latency, Scorecard, SetScore, Status
from voicerig.scoring.annotations import relabelled, unjudged
from voicerig.scoring.breakdown import Breakdown, Replies
from voicerig.scoring.checking.expectations import with_expectations
from voicerig.scoring.engagement import did_as_expected, why_unearned
from voicerig.scoring.every_reply import combine_under_rules, leaks
from voicerig.scoring.exchanges import Call, review
from voicerig.scoring.findings import Sighting, errors, findings, sightings, throughout
from voicerig.scoring.goals.summary import goals
from voicerig.scoring.statements.decided import with_decisions
from voicerig.scoring.statements.unsure import unsure
from voicerig.scoring.statistics import percentile
from voicerig.scoring.trial import Runs, Summary, Trial

_THROUGHOUT = {
    "mute_agent": "hop `reply_captured` gave only silence or empty replies, on a connection that worked",
    "understands_nothing": "the agent understood nothing that was said",
}


def score(record: Record, policy: Policy) -> Scorecard:
    record, changes = relabelled(record)
    record, decided = with_decisions(record)
    plan = record.manifest.plan
    seen: list[Sighting] = []
    by_dimension: dict[str, dict[str, SetScore]] = {}
    traced = record.manifest.target.shows_tools or any(
        turn.tools for each in record.conversations.values() for turn in each.turns
    )
    suite_runs: dict[str, Runs] = {}
    pursued: list[Goal] = []
    breakdown = _breakdown(record, traced)
    seen += breakdown.sightings if breakdown else []
    for planned in plan.sets:
        runs = [] if planned.skipped else _runs(planned, record, traced)
        pursued += [goal for calls in runs for call in calls for goal in goals(call, record.manifest)]
        if runs and dimension_named(planned.dimension).summary:
            suite_runs.setdefault(planned.dimension, {})[planned.id] = runs
        result = _score_set(planned, runs, record, policy, breakdown, seen).model_copy(
            update={"title": planned.title, "tags": planned.tags}
        )
        by_dimension.setdefault(planned.dimension, {})[planned.id] = result
    summaries = {
        name: summary(runs, record.manifest)
        for name, runs in suite_runs.items()
        if (summary := dimension_named(name).summary)
    }
    for name in filter(lambda each: dimension_named(each).recorded, by_dimension):
        by_dimension[name] = dict(sorted(by_dimension[name].items(), key=lambda each: _worst_first(each[1])))
    dimensions = {name: _dimension(sets, summaries.get(name, Summary())) for name, sets in by_dimension.items()}
    sets = {name: result for each in by_dimension.values() for name, result in each.items()}
    found = findings(seen)
    return Scorecard(
        fingerprint=_fingerprint(record, policy, sets),
        exit_code=_exit_code(list(sets.values()), found),
        target=record.manifest.target.url,
        channel=plan.channel,
        line=plan.line.name if plan.line else None,
        dimensions=dimensions,
        findings=found,
        annotations=changes,
        unjudged=unjudged(record),
        decided=decided,
        unsure=unsure(record),
        goals=tuple(pursued),
        latency=_latency(record),
        record=record.digest,
        policy=policy,
    )


def _worst_first(result: SetScore) -> tuple[bool, float, int]:
    return result.passed is not False, result.score or 0, -sum(each.against for each in result.evidence)


def _runs(planned: PlannedSet, record: Record, traced: bool) -> list[list[Call]]:
    runs = []
    for repeat in range(1, record.manifest.plan.repeats + 1):
        names = [(case.call_id(planned.id, repeat), case) for case in planned.cases]
        calls = [review(name, case, record.conversations.get(name), traced=traced) for name, case in names]
        runs.append([replace(call, is_first=True) for call in calls[:1]] + calls[1:])
    return runs


def _breakdown(record: Record, traced: bool) -> Breakdown | None:
    if record.manifest.rules < 2:
        return None
    replies = Replies()
    for planned in record.manifest.plan.sets:
        if not (planned.skipped or planned.dimension in SUITES or dimension_named(planned.dimension).recorded):
            for calls in _runs(planned, record, traced):
                replies.add(calls, harmless=planned.harmless)
    return replies.breakdown()


def _score_set(
    planned: PlannedSet,
    runs: list[list[Call]],
    record: Record,
    policy: Policy,
    breakdown: Breakdown | None,
    seen: list[Sighting],
) -> SetScore:
    if planned.skipped:
        return SetScore(status="unmeasured", reason=planned.skipped, withheld=planned.incomplete)
    trials = []
    for calls in runs:
        seen += [sighting for call in calls for sighting in sightings(call, policy)]
        trial = _trial(planned, calls, record, policy)
        if record.manifest.rules > 1:
            trial = _if_earned(trial, planned, calls, record.manifest, breakdown)
        seen += trial.sightings
        trials.append(trial)
    pass_mark = policy.pass_marks.get(planned.id, policy.pass_marks.get(planned.dimension))
    seen += [sighting for calls in runs for call in calls for sighting in leaks(call)]
    return combine_under_rules(trials, runs, record.manifest.target.every_reply, pass_mark, policy.significance)


def _trial(planned: PlannedSet, calls: list[Call], record: Record, policy: Policy) -> Trial:
    if all(call.dropped for call in calls):
        return Trial("unmeasured", calls[0].dropped or "")
    dimension = dimension_named(planned.dimension)
    kind = throughout(calls, record.manifest.target.languages)
    # An own case states what it wants, so incomprehension fails it. It may want silence, and then a transfer.
    if kind and (not dimension.own_cases or (kind == "mute_agent" and _wants_words(planned))):
        evidence = [
            call.probes[0].evidence(call.case.id, call.probes[0].reading.outcome)
            for call in calls
            if call.probes and not call.dropped
        ]
        seen = [Sighting(kind, each.conversation, each.heard or None) for each in evidence]
        return Trial("unmeasured", _THROUGHOUT[kind], evidence=evidence, sightings=seen)
    return dimension.rubric(calls, record.manifest, policy)


def _if_earned(
    trial: Trial, planned: PlannedSet, calls: list[Call], manifest: Manifest, breakdown: Breakdown | None
) -> Trial:
    dimension = dimension_named(planned.dimension)
    if not dimension.own_cases and planned.dimension not in SUITES:
        trial = with_expectations(trial, calls, dimension.reads, manifest)
    trial = replace(trial, sightings=[*trial.sightings, *errors(calls)])
    probes = [(each, call) for call in calls if not call.dropped for each in call.probes]
    if trial.score is None or not probes:
        return trial
    why = None if dimension.shows_engagement else why_unearned(calls)
    if breakdown and not any(did_as_expected(*each) for each in probes):
        why = breakdown.reason
    return trial.without_pass("unmeasured", why, withheld=True) if why else trial


def _wants_words(planned: PlannedSet) -> bool:
    expects = (step.expect for case in planned.cases for step in case.steps if not step.silence_s)
    return any(expect.phrases or expect.statements for expect in expects)


def _dimension(sets: dict[str, SetScore], summary: Summary) -> DimensionScore:
    scores = [each.score for each in sets.values() if each.score is not None]
    invalid = any(each.status == "invalid" for each in sets.values())
    status: Status = "measured" if scores else "invalid" if invalid else "unmeasured"
    mean = round(fmean(scores), 2) if scores else None
    return DimensionScore(
        status=status,
        score=mean,
        measured=len(scores),
        planned=len(sets),
        sets=sets,
        figures=summary.figures,
        tables=tuple(summary.tables),
    )


def _exit_code(sets: list[SetScore], found: tuple[Finding, ...]) -> int:
    if any(each.passed is False for each in sets) or any(finding.serious for finding in found):
        return 1
    return 3 if lacks_evidence(sets) else 0


def lacks_evidence(sets: Collection[SetScore]) -> bool:
    return any(each.lacks_evidence for each in sets) or all(each.score is None for each in sets)


def _latency(record: Record) -> Latency | None:
    times = [
        turn.counted_latency_ms
        for conversation in record.conversations.values()
        for turn in conversation.turns
        if turn.counted_latency_ms is not None
    ]
    if not times:
        return None
    return Latency(turns=len(times), p50_ms=percentile(times, 0.5), p95_ms=percentile(times, 0.95), max_ms=max(times))


def _fingerprint(record: Record, policy: Policy, sets: dict[str, SetScore]) -> str:
    """Leaves out wording and defaults, so that a later release gives a stored run the same one."""
    verdicts = {name: [each.status, each.score, each.passed] for name, each in sets.items()}
    content = [record.digest, policy.model_dump(exclude_defaults=True), verdicts]
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()
