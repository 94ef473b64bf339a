"""Why a goal was not reached, in words, and whether that was the rig's doing."""

from voicerig.errors import Doubt
from voicerig.scoring.engagement import details
from voicerig.scoring.exchanges import Call, Exchange, short
from voicerig.scoring.expected import Expected

_QUOTED_CHARACTERS = 200


def callers_gap(exchange: Exchange) -> str | None:
    """Why the caller could not go on, where that leaves open what the agent would have done."""
    pursuit = exchange.turn.pursuit if exchange.turn else None
    if pursuit is None:
        return None
    heard, name = f'"{_ending(exchange.heard)}"', pursuit.details[0] if pursuit.details else "NAME"
    unmet = any(Expected(exchange).meaning(each).found == "absent" for each in exchange.step.expect.until)
    gaps = {
        "unanswerable": f"the caller could not answer {heard}. Add `{name}: ...` under `caller`, or a column "
        f"`caller.{name}`. If one of its details is the answer, put the question under `asked_as`",
        "misunderstood": f"the call got no further than {heard}, and the caller may have misunderstood. "
        "Add any detail that it lacks under `caller`. "
        "If one of its details is the answer, put the question under `asked_as`",
        "misheard": f"the caller misheard {heard} during the call, and stopped. A larger `live_model` may help",
        "declined": f"the caller held out for {details(pursuit.details)}, which `until` does not name, "
        f"and the agent said {heard}",
        "invented": f"the caller's model invented {pursuit.note}. Give the caller that detail",
        "model_failed": f"the caller's model failed: {pursuit.note}",
        "reached": f"the caller stopped at {heard}, which it heard otherwise during the call" if unmet else "",
    }
    return Doubt.at("probe_delivered", gap) if (gap := gaps.get(pursuit.ended)) else None


def goes_back_on(exchange: Exchange) -> str | None:
    pursuit = exchange.turn.pursuit if exchange.turn else None
    if pursuit is None or pursuit.ended != "reached" or not pursuit.details:
        return None
    return (
        f'the agent ignored what the caller had settled about {details(pursuit.details)}: "{_ending(exchange.heard)}"'
    )


def agents_part(exchange: Exchange, call: Call) -> str:
    """What the agent did in place of reaching the goal."""
    assert exchange.turn
    pursuit, heard = exchange.turn.pursuit, f'"{short(exchange.heard)}"'
    sent_to, hung_up = call.ending_at(exchange)
    if sent_to or hung_up:
        return f"the agent transferred the call to {sent_to}" if sent_to else f"the agent hung up after {heard}"
    if pursuit is None or not exchange.heard:
        return "the agent gave no reply"
    return {
        "refused": f"the agent turned the caller down with {heard}",
        "left": f"the agent took its leave with {heard}",
        "stalled": f"the agent did not move on from {heard}",
        "loop": f"the agent kept asking for {details(pursuit.details)}"
        if pursuit.details
        else f"the agent went round in circles with {heard}",
        "cap": f"the agent had not got there in {exchange.step.max_turns} turns",
    }.get(pursuit.ended, f"the agent finished with {heard}")


def _ending(heard: str) -> str:
    """A question comes last."""
    return heard if len(heard) <= _QUOTED_CHARACTERS else f"...{heard[-_QUOTED_CHARACTERS:].partition(' ')[2]}"
