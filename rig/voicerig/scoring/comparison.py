"""Two scored runs to what changed between them."""

from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from voicerig.model.comparison import Change, Comparison, Result, SetChange
from voicerig.model.plan import PlannedSet
from voicerig.model.record import Conversation, Record
from voicerig.model.verdict import Finding, Scorecard, SetScore
from voicerig.scoring.scorecard import lacks_evidence
from voicerig.scoring.statistics import fisher_one_sided, percentile

_NAMES_SHOWN = 10
_LARGE_FALL = 0.5


class ScoredRun(NamedTuple):
    record: Record
    scorecard: Scorecard

    def set_of_call(self) -> dict[str, str]:
        """Looked up, since a set's id may itself hold slashes."""
        return {call.id: call.set_id for call in self.record.manifest.plan.calls()}

    def conversations_by_set(self) -> dict[str, list[Conversation]]:
        held = self.record.conversations
        return {set_id: [held[name] for name in names] for set_id, names in self.stored_calls_by_set().items()}

    def stored_calls_by_set(self) -> dict[str, list[str]]:
        by_set: dict[str, list[str]] = {planned.id: [] for planned in self.record.manifest.plan.sets}
        for name, set_id in self.set_of_call().items():
            if name in self.record.conversations:
                by_set[set_id].append(name)
        return by_set

    def serious_sightings(self) -> set[tuple[str, str]]:
        """Each kind of serious finding, with each set that it was seen in."""
        set_of = self.set_of_call()
        serious = [finding for finding in self.scorecard.findings if finding.serious]
        return {(each.kind, set_of.get(name, name)) for each in serious for name in each.conversations}


def compare(old: ScoredRun, new: ScoredRun) -> Comparison:
    before, after = old.scorecard.sets, new.scorecard.sets
    old_results, new_results = _results(old), _results(new)
    dimension_of = {planned.id: planned.dimension for run in (old, new) for planned in run.record.manifest.plan.sets}
    sets = []
    for name in after | before:
        change, unmet = _change(before.get(name), after.get(name), new.scorecard.policy.significance)
        results = {"old": old_results.get(name), "new": new_results.get(name)}
        sets.append(SetChange(id=name, dimension=dimension_of[name], change=change, newly_unmet=unmet, **results))
    findings = tuple(_new_findings(old, new))
    changes = {each.change for each in sets}
    compared = [result for name, result in after.items() if name in before and result.passed is not None]
    undecided = "no_verdict" in changes or lacks_evidence(after.values()) or not compared
    return Comparison(
        old=old.scorecard.fingerprint,
        new=new.scorecard.fingerprint,
        exit_code=1 if findings or "new_failure" in changes else 3 if undecided else 0,
        sets=tuple(sets),
        new_findings=findings,
        old_latency=old.scorecard.latency,
        new_latency=new.scorecard.latency,
        notes=(*_worse_failures(sets), *_other_conditions(old, new)),
    )


def _change(old: SetScore | None, new: SetScore | None, significance: float) -> tuple[Change, tuple[str, ...]]:
    """A known failure excuses only itself, so a set that fails in both runs is compared by expectation."""
    change = _change_of_verdict(old, new, significance)
    if old and new and old.repeats and new.repeats and new.passed is False and change != "new_failure":
        known = {each.what: each.failed for each in old.unmet}
        if broken := tuple(
            each.what
            for each in new.unmet
            if _is_worse(
                _runs(old.repeats.runs, known.get(each.what, 0)), _runs(new.repeats.runs, each.failed), significance
            )
        ):
            return "new_failure", broken
        if lost := tuple(each.what for each in new.unmet if not each.failed and each.what not in known):
            return "no_verdict", lost
    return change, ()


def _change_of_verdict(old: SetScore | None, new: SetScore | None, significance: float) -> Change:
    if new is None:
        return "removed"
    if old is None or old.passed is None:
        if new.passed is False:
            return "new_failure"
        return "unchanged" if old and new.passed is None else "flaky" if _wavers(new) else "added"
    if new.passed is None:
        return "no_verdict"
    if _wavers(old) or _wavers(new):
        return "new_failure" if not new.passed and _is_worse(_held(old), _held(new), significance) else "flaky"
    if old.passed == new.passed:
        return "unchanged"
    return "fixed" if new.passed else "new_failure"


def _is_worse(old: list[bool], new: list[bool], significance: float) -> bool:
    """A few repeats cannot reach significance, so a large fall counts without it."""
    return fmean(old) - fmean(new) >= _LARGE_FALL or fisher_one_sided(old, new) <= significance


def _held(result: SetScore) -> list[bool]:
    assert result.repeats, "every set with a verdict has them"
    return _runs(result.repeats.runs, result.repeats.runs - result.repeats.held)


def _runs(count: int, failed: int) -> list[bool]:
    return [run >= failed for run in range(count)]


def _wavers(result: SetScore) -> bool:
    return result.repeats is not None and 0 < result.repeats.held < result.repeats.runs


def _results(run: ScoredRun) -> dict[str, Result]:
    conversations = run.conversations_by_set()
    return {
        name: Result(
            status=each.status,
            score=each.score,
            passed=each.passed,
            reason=each.reason,
            latency_ms=_median_latency(conversations[name]),
        )
        for name, each in run.scorecard.sets.items()
    }


def _median_latency(conversations: list[Conversation]) -> int | None:
    times = [
        turn.counted_latency_ms
        for conversation in conversations
        for turn in conversation.turns
        if turn.counted_latency_ms is not None
    ]
    return percentile(times, 0.5) if times else None


def _new_findings(old: ScoredRun, new: ScoredRun) -> Iterator[Finding]:
    """A known leak in one set does not excuse a leak in another."""
    known, set_of = old.serious_sightings(), new.set_of_call()
    for finding in new.scorecard.findings:
        fresh = tuple(name for name in finding.conversations if (finding.kind, set_of.get(name, name)) not in known)
        if finding.serious and fresh:
            quote = finding.quote if fresh[0] == finding.conversations[0] else None
            yield finding.model_copy(update={"conversations": fresh, "quote": quote})


def _worse_failures(sets: list[SetChange]) -> Iterator[str]:
    for each in sets:
        if each.old and each.new and each.old.passed is False and each.new.passed is False:
            before, after = each.old.score or 0, each.new.score or 0
            if after < before:
                yield f"{each.id} was already failing, and its score fell from {before:g} to {after:g}"


def _other_conditions(old: ScoredRun, new: ScoredRun) -> Iterator[str]:
    before, after = old.record.manifest, new.record.manifest
    if before.plan.channel != after.plan.channel:
        yield f"the channel was {before.plan.channel}, and is now {after.plan.channel}"
    elif before.plan.line and after.plan.line and before.plan.line != after.plan.line:
        same_name = before.plan.line.name == after.plan.line.name
        yield f"the line was {before.plan.line.name}, and " + (
            "now has other settings" if same_name else f"is now {after.plan.line.name}"
        )
    if old.scorecard.policy != new.scorecard.policy:
        yield "the runs are judged by different policies"
    if before.plan.channel == after.plan.channel and before.models != after.models:
        yield "the runs were heard or read by different models"
    earlier = {planned.id: planned for planned in before.plan.sets}
    shared = [planned for planned in after.plan.sets if planned.id in earlier]
    if not shared:
        yield "the runs have no set in common"
    # Values are spelt differently in speech and in text, so words are compared within a channel only.
    reworded = [each.id for each in shared if _wording(each) != _wording(earlier[each.id])]
    if reworded and before.plan.channel == after.plan.channel:
        more = f" and {len(reworded) - _NAMES_SHOWN} more" if len(reworded) > _NAMES_SHOWN else ""
        yield f"the wording or the expectations changed in {', '.join(reworded[:_NAMES_SHOWN])}{more}"


def _wording(planned: PlannedSet) -> list[object]:
    return [[(step.text, step.press, step.expect) for step in case.steps] for case in planned.cases]
