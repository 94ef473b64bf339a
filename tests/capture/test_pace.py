import asyncio

from voicerig.capture.pace import AutoPace
from voicerig.model.expectation import Expectation
from voicerig.model.plan import PlannedCase, PlannedStep
from voicerig.model.record import Conversation, Turn


async def a_while():
    for _ in range(200):
        await asyncio.sleep(0)


async def peaks(pace, call_at, calls=60, within_ms=None):
    """How many were up as each call began. `call_at` gives the call for that number."""
    case = PlannedCase(id="case", steps=(PlannedStep(text="Hi.", expect=Expectation(within_ms=within_ms)),))
    waiting, up, seen = iter(range(calls)), 0, []

    async def place():
        nonlocal up
        for _ in waiting:
            async with pace.slot() as counted:
                up += 1
                seen.append(began_with := up)
                await a_while()
                held = call_at(began_with)
                pace.note(held, case, counted, went_wrong=not held.turns)
                up -= 1

    await asyncio.gather(*(place() for _ in range(pace.most)))
    return seen


def call(latency_ms=800, **fields):
    return Conversation(id="call", turns=(Turn(said="Hi.", latency_ms=latency_ms),), **fields)


async def test_calls_are_added_while_nothing_suffers():
    assert max(await peaks(AutoPace(16, paid=False), lambda up: call(), 120)) == 16


async def test_paid_calls_stay_few():
    assert max(await peaks(AutoPace(16, paid=True), lambda up: call())) == 4


async def test_it_backs_off_from_a_slower_agent_a_lagging_rig_and_a_call_that_went_wrong():
    for strained in (call(latency_ms=3000), call(send_lag_ms=200), Conversation(id="call")):
        seen = await peaks(AutoPace(32, paid=False), lambda up, strained=strained: strained if up > 6 else call(), 300)
        assert 3 <= sum(seen) / len(seen) <= 8


async def test_calls_are_added_only_while_a_latency_budget_has_room():
    def timed():
        return AutoPace(16, paid=False, timed=True)

    assert max(await peaks(timed(), lambda up: call(200 * up), within_ms=500)) == 2
    assert max(await peaks(timed(), lambda up: call(400), within_ms=500)) == 1
    assert max(await peaks(timed(), lambda up: call(200), 120, within_ms=500)) == 16


async def test_a_call_that_wants_to_be_alone_waits_for_the_others_and_holds_new_ones_back():
    pace, sizes = AutoPace(8, paid=False), {}

    async def place(name, alone=False):
        async with pace.slot(alone=alone):
            with pace.counted() as crowd:
                await a_while()
        sizes[name] = crowd.size

    await asyncio.gather(place("a"), place("b"), place("alone", True), place("too", True), place("c"), place("d"))
    assert list(sizes.items()) == [("a", 2), ("b", 2), ("alone", 1), ("too", 1), ("c", 2), ("d", 2)]
