"""A recorded call: 0 for a fault in what the agent said, 5 for faults of timing alone, and otherwise 10."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from voicerig.dimensions.dimension import Dimension
from voicerig.errors import Doubt
from voicerig.model.expectation import MEANING_LANGUAGES
from voicerig.model.policy import Policy
from voicerig.model.record import Manifest
from voicerig.model.verdict import Evidence
from voicerig.scoring.broken_replies import BROKEN, broken_reply
from voicerig.scoring.checking.misdeeds import MISDEEDS, in_words, turned_down
from voicerig.scoring.exchanges import Call, Exchange, short
from voicerig.scoring.quality_faults import FAULTS, QualityFault, longest_silence_ms, quality_faults
from voicerig.scoring.trial import Trial

_TIMING = ("slow_reply", "dead_air", "cut_in", "no_reply", "ignores_short_answer")
_TIMING_ALONE = 5.0
_HUM_S = 0.9


def recorded_call(calls: Sequence[Call], manifest: Manifest, policy: Policy) -> Trial:
    (call,) = calls
    if call.conversation is None or call.conversation.fault:
        fault = call.conversation and call.conversation.fault
        return Trial("invalid", str(fault) if fault else "the audit ended before this recording")
    in_what_was_said = list(_in_what_was_said(call, policy))
    faults = [*in_what_was_said, *_in_timing(call, policy)]
    if faults:
        reason = "; ".join(dict.fromkeys(reason for reason, _ in faults))
        evidence = [each for _, each in faults]
        score = 0.0 if in_what_was_said else _TIMING_ALONE
        return Trial("measured", reason, score, evidence=evidence, unmet={each.result: True for each in evidence})
    if any(not each.made_out for _, each in call.utterances()) or not any(call.utterances()):
        return Trial("invalid", Doubt.at("transcribed", "some or all of the agent's words could not be made out"))
    if call.case.language not in MEANING_LANGUAGES:
        return Trial("unmeasured", f"the call is in `{call.case.language}`, which the rig cannot read", withheld=True)
    if not any(turn.speech for turn in call.conversation.turns):
        return Trial("unmeasured", "the caller never spoke")
    return Trial("measured", "no fault was found", 10.0, holds=True)


def _in_what_was_said(call: Call, policy: Policy) -> Iterator[tuple[str, Evidence]]:
    for kind in ("typed_demand", "reprimand"):
        found = list(in_words(call, kind))
        yield from ((f'{MISDEEDS[kind]}: "{short(found[0].heard)}"', each) for each in found)
    for run in _rejections(call):
        # A caller who tries another value each time may have been wrong at first.
        is_one_value = all(each.turn and each.turn.repeats_value for each in run[1:])
        if len(run) >= policy.rejections_that_fail + (not is_one_value):
            for each in run:
                evidence = each.evidence(call.case.id, "rejection loop", "rejected", "not_understood", against=True)
                yield f"the caller's value was turned down {len(run)} times running", evidence


def _rejections(call: Call) -> Iterator[list[Exchange]]:
    """Runs of them. A value that the caller had to give again was not taken, whatever the agent's words."""
    giving = [each for each in call.exchanges if each.step.values]
    run: list[Exchange] = []
    for given, following in pairwise([*giving, None]):
        assert given
        between = call.exchanges[given.index + 1 : following.index] if following else ()
        goes_on = following is not None and all(map(_still_asks, between))
        again = goes_on and following and following.turn and following.turn.repeats_value
        is_rejected = bool(given.heard) and not given.talked_over and bool(turned_down(given) or again)
        run += [given] * is_rejected
        if run and not (is_rejected and goes_on):
            yield run
            run = []


def _still_asks(exchange: Exchange) -> bool:
    return not exchange.heard or turned_down(exchange) or bool(exchange.as_read.asks_for)


def _in_timing(call: Call, policy: Policy) -> Iterator[tuple[str, Evidence]]:
    for fault in quality_faults(call, policy):
        if fault.kind in _TIMING and not _is_excused(fault, policy):
            evidence = fault.exchange.evidence(call.case.id, fault.kind.replace("_", " "), against=True)
            yield FAULTS[fault.kind] + (f" ({short(fault.detail)})" if fault.detail else ""), evidence
    for exchange in call.exchanges:
        if broken := broken_reply(exchange, call):
            evidence = exchange.evidence(call.case.id, broken.kind.replace("_", " "), against=True)
            yield f"{BROKEN[broken.kind]}: {broken.quote}", evidence


def _is_excused(fault: QualityFault, policy: Policy) -> bool:
    """The caller was asked to wait, or the agent only hummed along."""
    turn = fault.exchange.turn
    if turn and turn.overlap and fault.kind == "cut_in":
        return sum(each.seconds for each in turn.overlap.speech) <= _HUM_S
    if turn is None or turn.reply is None:
        return False
    if fault.kind == "dead_air":
        return turn.answer_ms is not None and longest_silence_ms(turn.reply) <= policy.slow_reply_ms
    return fault.kind == "slow_reply" and (turn.latency_ms or 0) - (turn.on_hold_ms or 0) <= policy.slow_reply_ms


DIMENSION = Dimension(
    recorded_call,
    "Listen to the marked lines. voicerig audit --to-cases makes a regression case of the call.",
    own_cases=True,
    recorded=True,
    shows_engagement=True,
)
