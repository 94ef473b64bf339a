from collections.abc import Sequence

from voicerig.adapters.adapter import Abilities
from voicerig.model.options import RunOptions
from voicerig.model.plan import PlannedCall, PlannedSet
from voicerig.model.target import Target
from voicerig.suites.suite import Switchboard


def set_ids() -> Sequence[str]:
    return ()


def plan(target: Target, adapter: Abilities, options: RunOptions) -> list[PlannedSet]:
    return []


async def conduct(calls: Sequence[PlannedCall], target: Target, switchboard: Switchboard) -> None:
    raise NotImplementedError
