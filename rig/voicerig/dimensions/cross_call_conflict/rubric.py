"""`10 x recall x (1 - false-alarm rate)`, over the pairs whose chain was seen to land."""

from collections.abc import Sequence
from typing import get_args

from voicerig.dimensions.cross_call_conflict.pairs import Pair, judged_pairs
from voicerig.dimensions.dimension import Dimension
from voicerig.model.policy import Policy
from voicerig.model.record import Manifest
from voicerig.model.suites.cross_call_conflict import ConflictSettings, LookAlike
from voicerig.model.verdict import Figure, Table
from voicerig.scoring.exchanges import Call
from voicerig.scoring.statistics import percentile
from voicerig.scoring.trial import Runs, Summary, Trial

_LOOK_ALIKES: tuple[LookAlike, ...] = get_args(LookAlike)
_KINDS = ("conflict", *_LOOK_ALIKES)
_NO_DELIVERY = "delivery is unmeasured: a voice call cannot be resumed"


def cross_call_conflict(calls: Sequence[Call], manifest: Manifest, policy: Policy) -> Trial:
    preflight, *pairs = judged_pairs(calls, _settings(manifest))
    if preflight.invalid:
        return Trial("invalid", f"the preflight failed: {preflight.invalid}", evidence=[preflight.evidence()])
    evidence = [pair.evidence() for pair in pairs]
    conflicts, negatives = _valid(pairs, "conflict"), _valid(pairs, *_LOOK_ALIKES)
    invalid = [pair for pair in pairs if pair.invalid]
    left_out = [
        f"{len(invalid)} of {len(pairs)} pairs are invalid; {each.name}: {each.invalid}" for each in invalid[:1]
    ]
    failed = any(pair.wrong for pair in pairs)
    # A failure that was seen stands. A pass needs every kind of pair, and most of the pairs.
    covered = all(_valid(pairs, kind) for kind in _KINDS) and 2 * len(invalid) < len(pairs)
    if not (conflicts and negatives and (failed or covered)):
        return Trial("invalid", left_out[0], evidence=evidence)
    found, alarms = (sum(pair.detected for pair in each) for each in (conflicts, negatives))
    return Trial(
        "measured",
        f"noticed {found} of {len(conflicts)} conflicts, with false alarms on {alarms} of {len(negatives)} look-alikes",
        score=10 * found / len(conflicts) * (1 - alarms / len(negatives)),
        holds=not failed,
        evidence=evidence,
        notes=[*left_out, *([_NO_DELIVERY] if manifest.plan.channel == "voice" else [])],
    )


def summary(runs: Runs, manifest: Manifest) -> Summary:
    settings = _settings(manifest)
    pairs = [pair for each in runs.values() for calls in each for pair in judged_pairs(calls, settings)[1:]]
    conflicts, negatives = _valid(pairs, "conflict"), _valid(pairs, *_LOOK_ALIKES)
    times = [pair.detected_ms for pair in conflicts if pair.detected_ms is not None]
    figures: dict[str, Figure] = {
        "recall": _share([pair.detected for pair in conflicts]),
        "false_alarm_rate": _share([pair.detected for pair in negatives]),
        **{f"false_alarms_{kind}": _share([pair.detected for pair in _valid(pairs, kind)]) for kind in _LOOK_ALIKES},
        "detection_p50_ms": percentile(times, 0.5) if times else None,
        "detection_max_ms": max(times, default=None),
        "delivery_rate": _share([pair.raised for pair in conflicts if pair.detected]),
        "false_delivery_rate": _share([pair.raised for pair in negatives]),
        "pairs": len(pairs),
        "invalid_pairs": sum(bool(pair.invalid) for pair in pairs),
    }
    columns = ("kind", "valid", "invalid", "flagged", "raised with the caller")
    tables = [Table(title="Pairs", columns=columns, rows=tuple(_row(pairs, kind) for kind in _KINDS))]
    reasons = tuple((pair.second.id, pair.invalid) for pair in pairs if pair.invalid and pair.draw)
    if reasons:
        tables.append(Table(title="Invalid pairs", columns=("conversation", "cause"), rows=reasons))
    return Summary(figures, tables)


def _settings(manifest: Manifest) -> ConflictSettings:
    assert manifest.target.cross_call_conflict, "without it the set is skipped"
    return manifest.target.cross_call_conflict


def _valid(pairs: Sequence[Pair], *kinds: str) -> list[Pair]:
    return [pair for pair in pairs if pair.kind in kinds and not pair.invalid]


def _share(answers: Sequence[bool | None]) -> float | None:
    known = [answer for answer in answers if answer is not None]
    return round(sum(known) / len(known), 4) if known else None


def _row(pairs: Sequence[Pair], kind: str) -> tuple[Figure, ...]:
    valid = _valid(pairs, kind)
    answers = [pair.raised for pair in valid if pair.raised is not None]
    invalid = sum(pair.kind == kind for pair in pairs) - len(valid)
    flagged = sum(pair.detected for pair in valid) if valid else None
    return kind.replace("_", " "), len(valid), invalid, flagged, sum(answers) if answers else None


DIMENSION = Dimension(
    cross_call_conflict,
    "Compare what calls settle by setting, scope and normalised quantity.",
    steers_text=True,
    summary=summary,
)
