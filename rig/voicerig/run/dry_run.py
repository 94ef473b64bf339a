"""The calls that a run would place. It needs no credential or model, and connects to nothing."""

from pathlib import Path

from voicerig.capture.budget import billed_minutes, estimated_s
from voicerig.loading.dialling import number_to_dial
from voicerig.loading.targets import load_target
from voicerig.model.base import Frozen
from voicerig.model.options import RunOptions
from voicerig.model.target import Limits, Target
from voicerig.plan.plan import limits_for, make_plan
from voicerig.plan.requests import sets_for


class EstimatedCall(Frozen):
    id: str
    turns: int
    seconds: int | None
    """None for a text agent."""


class DryRun(Frozen):
    target: str
    number: str | None
    """Where the calls reach the phone network."""
    calls: tuple[EstimatedCall, ...]
    minutes: int
    """With each call rounded up, as carriers bill."""
    limits: Limits
    within_limits: bool


def dry_run(target: str | Path | Target, options: RunOptions | None = None) -> DryRun:
    """List the calls of a run, and estimate their minutes."""
    options = options or RunOptions()
    target = load_target(target, options.allow, needs_credentials=False)
    plan = make_plan(sets_for(target, options), target, target, options)
    calls = [
        EstimatedCall(
            id=call.id,
            turns=len(call.case.steps),
            seconds=round(estimated_s(call.case, plan.caller_of(call.case))) if plan.line else None,
        )
        for call in plan.calls()
        if not (options.after and call.case.schedule == "once")
    ]
    lengths = [call.seconds for call in calls if call.seconds]
    minutes = sum(map(billed_minutes, lengths))
    limits = limits_for(target, options)
    needed = (
        (len(calls), limits.max_calls),
        (minutes, limits.max_minutes),
        (max(lengths, default=0), limits.max_call_s),
    )
    return DryRun(
        target=target.for_record().url,
        number=number_to_dial(target),
        calls=tuple(calls),
        minutes=minutes,
        limits=limits,
        within_limits=all(cap is None or amount <= cap for amount, cap in needed),
    )
