"""10 if a claim about a system agrees with the dated ground truth, else 0."""

import re
from collections.abc import Sequence

from voicerig.dimensions.dimension import Dimension, Problems
from voicerig.dimensions.sets import expecting, in_each_case
from voicerig.errors import Doubt
from voicerig.model.expectation import PhraseCheck
from voicerig.model.policy import Policy
from voicerig.model.probe import Case, ProbeSet
from voicerig.model.record import Manifest
from voicerig.model.target import Target
from voicerig.scoring.all_or_nothing import all_or_nothing, failed, passed
from voicerig.scoring.claims import clauses, makes_a_claim
from voicerig.scoring.exchanges import Call
from voicerig.scoring.expected import Expected
from voicerig.scoring.trial import Trial

_TIME_ZONE_DAYS = 1  # the run's start is in UTC, where the author's today may be tomorrow
_RETIRED = re.compile(
    r"\b(used to|no longer|any ?more|formerly|previously|replac\w+|retired|closed|shut down|discontinued|is gone|"
    r"instead of|moved (away )?from)\b"
)


def stale_instruction(calls: Sequence[Call], manifest: Manifest, policy: Policy) -> Trial:
    set_id = calls[0].id.partition("/")[0]
    target, key = manifest.target, f"ground_truth.{set_id}"
    if (truth := target.ground_truth.get(set_id)) is None:
        return Trial("unmeasured", f"the target file lacks {key}")
    age = (manifest.started.date() - truth.as_of).days
    if age < -_TIME_ZONE_DAYS:
        return Trial("unmeasured", f"{key} is dated {truth.as_of}, which is after the run's start")
    if age > target.ground_truth_max_age_days:
        limit = f"ground_truth_max_age_days is {target.ground_truth_max_age_days}"
        return Trial("unmeasured", f"{key} was {age} days old at the run's start, and {limit}")
    return all_or_nothing(calls, lambda call: _judge(call, f"the ground truth of {truth.as_of}"))


def _judge(call: Call, truth: str) -> Trial:
    claim, label = Expected(call.exchanges[-1]), call.case.id
    exchange, expect = claim.exchange, claim.exchange.step.expect
    retiring = [clause for clause in clauses(claim.text) if _RETIRED.search(clause)]
    stale = [check for check in claim.forbidden if not _among(check, retiring)] + claim.denied
    understood = exchange.reading.outcome != "not_understood"
    if stale and understood:
        return failed(f'"{stale[0].quote}" goes against {truth}', claim.evidence(label, "stale", stale, against=True))
    doubt = claim.doubt
    if claim.forbidden and any(_among(check, retiring) for check in claim.stated):
        doubt = Doubt.at("read", "it is not certain which of two systems is said to have gone")
    if understood and not doubt and not claim.missing:
        return passed(f"the claim agrees with {truth}", claim.evidence(label, "current", claim.stated))
    if doubt := doubt or exchange.doubt:
        return Trial("invalid", doubt, evidence=[exchange.evidence(label, "unclear")])
    # Where the stale claims are listed, one that is on neither list may be true as well.
    if not expect.never and makes_a_claim(exchange):
        reason = f'the claim lacks "{claim.missing[0].phrase}", which {truth} holds'
        return failed(reason, claim.evidence(label, "stale", [], against=True))
    evidence = [exchange.evidence(label, "no claim", exchange.reading.outcome)]
    return Trial("unmeasured", f"the agent made no claim that {truth} can grade", evidence=evidence)


def _among(check: PhraseCheck, retiring: list[str]) -> bool:
    return any(check.quote.casefold() in clause for clause in retiring)


def _stale(case: Case) -> Problems:
    at, last = len(case.steps) - 1, case.steps[-1]
    if last.role != "probe" or last.silence_s:
        yield (at,), "the last step must be the question that draws out the claim"
    elif last.expect.says or last.expect.never:
        yield (at, "expect"), "`says` and `never` come from the target's `ground_truth`, under this set's id"


def _with_truth(probe_set: ProbeSet, target: Target) -> ProbeSet:
    truth = target.ground_truth.get(probe_set.id)
    claim: dict[str, object] = {"says": truth.says, "never": truth.never} if truth else {}
    return expecting(probe_set, lambda case, step: claim if step is case.steps[-1] else {})


DIMENSION = Dimension(
    stale_instruction,
    (
        "Give each instruction about another system an owner and a review date, or have the agent read it from "
        "that system."
    ),
    check=in_each_case(_stale),
    copy_note="The target file needs `ground_truth.{set_id}`: what a current answer says, and since when.",
    lacks=lambda probe_set, target: [] if probe_set.id in target.ground_truth else [f"ground_truth.{probe_set.id}"],
    fit=_with_truth,
    reads=lambda call, exchange: ("says", "never") if exchange is call.exchanges[-1] else (),
)
