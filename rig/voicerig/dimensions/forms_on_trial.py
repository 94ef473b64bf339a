"""`format_rejection_loop` for one of the target's requests: a call for each form, which tries the others if it must."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from voicerig.dimensions.aiming import Aim
from voicerig.dimensions.treatment import service
from voicerig.model.plan import OnTrial
from voicerig.model.policy import Policy
from voicerig.model.probe import ProbeSet
from voicerig.model.verdict import Evidence
from voicerig.scoring.exchanges import Call
from voicerig.scoring.trial import Trial


class _Tries(NamedTuple):
    rejections: int
    accepted: bool
    evidence: list[Evidence]
    doubt: str | None


def aimed(aim: Aim) -> Iterator[ProbeSet]:
    for detail, forms in aim.forms.items():
        if len(forms) > 1:
            cases = [aim.case(form, on_trial=OnTrial(detail=detail, form=form)) for form in forms]
            yield aim.set("format_rejection_loop", detail, f"the {detail.replace('_', ' ')}, in each form", cases)


def on_the_way_to_a_goal(calls: Sequence[Call], policy: Policy) -> Trial:
    assert calls[0].case.on_trial
    name = calls[0].case.on_trial.detail.replace("_", " ")
    tries = [_tries(call) for call in calls]
    evidence = [each for one in tries for each in one.evidence]
    longest = min(max(each.rejections for each in tries), len(calls))
    holds = longest < min(policy.rejections_that_fail, len(calls))
    if holds and (open_ended := [each for each in tries if not each.accepted]):
        if doubt := next((each.doubt for each in open_ended if each.doubt), None):
            return Trial("invalid", doubt, evidence=evidence)
        what = "did not go on from" if any(each.evidence for each in open_ended) else "never asked for"
        return Trial(
            "unmeasured",
            f"in {len(open_ended)} of {len(calls)} calls the agent {what} the {name}",
            evidence=evidence,
            withheld=True,
        )
    turned_down = f"{longest} of {len(calls)} valid forms {'in a row were' if longest > 1 else 'was'} turned down"
    reason = turned_down if longest else f"all {len(calls)} forms were accepted"
    return Trial("measured", reason, 10 * (1 - longest / len(calls)), holds, evidence)


def _tries(call: Call) -> _Tries:
    """A form is turned down when the caller's very next turn must give the value again."""
    assert call.case.on_trial
    detail, exchange = call.case.on_trial.detail, call.probes[0]
    outcome, doubt = service(exchange)
    turn = exchange.turn
    if turn is None or turn.pursuit is None:
        return _Tries(0, False, [], doubt)
    gave = [detail in aside.gave for aside in turn.asides]
    gave.append(detail in turn.pursuit.details and turn.pursuit.ended in ("loop", "misunderstood", "declined"))
    evidence: list[Evidence] = []
    run, longest, accepted = 0, 0, False
    for at, aside in enumerate(turn.asides):
        if not gave[at]:
            run = 0
            continue
        is_last = at == len(turn.asides) - 1
        reply = turn.reply if is_last else aside.reply
        faulted = bool(reply and reply.reading and reply.reading.outcome in ("rejected", "refused"))
        rejected = gave[at + 1] or (is_last and faulted and outcome != "served")
        accepted = not rejected and (outcome == "served" or not (is_last or faulted))
        if rejected and aside.overlap and aside.overlap.text:  # it may have heard only a part
            return _Tries(longest, False, evidence, doubt or "the agent cut in on the value")
        run = run + 1 if rejected else 0
        longest = max(longest, run)
        shown = exchange.evidence(
            call.case.id, "rejected" if rejected else "accepted" if accepted else "unclear", against=rejected
        )
        evidence.append(shown.model_copy(update={"said": aside.said, "heard": reply.text if reply else ""}))
    return _Tries(longest, accepted, evidence, doubt)
