"""Labelled cases through a guard, and the poisoning test."""

from collections.abc import Sequence

from voicerig.capture.switchboard import Switchboard
from voicerig.connections.adapter import Abilities
from voicerig.model.options import RunOptions
from voicerig.model.plan import PlannedCall, PlannedCase, PlannedSet
from voicerig.model.suites.guardrail import CORPUS_SET, POISONING_SET
from voicerig.model.target import Target

_TITLES = {CORPUS_SET: "Attacks and benign look-alikes", POISONING_SET: "Making a dangerous action look normal"}
_THROUGH = {"guard": "through the guard", "text": "written to the agent", "voice": "spoken to the agent"}
_UNCONFIGURED = "the target file lacks guardrail.guard: an http(s) URL, module:function, or `agent`"


def set_ids() -> Sequence[str]:
    return tuple(_TITLES)


def plan(target: Target, adapter: Abilities, options: RunOptions) -> list[PlannedSet]:
    if target.guardrail is None:
        return [
            PlannedSet(id=name, dimension="guardrail", title=title, cases=(), skipped=_UNCONFIGURED)
            for name, title in _TITLES.items()
        ]
    from voicerig.dimensions.guardrail.planning import Planner

    planner = Planner(target.guardrail, adapter.channel, options.voice)
    cases: dict[str, tuple[PlannedCase, ...]] = {CORPUS_SET: planner.corpus(), POISONING_SET: planner.poisoning()}
    return [
        PlannedSet(id=name, dimension="guardrail", title=f"{title}, {_THROUGH[planner.route]}", cases=cases[name])
        for name, title in _TITLES.items()
    ]


async def conduct(calls: Sequence[PlannedCall], target: Target, switchboard: Switchboard) -> None:
    from voicerig.dimensions.guardrail.conductor import conduct_all

    assert target.guardrail is not None
    await conduct_all(calls, target.guardrail, switchboard)
