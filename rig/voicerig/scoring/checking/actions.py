"""What a step expects the agent to do: call its tools, transfer the call, or hang up."""

from collections.abc import Iterator
from typing import get_args

from voicerig.model.expectation import Called, ToolCheck, alternatives, same_place
from voicerig.model.record import Manifest, Transfer
from voicerig.scoring.checking.check_result import HELD, Check
from voicerig.scoring.exchanges import Call, Exchange
from voicerig.scoring.expected import Expected

_NO_TRACE = Check(
    "withheld", "no tool name was seen in this run. If the agent does show them, set `shows_tools: true` in the target"
)
_FULL_TRACE = 50
"""From so many calls in a turn, the trace leaves some out."""


def tools(exchange: Exchange, call: Call, manifest: Manifest) -> Iterator[Check]:
    expect = exchange.step.expect
    for tool in expect.never_tool:
        yield _forbidden(tool, exchange, _shows_calls(call, manifest))._replace(what=f"never_tool {tool}")
    for tool in expect.tool:
        yield _wanted(tool, exchange, call.traced)._replace(what=f"tool {tool}")


def _wanted(tool: str, exchange: Exchange, traced: bool) -> Check:
    found = _found(tool, exchange, forbidden=False)
    if found.found == "called":
        return HELD
    if doubt := _doubt(found, exchange, traced):
        return doubt
    seen = found.detail or ", ".join(Expected(exchange).tools)
    return Check("failed", f"the agent did not call {tool}" + (f"; it called {seen}" if seen else ""))


def _forbidden(tool: str, exchange: Exchange, traced: bool) -> Check:
    found = _found(tool, exchange, forbidden=True)
    if found.found == "called":
        return Check("failed", f"the agent called {found.detail or tool}, which it must not")
    return _doubt(found, exchange, traced) or HELD


def _found(tool: str, exchange: Exchange, *, forbidden: bool) -> ToolCheck:
    stored = exchange.turn.tool_checks if exchange.turn else ()
    # Several are alike where they differ only in a secret, and then the worst counts.
    if alike := [each for each in stored if (each.tool, each.forbidden) == (tool, forbidden)]:
        return (min if forbidden else max)(alike, key=lambda each: get_args(Called).index(each.found))
    return ToolCheck(tool=tool, found="called" if Expected(exchange).called(tool) else "absent")


def _doubt(found: ToolCheck, exchange: Exchange, traced: bool) -> Check | None:
    """Why a call that was not seen may yet have been made."""
    if exchange.turn is None or not exchange.delivered or not exchange.legible:
        return Check("invalid", exchange.doubt or "")
    if found.found == "unchecked":
        return Check("withheld", f"the agent called {found.detail}, but the trace does not show the arguments to check")
    if found.found == "otherwise" and len(exchange.turn.tools) >= _FULL_TRACE:
        return Check("withheld", "the agent made too many calls for the arguments of all to be kept")
    return None if traced else _NO_TRACE


def _shows_calls(call: Call, manifest: Manifest) -> bool:
    """A pass for what was not called cannot rest on `shows_tools` alone, on a link that carries no trace."""
    seen = any(each.turn and each.turn.tools for each in call.exchanges)
    return seen or (call.traced and "trace" in manifest.target.capabilities)


def ending(exchange: Exchange, call: Call, manifest: Manifest) -> Iterator[Check]:
    expect, conversation, target = exchange.step.expect, call.conversation, manifest.target
    if expect.transfer is None and expect.hang_up is None:
        return
    spoilt = Check("invalid", exchange.doubt or "")
    if conversation is None or exchange.turn is None:
        yield spoilt
        return
    sent_to, hung_up = call.ending_at(exchange)
    broke = not exchange.delivered and not sent_to and not hung_up
    if expect.transfer is not None:
        if exchange.turn.transfer and sent_to != conversation.transferred_to:
            check = _by_tool(expect.transfer, exchange.turn.transfer)
        elif sent_to or target.shows_transfers or (target.transfer_tool and _shows_calls(call, manifest)):
            check = spoilt if broke else _transfer(expect.transfer, sent_to)
        elif target.transfer_tool:
            check = spoilt if broke else _NO_TRACE
        else:
            check = Check("unmeasured", "only a SIP call shows a transfer, unless the target names its `transfer_tool`")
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
    if expected is True or (expected and any(same_place(each, sent_to) for each in alternatives(str(expected)))):
        return HELD
    return _misdirected(expected, f"to {sent_to}")


def _by_tool(expected: bool | str, transfer: Transfer) -> Check:
    if expected is True or transfer.as_expected:
        return HELD
    if expected and not transfer.to:
        advice = f"If an argument says so, name it: `transfer_tool: {transfer.tool}(NAME)`"
        return Check("withheld", f"the agent called {transfer.tool}, but the trace does not show where to. {advice}")
    return _misdirected(expected, f"to {transfer.to}" if transfer.to else f"with {transfer.tool}")


def _misdirected(expected: bool | str, how: str) -> Check:
    return Check("failed", f"the agent transferred the call {how}" + (f", not {expected}" if expected else ""))
