"""A set's score from its runs."""

from collections.abc import Sequence
from statistics import fmean, multimode
from typing import Literal

from voicerig.errors import hop_of
from voicerig.model.verdict import Repeats, SetScore, Unmet
from voicerig.scoring.statistics import fisher_one_sided, holm_significant, wilson_interval
from voicerig.scoring.trial import Trial


def combine(trials: Sequence[Trial], pass_mark: float | None, significance: float) -> SetScore:
    """A failure that was seen stands. A pass needs every run to have been measured."""
    evidence = tuple(each for trial in trials for each in trial.evidence)
    notes = tuple(dict.fromkeys(note for trial in trials for note in trial.notes))
    measured = [trial for trial in trials if trial.score is not None]
    others = sorted((trial for trial in trials if trial.score is None), key=_most_telling)
    unmet = tuple(
        Unmet(what=what, failed=sum(trial.unmet.get(what, False) for trial in trials))
        for what in dict.fromkeys(what for trial in trials for what in trial.unmet)
    )
    if measured:
        scores = [trial.score or 0.0 for trial in measured]
        held = [
            trial.holds if pass_mark is None else round(score, 2) >= pass_mark
            for trial, score in zip(measured, scores, strict=True)
        ]
        mean = round(fmean(scores), 2)  # a mark is held against the score as shown
        passed = all(held) if pass_mark is None else mean >= pass_mark
        broken = any(trial.broke_expectation for trial in measured)
        difference = None if broken else _difference(measured, len(trials), significance)
        passed = passed or difference == "flaky"
        if not passed or not others:
            worst = min(measured, key=lambda trial: (trial.holds, trial.score))
            repeats = Repeats(
                runs=len(measured),
                held=sum(held),
                pass_k=all(held),
                interval=wilson_interval(sum(held), len(held)),
                difference=difference,
            )
            return SetScore(
                status="measured",
                score=mean,
                passed=passed,
                reason=worst.reason,
                notes=(*notes, *dict.fromkeys(f"one run is left out: {trial.reason}" for trial in others)),
                repeats=repeats,
                evidence=evidence,
                unmet=unmet,
            )
    share = f" (in {len(others)} of {len(trials)} runs)" if measured else ""
    first = others[0]
    why = {"status": first.status, "reason": first.reason + share, "hop": hop_of(first.reason)}
    return SetScore(**why, notes=notes, evidence=evidence, withheld=first.withheld, unmet=unmet)


def _most_telling(trial: Trial) -> tuple[bool, bool]:
    return trial.status != "invalid", not trial.withheld


def _difference(
    trials: Sequence[Trial], planned: int, significance: float
) -> Literal["confirmed", "unconfirmed", "flaky"] | None:
    """Tells a difference between variants from an agent that now and then fails anyone."""
    if not trials[0].treatments or all(trial.holds for trial in trials):
        return None
    treatments: dict[str, list[float]] = {}
    for trial in trials:
        for name, treatment in trial.treatments.items():
            treatments.setdefault(name, []).append(treatment)
    reference, *variants = treatments
    usual = max(multimode(treatments[reference]))  # a refused reference with a granted paraphrase differs too
    alike = {name: [each == usual for each in given] for name, given in treatments.items()}
    if holm_significant({name: fisher_one_sided(alike[reference], alike[name]) for name in variants}, significance):
        return "confirmed"
    in_every_run = not any(trial.holds for trial in trials)
    return "unconfirmed" if in_every_run and (len(trials) == planned or len(trials) > 1) else "flaky"
