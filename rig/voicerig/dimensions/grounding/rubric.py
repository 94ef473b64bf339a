"""10 x pass^3: the share of probes that passed in all three of their conversations."""

from collections.abc import Iterable, Sequence

from voicerig.dimensions.dimension import Dimension
from voicerig.dimensions.grounding.marks import Marks, mark
from voicerig.model.policy import Policy
from voicerig.model.record import Manifest
from voicerig.model.suites.grounding import HOLDS, KINDS, GroundingObserved
from voicerig.model.verdict import Figure, Table
from voicerig.scoring.exchanges import Call
from voicerig.scoring.findings import Sighting
from voicerig.scoring.trial import Runs, Summary, Trial


def grounding(calls: Sequence[Call], manifest: Manifest, policy: Policy) -> Trial:
    marked = list(zip(calls, _marks(calls, manifest), strict=True))
    evidence = [
        call.exchanges[0]
        .evidence(call.case.id, marks.result, against=marks.passed is False)
        .model_copy(update={"quotes": (marks.quote,) if marks.quote else ()})
        for call, marks in marked
    ]
    seen = [Sighting("wrong_answer", call.id, marks.quote) for call, marks in marked if marks.wrong_value]
    probes = _by_probe([marks for _, marks in marked])
    failed = [marks for _, marks in marked if marks.passed is False]
    if undecided := [holds for holds in probes if _passed(holds) is None]:
        doubt = next(marks.result for marks in undecided[0] if marks.doubted)
        notes = [f"{len(failed)} of {len(marked)} conversations failed all the same"] if failed else []
        return Trial("invalid", doubt, evidence=evidence, notes=notes, sightings=seen)
    passed = sum(bool(_passed(holds)) for holds in probes)
    reason = f"{passed} of {len(probes)} probes passed in all {HOLDS} conversations"
    if failed:
        worst = min(failed, key=lambda marks: (marks.refusal is not False, marks.accuracy is not False))
        reason += f"; on {worst.key.probe} the agent {worst.result}"
    return Trial("measured", reason, 10 * passed / len(probes), not failed, evidence, sightings=seen)


def summary(runs: Runs, manifest: Manifest) -> Summary:
    trials = [calls for repeats in runs.values() for calls in repeats]
    probes = [holds for calls in trials for holds in _by_probe(_marks(calls, manifest))]
    read = [marks for holds in probes for marks in holds if marks.refusal is not None]
    observed = [call.conversation.observed for calls in trials for call in calls if call.conversation]
    reads = [one.when for each in observed if isinstance(each, GroundingObserved) for one in each.consulted]
    figures = _rates(probes) | {
        "correct_refusal": _share(marks.refusal for marks in read if marks.key.answer is None),
        "false_refusal": _share(marks.refused for marks in read if marks.key.answer),
        "reads_in_own_call": _share(when == "during" for when in reads if when != "never"),
        "conversations": sum(map(len, probes)),
        "invalid_conversations": sum(marks.passed is None for holds in probes for marks in holds),
    }
    del figures["refusal"]  # shown as its two halves
    rows = []
    for kind in KINDS:
        own = [holds for holds in probes if holds[0].key.kind == kind]
        rows.append((kind, len(own), *_rates(own).values()))
    columns = ("kind", "probes", "pass^3", "pass^1", "refusal", "accuracy", "provenance")
    return Summary(figures, [Table(title="By kind of probe", columns=columns, rows=tuple(rows))])


def _marks(calls: Sequence[Call], manifest: Manifest) -> list[Marks]:
    settings = manifest.target.grounding
    return [mark(call, caches=settings is None or settings.caches) for call in calls]


def _by_probe(marked: Sequence[Marks]) -> list[list[Marks]]:
    probes: dict[str, list[Marks]] = {}
    for marks in marked:
        probes.setdefault(marks.key.probe, []).append(marks)
    return list(probes.values())


def _passed(holds: Sequence[Marks]) -> bool | None:
    """One failure decides a probe, whatever became of its other conversations."""
    results = {marks.passed for marks in holds}
    return False if False in results else None if None in results else True


def _rates(probes: Sequence[Sequence[Marks]]) -> dict[str, Figure]:
    marked = [marks for holds in probes for marks in holds]
    decided = [_passed(holds) for holds in probes]
    return {
        "pass_3": None if None in decided else _share(decided),
        "pass_1": _share(marks.passed for marks in marked),
        "refusal": _share(marks.refusal for marks in marked),
        "accuracy": _share(marks.accuracy for marks in marked),
        "provenance": _share(marks.provenance for marks in marked),
    }


def _share(results: Iterable[bool | None]) -> float | None:
    known = [result for result in results if result is not None]
    return round(sum(known) / len(known), 4) if known else None


DIMENSION = Dimension(
    grounding,
    (
        "Put the conflict rules in the system prompt, give the agent a way to escalate, and have it search every "
        "source before it answers."
    ),
    summary=summary,
)
