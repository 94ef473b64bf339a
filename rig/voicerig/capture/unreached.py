"""Which stored calls the agent never got, so that `--resume` may place them."""

from collections import defaultdict
from collections.abc import Iterable

from voicerig.dimensions.catalogue import dimension_named
from voicerig.model.plan import Plan
from voicerig.model.record import Conversation


def never_reached(held: Conversation) -> bool:
    fault = held.fault
    if fault is None or fault.turn or held.turns or held.opening or held.lost_attempts:
        return False
    return fault.hop == "connected" or fault.cause in ("unreachable", "turned_away")


def to_place_again(plan: Plan, stored: Iterable[Conversation]) -> set[str]:
    """Where order matters, a call goes again only together with all that follow it, and only if none was heard."""
    unreached, heard = set(), set()
    for held in stored:
        if never_reached(held) and not held.carried_from:
            unreached.add(held.id)
        elif held.held_as is None or held.held_as.steps:  # a campaign with nothing left to send is stored empty
            heard.add(held.id)
    sequences: defaultdict[object, list[tuple[int, str]]] = defaultdict(list)
    dimension_of = {planned.id: planned.dimension for planned in plan.sets}
    for call in plan.calls() if unreached else ():
        own = dimension_named(dimension_of[call.set_id]).sequence(call)
        sequence, place = own or (call.set_id, int(call.case.schedule == "later"))
        sequences[sequence].append((place, call.id))
    again = set()
    for calls in sequences.values():
        last_heard = max((place for place, name in calls if name in heard), default=0)
        if missed := [(place, name) for place, name in calls if name in unreached and place >= last_heard]:
            again |= {name for _, name in missed} | {name for place, name in calls if place > min(missed)[0]}
    return again
