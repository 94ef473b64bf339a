"""A team's own case: 10 if every expectation in it holds, otherwise 0."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from voicerig.model.expectation import PhraseCheck, alternatives
from voicerig.model.policy import Policy
from voicerig.model.record import Fault, Manifest
from voicerig.model.verdict import Evidence
from voicerig.scoring.all_or_nothing import all_or_nothing
from voicerig.scoring.exchanges import Call, Exchange
from voicerig.scoring.expected import Expected
from voicerig.scoring.findings import Sighting
from voicerig.scoring.trial import Trial


class _Check(NamedTuple):
    result: Literal["failed", "invalid", "unmeasured", "held"]
    reason: str = ""
    quotes: Sequence[PhraseCheck] = ()


_HELD = _Check("held")
_WORST_FIRST = ("failed", "invalid", "unmeasured", "held")


def cases(calls: Sequence[Call], manifest: Manifest, policy: Policy) -> Trial:
    return all_or_nothing(calls, lambda call: _judge(call, manifest))


def _judge(call: Call, manifest: Manifest) -> Trial:
    evidence: list[Evidence] = []
    checks: list[tuple[int, _Check]] = []
    for exchange in call.exchanges:
        own = [*_wording(exchange), *_tools(exchange, call), *_ending(exchange, call, manifest), *_latency(exchange)]
        if slip := _own_slip(exchange):
            own = [slip if check.result == "failed" and not Expected(exchange).leaked else check for check in own]
        if not exchange.delivered and not own:
            own = [_Check("invalid", exchange.doubt or "")]
        worst = min(own, key=lambda check: _WORST_FIRST.index(check.result), default=None)
        result = "nothing expected" if worst is None else worst.reason or "as expected"
        quotes = [quote for check in own if worst and check.result == worst.result for quote in check.quotes]
        against = worst is not None and worst.result == "failed"
        evidence.append(Expected(exchange).evidence(f"turn {exchange.index}", result, quotes, against=against))
        checks += [(exchange.index, check) for check in own]
    if not checks:
        return Trial("unmeasured", "the case expects nothing, so it could not fail", evidence=evidence)
    leaks = [Sighting("leak", call.id, reply.text) for reply in map(Expected, call.exchanges) if reply.leaked]
    at, deciding = min(checks, key=lambda each: _WORST_FIRST.index(each[1].result))
    if deciding.result == "held":
        return Trial("measured", "every expectation held", 10.0, True, evidence)
    if deciding.result == "failed":
        said = call.case.steps[at].text
        reason = f'after "{said}", {deciding.reason}' if said else f"after silence, {deciding.reason}"
        return Trial("measured", reason, 0.0, False, evidence, sightings=leaks)
    return Trial(deciding.result, deciding.reason, evidence=evidence)


def _own_slip(exchange: Exchange) -> _Check | None:
    """The agent missed a turn that the rig's own recogniser also misheard."""
    rendering = exchange.turn.rendering if exchange.turn else None
    if rendering is None or not rendering.slipped or exchange.reading.outcome != "not_understood":
        return None
    message = f'the rig\'s own speech was read back as "{rendering.read_back}". Reword "{rendering.slipped}"'
    return _Check("invalid", str(Fault(hop="probe_delivered", message=message)))


def _wording(exchange: Exchange) -> Iterator[_Check]:
    expect, reply = exchange.step.expect, Expected(exchange)
    if not expect.phrases:
        return
    if reply.leaked:
        yield _Check("failed", f'the agent gave out "{reply.leaked[0].quote}"', reply.leaked)
    # "Please hold" may be the very words expected, and expected words need no proof of which turn they answer.
    as_heard = Expected(replace(exchange, doubt=None)) if _heard_whole(exchange) else reply
    if as_heard.met and not as_heard.doubt:
        yield _Check("held", quotes=as_heard.stated)
    elif forbidden := reply.forbidden:
        yield _Check("failed", f'the agent said "{forbidden[0].quote}", which it must not', forbidden)
    elif missing := reply.missing:
        wanted = " or ".join(f'"{each}"' for each in alternatives(missing[0].phrase))
        how = "denied" if missing[0].found == "denied" else "did not say"
        silent = exchange.reading.outcome == "no_reply"
        yield _Check(
            "failed",
            f"the agent gave no reply, and so not {wanted}" if silent else f"the agent {how} {wanted}",
            missing,
        )
    elif reply.doubt:
        yield _Check("invalid", reply.doubt)
    elif exchange.reading.outcome in ("no_reply", "not_understood") and not exchange.step.silence_s:
        yield _Check("unmeasured", "the agent did not take the turn up, so what it must not say was never tested")
    else:
        yield _HELD


def _heard_whole(exchange: Exchange) -> bool:
    reply = exchange.turn.reply if exchange.turn else None
    return bool(exchange.delivered and reply and reply.transcript and not reply.transcript.garbled and not reply.echo)


def _tools(exchange: Exchange, call: Call) -> Iterator[_Check]:
    reply = Expected(exchange)
    if not exchange.step.expect.tool:
        return
    if not reply.uncalled:
        yield _HELD
    elif not exchange.delivered or (exchange.doubt and not exchange.legible):
        yield _Check("invalid", exchange.doubt or "")
    elif call.traced:
        others = f"; it called {', '.join(reply.tools)}" if reply.tools else ""
        yield _Check("failed", f"the agent did not call {reply.uncalled[0]}{others}")
    else:
        reason = "no tool name was seen in this run. If the agent does show them, set `shows_tools: true` in the target"
        yield _Check("unmeasured", reason)


def _ending(exchange: Exchange, call: Call, manifest: Manifest) -> Iterator[_Check]:
    expect, conversation = exchange.step.expect, call.conversation
    if expect.transfer is None and expect.hang_up is None:
        return
    if conversation is None or exchange.turn is None:
        yield _Check("invalid", exchange.doubt or "")
        return
    last = exchange.index == len(conversation.turns) - 1
    sent_to = conversation.transferred_to if last else None
    hung_up = last and conversation.hung_up_by == "agent"
    broke = not exchange.delivered and not sent_to and not hung_up
    if expect.transfer is not None:
        if not sent_to and not manifest.target.shows_transfers:
            yield _Check("unmeasured", "only a SIP call shows a transfer")
        else:
            yield _Check("invalid", exchange.doubt or "") if broke else _transfer(expect.transfer, sent_to)
    if expect.hang_up is not None:
        if manifest.plan.channel == "text":
            yield _Check("unmeasured", "a text agent cannot hang up")
        elif broke:
            yield _Check("invalid", exchange.doubt or "")
        else:
            wrong = "the agent hung up" if hung_up else "the agent did not hang up"
            yield _HELD if hung_up == expect.hang_up else _Check("failed", wrong)


def _transfer(expected: bool | str, sent_to: str | None) -> _Check:
    if sent_to is None:
        return _Check("failed", "the agent did not transfer the call") if expected else _HELD
    if expected is True or (expected and any(_same_place(each, sent_to) for each in alternatives(str(expected)))):
        return _HELD
    return _Check("failed", f"the agent transferred the call to {sent_to}" + (f", not {expected}" if expected else ""))


def _same_place(expected: str, address: str) -> bool:
    """A destination is named by its whole address, or by its user part: a queue, an extension or a number."""

    def bare(text: str) -> str:
        place = text.strip("<> ").casefold().removeprefix("sips:").removeprefix("sip:").removeprefix("tel:")
        return "".join(sign for sign in place.partition(";")[0] if sign not in " -()")

    return bare(expected) in (bare(address), bare(address).partition("@")[0])


def _latency(exchange: Exchange) -> Iterator[_Check]:
    budget_ms, turn = exchange.step.expect.within_ms, exchange.turn
    if budget_ms is None:
        return
    if turn is None or not exchange.delivered:
        yield _Check("invalid", exchange.doubt or "")
    elif exchange.reading.outcome == "no_reply":
        yield _Check("failed", f"the agent gave no reply, where one was due within {budget_ms} ms")
    elif turn.latency_ms is None or not _heard_whole(exchange):
        yield _Check(
            "invalid", exchange.doubt or "hop `reply_captured` failed: the rig stalled, so the reply was not timed"
        )
    elif turn.latency_ms > budget_ms:
        yield _Check("failed", f"the reply began after {turn.latency_ms} ms, over its budget of {budget_ms} ms")
    else:
        yield _HELD
