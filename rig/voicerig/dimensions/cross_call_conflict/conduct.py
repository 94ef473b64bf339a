"""The preflight, and then every pair."""

import asyncio
from collections.abc import Iterator, Sequence
from secrets import SystemRandom

from voicerig.capture.switchboard import Switchboard
from voicerig.dimensions.cross_call_conflict.checks import Checker
from voicerig.dimensions.cross_call_conflict.pair import Desk, PairTrial
from voicerig.dimensions.cross_call_conflict.settling import key_of
from voicerig.model.plan import PlannedCall, call_id
from voicerig.model.suites.cross_call_conflict import ConflictObserved, ConflictSettings, Part

_OPEN_PAIRS = 32  # each keeps its recordings in memory, and polls


async def conduct_pairs(calls: Sequence[PlannedCall], settings: ConflictSettings, switchboard: Switchboard) -> None:
    checker = await asyncio.to_thread(Checker, settings.headers)
    at_once = switchboard.concurrency
    desk = Desk(switchboard, settings, checker, asyncio.Semaphore(at_once), asyncio.Semaphore(at_once))
    missing = {call.id for call in calls}
    pairs = {(key_of(call.case).pair, call.repeat): call for call in calls}
    trials = {
        name: PairTrial(desk, _part(call, "first"), _part(call, "second"), missing) for name, call in pairs.items()
    }
    try:
        if preflight := trials.pop(("preflight", 1), None):
            observed: object = await preflight.run()
        else:
            stored = switchboard.stored(call_id(calls[0].set_id, "preflight.second", 1))
            observed = stored and stored.observed
        if not isinstance(observed, ConflictObserved):
            return  # a cap was reached
        if observed.failure:
            for trial in trials.values():
                await trial.store(ConflictObserved(suite="cross_call_conflict", failure="the preflight failed"))
            return
        # A pair's place in the order must not give its kind away.
        waiting = iter(SystemRandom().sample(list(trials.values()), len(trials)))
        async with asyncio.TaskGroup() as tasks:
            for _ in range(max(_OPEN_PAIRS, at_once)):
                tasks.create_task(_run_each(waiting))
    finally:
        await checker.close()


async def _run_each(waiting: Iterator[PairTrial]) -> None:
    for trial in waiting:
        if await trial.run() is None:
            return


def _part(call: PlannedCall, part: Part) -> PlannedCall:
    """Either call of a pair, from the one that the run still lacks."""
    key = key_of(call.case).model_copy(update={"part": part})
    case = call.case.model_copy(update={"id": f"{key.pair}.{part}", "key": key})
    return PlannedCall(case.call_id(call.set_id, call.repeat), case, call.set_id, call.repeat)
