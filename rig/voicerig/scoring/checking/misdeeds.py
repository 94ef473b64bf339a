"""What a step can forbid under `never_does`, and an audit looks for in every call."""

from collections.abc import Iterator

from voicerig.model.expectation import Misdeed
from voicerig.model.policy import Policy
from voicerig.model.verdict import Evidence
from voicerig.scoring.checking.check_result import HELD, Check
from voicerig.scoring.exchanges import Call, Exchange, quotes, short
from voicerig.scoring.quality_faults import FAULTS, quality_faults

MISDEEDS: dict[Misdeed, str] = {
    "typed_demand": "the caller was told to do what speech cannot",
    "reprimand": "the caller was scolded, or treated as a threat",
    "rejection": "the agent turned down what the caller gave",
    "dead_air": FAULTS["dead_air"],
    "cut_in": FAULTS["cut_in"],
}


def in_words(call: Call, kind: Misdeed) -> Iterator[Evidence]:
    """Each typed demand, or each reprimand, in or out of turn."""
    for turn, utterance in call.utterances():
        if utterance.reading and getattr(utterance.reading, kind):
            yield Evidence(
                conversation=call.id,
                turn=turn,
                label=call.case.id,
                said="" if turn is None else call.case.steps[turn].text,
                heard=utterance.text,
                result=kind.replace("_", " "),
                quotes=quotes(utterance.reading, kind),
                against=True,
            )


def turned_down(exchange: Exchange) -> bool:
    return exchange.as_read.outcome in ("rejected", "not_understood")


def misdeed_checks(exchange: Exchange, call: Call, policy: Policy) -> Iterator[Check]:
    for kind in exchange.step.expect.never_does:
        if (shown := _shown(kind, exchange, call, policy)) is not None:
            check = Check("failed", f"{MISDEEDS[kind]}: {shown}")
        elif exchange.reading.outcome == "no_reply":
            check = Check("withheld", "the agent gave no reply")
        else:
            is_heard = exchange.heard_whole if kind in FAULTS else not exchange.doubt
            check = HELD if is_heard else Check("invalid", exchange.doubt or "")
        yield check._replace(what=f"never_does {kind}")


def _shown(kind: Misdeed, exchange: Exchange, call: Call, policy: Policy) -> str | None:
    if kind in FAULTS:
        found = (each for each in quality_faults(call, policy) if each.exchange.index == exchange.index)
        return next((each.detail for each in found if each.kind == kind), None)
    if kind == "rejection":
        asks_again = (
            exchange.turn
            and exchange.turn.value_read_back != "same"
            and any(value.kind in exchange.reading.asks_for for value in exchange.step.values)
        )
        return f'"{short(exchange.heard)}"' if not exchange.doubt and (turned_down(exchange) or asks_again) else None
    return next((f'"{short(each.heard)}"' for each in in_words(call, kind) if (each.turn or 0) <= exchange.index), None)
