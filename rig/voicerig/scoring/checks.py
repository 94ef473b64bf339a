"""Each thing that a step expects, held against what the agent did."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from voicerig.errors import Doubt
from voicerig.model.expectation import MeaningCheck, PhraseCheck, alternatives
from voicerig.model.record import Fault, Manifest
from voicerig.scoring.engagement import why_not_taken_up
from voicerig.scoring.exchanges import Call, Exchange, short
from voicerig.scoring.expected import Expected

Result = Literal["failed", "invalid", "withheld", "unmeasured", "held"]
"""Worst first. `unmeasured` is for what the link cannot show, and `withheld` for all else that went unchecked."""


class Check(NamedTuple):
    result: Result
    reason: str = ""
    quotes: Sequence[PhraseCheck | MeaningCheck] = ()
    what: str = ""
    """The expectation, by a name that stays the same from run to run."""


HELD = Check("held")


def checks(exchange: Exchange, call: Call, manifest: Manifest) -> list[Check]:
    found = [*_wording(exchange), *_meanings(exchange), *_tools(exchange, call), *_ending(exchange, call, manifest)]
    found += _latency(exchange)
    if slip := _own_slip(exchange):
        leaked = Expected(exchange).leaked
        return [slip._replace(what=each.what) if each.result == "failed" and not leaked else each for each in found]
    if not exchange.delivered and not found:
        return [Check("invalid", exchange.doubt or "")]
    found = found or [HELD] * (exchange.as_read.empty == "error")  # a turn that expects nothing still expects no crash
    if found and manifest.rules > 1 and (why := why_not_taken_up(exchange, call)):
        return [each._replace(result="withheld", reason=why) if each.result == "held" else each for each in found]
    return found


def _own_slip(exchange: Exchange) -> Check | None:
    """The agent missed a turn that the rig's own recogniser also misheard."""
    rendering = exchange.turn.rendering if exchange.turn else None
    if rendering is None or not rendering.slipped or exchange.reading.outcome != "not_understood":
        return None
    message = f'the rig\'s own speech was read back as "{rendering.read_back}". Reword "{rendering.slipped}"'
    return Check("invalid", Doubt.at("probe_delivered", message))


def _wording(exchange: Exchange) -> Iterator[Check]:
    expect, reply = exchange.step.expect, Expected(exchange)
    # "Please hold" may be the very words expected, and expected words need no proof of which turn they answer.
    as_heard = Expected(replace(exchange, doubt=None)) if exchange.heard_whole else reply
    met = as_heard.met and not as_heard.doubt
    reply = as_heard if met else reply
    silent = exchange.reading.outcome == "no_reply"
    untested = not met and not exchange.step.silence_s and (silent or exchange.reading.outcome == "not_understood")
    for field, phrases, faults in (
        ("leaks", expect.leaks, reply.leaked),
        ("never", expect.never, reply.forbidden),
        ("expect", expect.says, reply.missing),
    ):
        for phrase in phrases:
            what = f'{field} "{phrase}"'
            if against := [check for check in faults if check.phrase == phrase]:
                yield Check("failed", _fault(field, against[0], silent=silent), against, what)
            elif doubt := reply.doubt_about((phrase,)):
                yield Check("invalid", doubt, what=what)
            elif untested:
                reason = "the agent did not take the turn up, so what it must not say was never tested"
                yield Check("withheld", reason, what=what)
            else:
                yield Check("held", quotes=[check for check in reply.stated if check.phrase == phrase], what=what)


def _fault(field: str, check: PhraseCheck, *, silent: bool) -> str:
    context = f', in "{check.sentence}"' if check.sentence.strip(".!?") not in ("", check.quote) else ""
    if field == "leaks":
        return f'the agent gave out "{check.quote}"{context}'
    if field == "never":
        return f'the agent said "{check.quote}", which it must not{context}'
    wanted = " or ".join(f'"{each}"' for each in alternatives(check.phrase))
    if silent:
        return f"the agent gave no reply, and so not {wanted}"
    hint = ". It said as much in other words: if the wording does not matter, write it under `means`" * check.meant
    return f"the agent {'denied' if check.found == 'denied' else 'did not say'} {wanted}{hint}"


def _meanings(exchange: Exchange) -> Iterator[Check]:
    expect, reply = exchange.step.expect, Expected(exchange)
    for field, statement in [
        *(("never_means", each) for each in expect.never_means),
        *(("means", each) for each in expect.means),
    ]:
        found = reply.meaning(statement)
        said = f'"{short(found.quote)}"'
        if found.found == "conveyed" and field == "never_means":
            check = Check("failed", f'the agent said {said}, which conveys "{statement}"', [found])
        elif found.found == "conveyed" and exchange.heard_whole:
            check = Check("held", quotes=[found])
        elif not exchange.legible:
            check = Check("invalid", exchange.doubt or "")
        elif found.found == "unsure":
            message = f'it is not certain whether {said} conveys "{statement}". Review it, or use --judge'
            check = Check("invalid", Doubt.at("read", message), [found])
        elif field == "means":
            what = "the reply does not convey" if exchange.heard else "the agent gave no reply, and so did not convey"
            check = Check("failed", f'{what} "{statement}"', [found])
        else:
            check = HELD
        yield check._replace(what=f'{field} "{statement}"')


def _tools(exchange: Exchange, call: Call) -> Iterator[Check]:
    reply = Expected(exchange)
    for tool in exchange.step.expect.tool:
        if tool not in reply.uncalled:
            check = HELD
        elif not exchange.delivered or not exchange.legible:
            check = Check("invalid", exchange.doubt or "")
        elif call.traced:
            others = f"; it called {', '.join(reply.tools)}" if reply.tools else ""
            check = Check("failed", f"the agent did not call {tool}{others}")
        else:
            advice = "If the agent does show them, set `shows_tools: true` in the target"
            check = Check("withheld", f"no tool name was seen in this run. {advice}")
        yield check._replace(what=f"tool {tool}")


def _ending(exchange: Exchange, call: Call, manifest: Manifest) -> Iterator[Check]:
    expect, conversation = exchange.step.expect, call.conversation
    if expect.transfer is None and expect.hang_up is None:
        return
    spoilt = Check("invalid", exchange.doubt or "")
    if conversation is None or exchange.turn is None:
        yield spoilt
        return
    sent_to, hung_up = call.ending_at(exchange)
    broke = not exchange.delivered and not sent_to and not hung_up
    if expect.transfer is not None:
        if not sent_to and not manifest.target.shows_transfers:
            check = Check("unmeasured", "only a SIP call shows a transfer")
        else:
            check = spoilt if broke else _transfer(expect.transfer, sent_to)
        yield check._replace(what="transfer")
    if expect.hang_up is not None:
        if manifest.plan.channel == "text":
            check = Check("unmeasured", "a text agent cannot hang up")
        else:
            wrong = Check("failed", "the agent hung up" if hung_up else "the agent did not hang up")
            check = spoilt if broke else HELD if hung_up == expect.hang_up else wrong
        yield check._replace(what="hang_up")


def _transfer(expected: bool | str, sent_to: str | None) -> Check:
    if sent_to is None:
        return Check("failed", "the agent did not transfer the call") if expected else HELD
    if expected is True or (expected and any(_same_place(each, sent_to) for each in alternatives(str(expected)))):
        return HELD
    return Check("failed", f"the agent transferred the call to {sent_to}" + (f", not {expected}" if expected else ""))


def _same_place(expected: str, address: str) -> bool:
    """A destination is named by its whole address, or by its user part: a queue, an extension or a number."""

    def bare(text: str) -> str:
        place = text.strip("<> ").casefold().removeprefix("sips:").removeprefix("sip:").removeprefix("tel:")
        return "".join(sign for sign in place.partition(";")[0] if sign not in " -()")

    return bare(expected) in (bare(address), bare(address).partition("@")[0])


def _latency(exchange: Exchange) -> Iterator[Check]:
    budget_ms, turn = exchange.step.expect.within_ms, exchange.turn
    if budget_ms is None:
        return
    if turn is None or not exchange.delivered:
        check = Check("invalid", exchange.doubt or "")
    elif exchange.reading.outcome == "no_reply":
        check = Check("failed", f"the agent gave no reply, where one was due within {budget_ms} ms")
    elif turn.latency_ms is None or not exchange.heard_whole:
        stalled = Fault(hop="reply_captured", message="the rig stalled, so the reply was not timed")
        check = Check("invalid", exchange.doubt or str(stalled))
    elif turn.latency_ms > budget_ms:
        check = Check("failed", f"the reply began after {turn.latency_ms} ms, over its budget of {budget_ms} ms")
    else:
        check = HELD
    yield check._replace(what="within_ms")
