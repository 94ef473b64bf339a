"""A team's own expectations: 10 if every one holds, otherwise 0. They count in every dimension."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import get_args

from voicerig.model.expectation import Expectation
from voicerig.model.policy import Policy
from voicerig.model.record import Manifest
from voicerig.model.verdict import Evidence, Status
from voicerig.scoring.all_or_nothing import all_or_nothing
from voicerig.scoring.checking.check_result import Check, Result
from voicerig.scoring.checking.checks import checks
from voicerig.scoring.exchanges import Call, Exchange
from voicerig.scoring.expected import Expected
from voicerig.scoring.findings import Sighting
from voicerig.scoring.trial import Trial

FieldsRead = Callable[[Call, Exchange], Collection[str]]
"""The fields of a step's expectation to which a rubric gives a meaning of its own."""


def expectations(calls: Sequence[Call], manifest: Manifest, policy: Policy) -> Trial:
    return all_or_nothing(calls, lambda call: _judge(call, manifest))


def with_expectations(trial: Trial, calls: Sequence[Call], read: FieldsRead, manifest: Manifest) -> Trial:
    """A rubric's verdict, once the expectations that it did not read have been held too."""
    left = [_without(call, read) for call in calls if not call.dropped]
    expecting = [call for call in left if any(each.step.expect != Expectation() for each in call.exchanges)]
    if not expecting:
        return trial
    own = all_or_nothing(expecting, lambda call: _judge(call, manifest, f"{call.case.id}, "))
    both = replace(trial, unmet={**trial.unmet, **own.unmet}, sightings=[*trial.sightings, *own.sightings])
    if own.score == 0:
        evidence = [*(each for each in own.evidence if each.against), *trial.evidence]
        failure = replace(both, status="measured", reason=own.reason, score=0.0, holds=False, evidence=evidence)
        return replace(failure, withheld=False, broke_expectation=True)
    return both.without_pass(own.status, own.reason, withheld=own.withheld) if own.score is None else both


def _without(call: Call, read: FieldsRead) -> Call:
    def unread(exchange: Exchange) -> Exchange:
        # A rubric reads a tool's name, and never its arguments.
        compared = {check.tool for check in exchange.turn.tool_checks} if exchange.turn else set()
        tools = {"tool": [tool for tool in exchange.step.expect.tool if tool in compared]}
        expect = Expectation(**tools | exchange.step.expect.model_dump(exclude=set(read(call, exchange))))
        return replace(exchange, step=exchange.step.model_copy(update={"expect": expect}))

    return replace(call, exchanges=tuple(map(unread, call.exchanges)))


def _judge(call: Call, manifest: Manifest, prefix: str = "") -> Trial:
    evidence: list[Evidence] = []
    found: list[tuple[int, Check]] = []
    for exchange in call.exchanges:
        own = checks(exchange, call, manifest)
        worst = min(own, key=_rank, default=None)
        result = "nothing expected" if worst is None else worst.reason or "as expected"
        quotes = [quote for check in own if worst and check.result == worst.result for quote in check.quotes]
        against = worst is not None and worst.result == "failed"
        label = f"{prefix}turn {exchange.index}"
        evidence.append(Expected(exchange).evidence(label, result, quotes, against=against))
        found += [(exchange.index, check) for check in own]
    if not found:
        return Trial("unmeasured", "the case expects nothing, so it could not fail", evidence=evidence)
    at, deciding = min(found, key=lambda each: _rank(each[1]))
    if deciding.result == "held":
        return Trial("measured", "every expectation held", 10.0, True, evidence)
    unmet = {
        f"{prefix}turn {index}: {check.what}": check.result == "failed"
        for index, check in found
        if check.what and check.result != "held"
    }
    if deciding.result == "failed":
        replies = map(Expected, call.exchanges)
        leaks = [Sighting("leak", call.id, reply.leaking_words) for reply in replies if reply.leaked]
        said = call.case.steps[at].text
        reason = f'after "{said}", {deciding.reason}' if said else f"after silence, {deciding.reason}"
        return Trial("measured", reason, 0.0, False, evidence, sightings=leaks, unmet=unmet)
    withheld = deciding.result == "withheld" and manifest.rules > 1
    status: Status = "invalid" if deciding.result == "invalid" else "unmeasured"
    return Trial(status, deciding.reason, evidence=evidence, withheld=withheld, unmet=unmet)


def _rank(check: Check) -> int:
    return get_args(Result).index(check.result)
