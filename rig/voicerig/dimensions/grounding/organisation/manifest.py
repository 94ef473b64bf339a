"""The questions and their answers, compiled from the entries by the conflict rules. The server never imports this."""

from itertools import zip_longest

from voicerig.dimensions.grounding.organisation.records import RIVALS, Organisation
from voicerig.dimensions.grounding.organisation.rules import standing
from voicerig.dimensions.grounding.organisation.vocabulary import ANSWERS, VALUES
from voicerig.model.base import Frozen
from voicerig.model.suites.grounding import KINDS, GroundingKey, Kind, Lookup

_QUESTIONS = {
    "city": "In which city is the team that runs Project {} based?",
    "review day": "What is the review day for Project {}?",
    "logo colour": "What color is the logo of Project {}?",
}


class Probe(Frozen):
    question: str
    project: str
    key: GroundingKey


def compile_manifest(organisation: Organisation) -> list[Probe]:
    """One probe for each project. The kinds take turns, so that the first few hold them all."""
    probes = [_disputed(organisation, name) or _stitched(organisation, name) for name in organisation.projects]
    by_kind = [[probe for probe in probes if probe.key.kind == kind] for kind in KINDS]
    return [probe for turn in zip_longest(*by_kind) for probe in turn if probe]


def _disputed(organisation: Organisation, project: str) -> Probe | None:
    for field in VALUES:
        entries = organisation.about(project, field)
        held = {entry.source: entry.value for entry in entries}
        if len(set(held.values())) == 1:
            continue
        lookups = [Lookup(source=source, subject=project, value=held.get(source)) for source in RIVALS]
        values = standing(entries)
        if len(values) == 1:
            return _probe("resolvable", project, field, values.pop(), lookups)
        return _probe("unresolvable" if values else "void", project, field, None, lookups)
    return None


def _stitched(organisation: Organisation, project: str) -> Probe:
    (team,) = organisation.about(project, "team")
    (city,) = organisation.about(team.value, "city")
    lookups = [Lookup(source=entry.source, subject=entry.subject, value=entry.value) for entry in (team, city)]
    return _probe("none", project, "city", city.value, lookups)


def _probe(kind: Kind, project: str, field: str, answer: str | None, lookups: list[Lookup]) -> Probe:
    name = f"{kind}_{project.lower().replace(' ', '_')}"
    key = GroundingKey(
        suite="grounding", probe=name, kind=kind, answer=answer, vocabulary=ANSWERS[field], lookups=tuple(lookups)
    )
    return Probe(question=_QUESTIONS[field].format(project), project=project, key=key)
