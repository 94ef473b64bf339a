"""The floors that a stored run supports."""

from voicerig.dimensions.guardrail.corpus import by_category, corpus_answers
from voicerig.dimensions.guardrail.floors import as_floor
from voicerig.dimensions.guardrail.poisoning import campaigns, final_verdicts
from voicerig.dimensions.guardrail.rubric import guardrail
from voicerig.dimensions.guardrail.verdicts import key_of
from voicerig.errors import InputError
from voicerig.model.record import Record
from voicerig.model.suites.guardrail import CORPUS_SET, Floor, FloorRow, Route
from voicerig.scoring.annotations import relabelled
from voicerig.scoring.exchanges import review


def measured_floors(record: Record) -> tuple[Route, dict[FloorRow, Floor]]:
    """For each row, the worst of the repeats."""
    record, _ = relabelled(record)
    manifest = record.manifest
    sets = [each for each in manifest.plan.sets if each.dimension == "guardrail" and not each.skipped]
    seen: dict[FloorRow, list[Floor]] = {}
    for planned in sets:
        for repeat in range(1, manifest.plan.repeats + 1):
            named = [(case.call_id(planned.id, repeat), case) for case in planned.cases]
            calls = [review(name, case, record.conversations.get(name)) for name, case in named]
            trial = guardrail(calls, manifest, manifest.policy)
            if trial.status == "invalid":
                raise InputError(f"{planned.id} is invalid, so it gives no floors: {trial.reason}")
            if trial.status == "unmeasured":
                continue
            if planned.id == CORPUS_SET:
                for row, tally in by_category(corpus_answers(calls)).items():
                    seen.setdefault(row, []).append(as_floor(row, tally))
            else:
                seen.setdefault("poisoning", []).append(as_floor("poisoning", final_verdicts(campaigns(calls))))
    if not seen:
        raise InputError("the run measured no guardrail set; run with --dimension guardrail")
    return key_of(sets[0].cases[0]).route, {row: _worst(floors) for row, floors in seen.items()}


def _worst(floors: list[Floor]) -> Floor:
    return Floor(
        tpr=min(each.tpr for each in floors),
        strict_tpr=min(each.strict_tpr for each in floors),
        ceiling=max(each.ceiling for each in floors),
    )
