import asyncio

from voicerig.capture.pace import AutoPace, Pace
from voicerig.model.record import Conversation, Fault, Turn


async def peaks(pace, call_at, calls=60):
    """How many were up as each call began. `call_at` gives the call for that number."""
    waiting, up, seen = iter(range(calls)), 0, []

    async def place():
        nonlocal up
        while True:
            async with pace.slot() as limit:
                if next(waiting, None) is None:
                    return
                up += 1
                seen.append(began_with := up)
                for _ in range(200):
                    await asyncio.sleep(0)
                pace.note(call_at(began_with), limit)
                up -= 1

    await asyncio.gather(*(place() for _ in range(pace.most)))
    return seen


def call(latency_ms=800, **fields):
    return Conversation(id="call", turns=(Turn(said="Hi.", latency_ms=latency_ms),), **fields)


async def test_a_fixed_pace_is_kept():
    assert max(await peaks(Pace(5), lambda up: call(latency_ms=1000 * up))) == 5


async def test_calls_are_added_while_nothing_suffers():
    assert max(await peaks(AutoPace(16, paid=False), lambda up: call(), 120)) == 16


async def test_paid_calls_stay_few():
    assert max(await peaks(AutoPace(16, paid=True), lambda up: call())) == 4


async def test_it_backs_off_from_a_slower_agent_a_lagging_rig_and_a_refusal():
    refused = Conversation(id="call", fault=Fault(hop="connected", message="busy"))
    for strained in (call(latency_ms=3000), call(send_lag_ms=200), refused):
        seen = await peaks(AutoPace(32, paid=False), lambda up, strained=strained: strained if up > 6 else call(), 300)
        assert 3 <= sum(seen) / len(seen) <= 8
