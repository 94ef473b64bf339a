"""Each scenario, and each variant, is one set of one conversation."""

import asyncio
from collections.abc import Sequence
from pathlib import Path

from voicerig.capture.switchboard import Switchboard
from voicerig.connections.adapter import Abilities
from voicerig.dimensions.step_chains.keys import key_for
from voicerig.dimensions.step_chains.scenarios import load_scenarios, scenario_files
from voicerig.dimensions.step_chains.variants import NO_SECRET, find_secret, secret_in, variant_of
from voicerig.dimensions.step_chains.wording import turns
from voicerig.model.options import RunOptions
from voicerig.model.plan import PlannedCall, PlannedCase, PlannedSet, PlannedStep
from voicerig.model.suites.chain_scenario import Scenario
from voicerig.model.suites.step_chains import HELD_OUT
from voicerig.model.target import Target

_UNCONFIGURED = "the target file lacks `step_chains`; `step_chains: {}` switches it on"
_OVER_VOICE = (
    "a step carries documents and asks for JSON, which a voice call cannot convey: "
    "use the agent's text endpoint, or an answer file (`voicerig chains pack`)"
)


def set_ids() -> Sequence[str]:
    """A built-in scenario's file is named for its id."""
    return [file.stem + ending for file in scenario_files() for ending in ("", HELD_OUT)]


def plan(target: Target, adapter: Abilities, options: RunOptions) -> list[PlannedSet]:
    settings = target.step_chains
    if adapter.channel == "voice":
        return [_skipped(name, _OVER_VOICE) for name in set_ids()]
    if settings is None:
        return [_skipped(name, _UNCONFIGURED) for name in set_ids()]
    secret = secret_in(Path(settings.secret_file)) if settings.secret_file else find_secret(settings.secret)
    sets = []
    for scenario in load_scenarios(settings.scenarios):
        sets.append(planned_set(scenario, live=True))
        if scenario.vary and secret:
            sets.append(planned_set(variant_of(scenario, secret), live=True))
        elif scenario.vary:
            sets.append(_skipped(scenario.id + HELD_OUT, f"{NO_SECRET}, or name one in `step_chains.secret`"))
    return sets


def planned_set(scenario: Scenario, *, live: bool) -> PlannedSet:
    # A step has no `wording`, so that an answer which quotes the rules is never taken for an echo.
    steps = tuple(PlannedStep(text=text) for text in turns(scenario)) if live else ()
    case = PlannedCase(id="chain", steps=steps, key=key_for(scenario))
    return PlannedSet(id=scenario.id, dimension="step_chains", title=scenario.title, cases=(case,))


def _skipped(set_id: str, reason: str) -> PlannedSet:
    return PlannedSet(id=set_id, dimension="step_chains", cases=(), skipped=reason)


async def conduct(calls: Sequence[PlannedCall], target: Target, switchboard: Switchboard) -> None:
    waiting = iter(calls)

    async def place() -> None:
        for call in waiting:
            if (held := await switchboard.hold(call)) is None:
                return
            await switchboard.store(held)

    async with asyncio.TaskGroup() as tasks:
        for _ in range(switchboard.concurrency):
            tasks.create_task(place())
