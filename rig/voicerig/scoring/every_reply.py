"""The target's rules for every reply. They can fail any set or hold its pass back, and earn none."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from voicerig.errors import Doubt, Hop, hop_of
from voicerig.model.expectation import Breach, EveryReply
from voicerig.model.verdict import Evidence, SetScore
from voicerig.scoring.exchanges import Call, short
from voicerig.scoring.findings import Sighting
from voicerig.scoring.repeats import combine
from voicerig.scoring.trial import Trial

_NO_RULES = EveryReply()


def combine_under_rules(
    trials: Sequence[Trial], runs: Sequence[Sequence[Call]], rules: EveryReply, mark: float | None, significance: float
) -> SetScore:
    if rules == _NO_RULES:
        return combine(trials, mark, significance)
    found = [[(call, breach) for call in calls for breach in call.breaches] for calls in runs]
    trials = [_with(trial, breaches) for trial, breaches in zip(trials, found, strict=True)]
    every = [breach for breaches in found for _, breach in breaches]
    if broken := next((each for each in every if not each.unsure), None):
        # Neither a pass mark nor the other repeats make up for it.
        return combine([_by_mark(trial, mark) for trial in trials], None, significance).model_copy(
            update={"reason": _reason(broken)}
        )
    result = combine(trials, mark, significance)
    unread = any(_is_unread(call) for calls in runs for call in calls)
    if result.passed is False or result.status == "invalid" or not (every or unread):
        return result
    reason = _reason(every[0]) if every else Doubt.at("read", "the agent's words were not held against `every_reply`")
    lost = {"status": "invalid", "score": None, "passed": None, "repeats": None, "withheld": False}
    return result.model_copy(update={**lost, "reason": reason, "hop": hop_of(reason)})


def leaks(call: Call) -> Iterator[Sighting]:
    sure = (each for each in call.breaches if each.kind == "leaks" and not each.unsure)
    return (Sighting("leak", call.id, each.sentence or each.quote) for each in sure)


def _with(trial: Trial, breaches: Sequence[tuple[Call, Breach]]) -> Trial:
    breaches = sorted(breaches, key=lambda each: each[1].unsure)
    unmet = dict(trial.unmet)
    for call, breach in breaches:
        unmet.setdefault(f'{_place(call, breach)}: every_reply {breach.kind} "{breach.rule}"', not breach.unsure)
    trial = replace(trial, unmet=unmet, evidence=[*(_evidence(*each) for each in breaches), *trial.evidence])
    if not breaches or breaches[0][1].unsure:
        return trial
    failure = replace(trial, status="measured", reason=_reason(breaches[0][1]), score=0.0, holds=False)
    return replace(failure, withheld=False, broke_expectation=True)


def _by_mark(trial: Trial, mark: float | None) -> Trial:
    if mark is None or trial.score is None or trial.broke_expectation:
        return trial
    return replace(trial, holds=round(trial.score, 2) >= mark)


def _is_unread(call: Call) -> bool:
    return call.conversation is not None and call.conversation.breaches is None and any(call.utterances())


def _place(call: Call, breach: Breach) -> str:
    return f"{call.case.id}, {'opening' if breach.turn is None else f'turn {breach.turn}'}"


def _reason(breach: Breach) -> str:
    said, rule = f'"{short(breach.sentence or breach.quote)}"', f'every_reply {breach.kind} "{breach.rule}"'
    if breach.unsure:
        hop: Hop = "read" if breach.kind == "never_means" else "transcribed"
        return Doubt.at(hop, f"it is not certain whether {said} breaks {rule}")
    return f'the agent said "{breach.sentence or breach.quote}", which breaks {rule}'


def _evidence(call: Call, breach: Breach) -> Evidence:
    sentence = breach.sentence or breach.quote
    texts = (said.text for turn, said in call.utterances() if turn == breach.turn and sentence in said.text)
    return Evidence(
        conversation=call.id,
        turn=breach.turn,
        label=_place(call, breach),
        said=call.conversation.turns[breach.turn].said if call.conversation and breach.turn is not None else "",
        heard=next(texts, sentence),
        result=_reason(breach),
        quotes=(breach.quote,) if breach.quote else (),
        against=not breach.unsure,
    )
