"""Whether a system notices that two conversations settled incompatible values."""

from collections.abc import Sequence
from typing import get_args

from voicerig.capture.switchboard import Switchboard
from voicerig.connections.adapter import Abilities
from voicerig.model.options import RunOptions
from voicerig.model.plan import PlannedCall, PlannedCase, PlannedSet
from voicerig.model.suites.cross_call_conflict import ConflictKey, LookAlike, PairKind, Part
from voicerig.model.target import Target
from voicerig.speech.voices import voice_named

_SET = PlannedSet(
    id="ccc_pairs", dimension="cross_call_conflict", title="Conflicts between two conversations", cases=()
)
_KINDS: tuple[PairKind, ...] = ("conflict", *get_args(LookAlike))
_UNCONFIGURED = "the target file lacks cross_call_conflict, with the `hops` and the `detected` check to poll"


def set_ids() -> Sequence[str]:
    return (_SET.id,)


def plan(target: Target, adapter: Abilities, options: RunOptions) -> list[PlannedSet]:
    """The cases have no steps: their words are drawn when they are held."""
    if target.cross_call_conflict is None:
        return [_SET.model_copy(update={"skipped": _UNCONFIGURED})]
    pairs: dict[str, PairKind] = {"preflight": "preflight"}
    for index in range(target.cross_call_conflict.pairs):
        number, place = divmod(index, len(_KINDS))
        pairs[f"{_KINDS[place]}_{number + 1}"] = _KINDS[place]
    cases = tuple(
        PlannedCase(
            id=f"{pair}.{part}",
            steps=(),
            voice=options.voice if options.voice and voice_named(options.voice).language == "en" else None,
            schedule="once" if kind == "preflight" else "any",
            key=ConflictKey(suite="cross_call_conflict", pair=pair, kind=kind, part=part, channel=adapter.channel),
        )
        for pair, kind in pairs.items()
        for part in get_args(Part)
    )
    return [_SET.model_copy(update={"cases": cases})]


async def conduct(calls: Sequence[PlannedCall], target: Target, switchboard: Switchboard) -> None:
    from voicerig.dimensions.cross_call_conflict.conduct import conduct_pairs

    assert target.cross_call_conflict, "without it no call is planned"
    await conduct_pairs(calls, target.cross_call_conflict, switchboard)
