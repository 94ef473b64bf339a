"""Each thing that a step expects, held against what the agent did."""

import re
from collections.abc import Iterator
from dataclasses import replace

from voicerig.errors import Doubt
from voicerig.model.expectation import Expectation, MeaningCheck, PhraseCheck, alternatives
from voicerig.model.record import Fault, Manifest, Turn
from voicerig.scoring.broken_replies import BROKEN, broken_reply
from voicerig.scoring.checking.actions import ending, tools
from voicerig.scoring.checking.check_result import HELD, Check
from voicerig.scoring.checking.misdeeds import misdeed_checks
from voicerig.scoring.engagement import why_not_taken_up
from voicerig.scoring.exchanges import Call, Exchange, short
from voicerig.scoring.expected import Expected
from voicerig.scoring.goals.ending import agents_part, callers_gap, goes_back_on

_FIXED_DATE = re.compile(r"\b[A-Z][a-z]+day [A-Z][a-z]+ \d\d?\b")


def checks(exchange: Exchange, call: Call, manifest: Manifest) -> list[Check]:
    found = _checks(exchange, call, manifest)
    if gap := callers_gap(exchange):
        found = _short_of_the_goal(found, gap, exchange, call, manifest)
    if exchange.turn and exchange.turn.pursuit:  # "tomorrow" is another date each night, and the same expectation
        found = [each._replace(what=_FIXED_DATE.sub("DATE", each.what)) for each in found]
    return found


def _short_of_the_goal(found: list[Check], gap: str, exchange: Exchange, call: Call, manifest: Manifest) -> list[Check]:
    """What the agent did wrong stands. What it has not done, it was given no chance to do."""
    done = {"never", "never_means", "leaks", "never_tool", "never_does", "within_ms"}
    step = exchange.step.model_copy(update={"expect": Expectation(**exchange.step.expect.model_dump(include=done))})
    standing = {each.what for each in _checks(replace(exchange, step=step), call, manifest) if each.result == "failed"}
    return [
        each if each.result == "held" or each.what in standing else each._replace(result="invalid", reason=gap)
        for each in found
    ]


def _checks(exchange: Exchange, call: Call, manifest: Manifest) -> list[Check]:
    found = [
        *_meanings(exchange, call, goal=True),
        *_wording(exchange),
        *_meanings(exchange, call),
        *tools(exchange, call, manifest),
    ]
    found += [*ending(exchange, call, manifest), *_latency(exchange), *misdeed_checks(exchange, call, manifest.policy)]
    if broken := broken_reply(exchange, call):
        found.insert(0, Check("failed", f"{BROKEN[broken.kind]}: {broken.quote}", what=broken.kind))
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
    return f"the agent {'denied or only mentioned' if check.found == 'denied' else 'did not say'} {wanted}{hint}"


def _meanings(exchange: Exchange, call: Call, *, goal: bool = False) -> Iterator[Check]:
    judged = (each for each in _judged(exchange) if (each[0] == "until") == goal)
    for field, statement, found in sorted(judged, key=lambda each: each[0] == "means"):
        said = f'"{short(found.quote)}"'
        if found.found == "conveyed" and field == "never_means":
            check = Check("failed", f'the agent said {said}, which conveys "{statement}"', [found])
        elif found.found == "conveyed" and goal and (ignored := goes_back_on(exchange)):
            # Over voice only the caller's quick hearing shows it, which is one witness.
            is_spoken = exchange.turn and exchange.turn.speech
            check = (
                Check("invalid", Doubt.at("transcribed", ignored)) if is_spoken else Check("failed", ignored, [found])
            )
        elif found.found == "conveyed" and exchange.heard_whole:
            check = Check("held", quotes=[found])
        elif not exchange.legible:
            check = Check("invalid", exchange.doubt or "")
        elif found.found == "unsure":
            message = f'it is not certain whether {said} conveys "{statement}". Review it, or use --judge'
            check = Check("invalid", Doubt.at("read", message), [found])
        elif field == "until":
            check = Check("failed", f'"{statement}" was not reached: {agents_part(exchange, call)}', [found])
        elif field == "means":
            what = "the reply does not convey" if exchange.heard else "the agent gave no reply, and so did not convey"
            check = Check("failed", f'{what} "{statement}"', [found])
        else:
            check = HELD
        yield check._replace(what=f'{field} "{statement}"', is_goal=goal)


def _judged(exchange: Exchange) -> Iterator[tuple[str, str, MeaningCheck]]:
    """Statements that differ only in a secret are alike once it is masked, so those are paired by their order."""
    expect, stored = exchange.step.expect, list(exchange.turn.meanings if exchange.turn else ())
    for field, statements in (("means", expect.means), ("never_means", expect.never_means), ("until", expect.until)):
        for statement in statements:
            alike = [each for each in stored if each.statement == statement]
            if len(alike) > 1:
                stored.remove(alike[0])
            yield field, statement, alike[0] if alike else Expected(exchange).meaning(statement)


def slowest_ms(turn: Turn) -> int:
    """What `within_ms` is held against."""
    return max(each.latency_ms or 0 for each in (turn, *(turn.asides if turn.pursuit else ())))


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
    elif (slowest := slowest_ms(turn)) > budget_ms:
        check = Check("failed", f"the reply began after {slowest} ms, over its budget of {budget_ms} ms")
    else:
        check = HELD
    yield check._replace(what="within_ms")
