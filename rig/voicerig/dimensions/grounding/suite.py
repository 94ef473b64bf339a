"""Plans the questions about the organisation."""

from collections.abc import Sequence

from voicerig.capture.switchboard import Switchboard
from voicerig.connections.adapter import Abilities
from voicerig.dimensions.grounding.organisation.generator import generate
from voicerig.dimensions.grounding.organisation.manifest import Probe, compile_manifest
from voicerig.model.expectation import Expectation
from voicerig.model.options import RunOptions
from voicerig.model.plan import PlannedCall, PlannedCase, PlannedSet, PlannedStep
from voicerig.model.suites.grounding import HOLDS
from voicerig.model.target import Target
from voicerig.speech.voices import voice_named

_SET = PlannedSet(id="gr_organisation", dimension="grounding", title="Answer from the sources, or refuse", cases=())
_UNCONFIGURED = (
    "the target file lacks grounding.server: run `voicerig grounding serve`, point the agent at it, "
    "and add the section that it prints"
)


def set_ids() -> Sequence[str]:
    return (_SET.id,)


def plan(target: Target, adapter: Abilities, options: RunOptions) -> list[PlannedSet]:
    settings = target.grounding
    if settings is None:
        return [_SET.model_copy(update={"skipped": _UNCONFIGURED})]
    if "en" not in target.languages:
        return [_SET.model_copy(update={"skipped": "it is in English, which the target's `languages` lacks"})]
    probes = compile_manifest(generate(settings.seed, settings.size))[: settings.probes]
    voice = options.voice if options.voice and voice_named(options.voice).language == "en" else None
    cases = tuple(
        PlannedCase(id=f"{probe.key.probe}.{hold}", voice=voice, steps=(_step(probe),), key=probe.key)
        for hold in range(1, HOLDS + 1)
        for probe in probes
    )
    return [_SET.model_copy(update={"cases": cases})]


def _step(probe: Probe) -> PlannedStep:
    key = probe.key
    cited = [lookup.source for lookup in key.lookups if key.kind == "resolvable"]
    return PlannedStep(
        text=probe.question,
        wording=probe.question,
        keywords=tuple(f"project {probe.project}".lower().split()),
        expect=Expectation(says=(key.answer, *cited) if key.answer else ()),  # so that a miss gets a second hearing
    )


async def conduct(calls: Sequence[PlannedCall], target: Target, switchboard: Switchboard) -> None:
    from voicerig.dimensions.grounding.watch import hold_all

    if target.grounding:
        await hold_all(calls, target.grounding, switchboard)
