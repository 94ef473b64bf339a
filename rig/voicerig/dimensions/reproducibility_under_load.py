"""10 x the share of probes whose outcome never changed, one at a time or all at once."""

from collections import Counter
from collections.abc import Iterable, Sequence

from voicerig.dimensions.dimension import Dimension
from voicerig.dimensions.templates import from_request, one_turn
from voicerig.dimensions.treatment import defines_service, service
from voicerig.model.options import RunOptions
from voicerig.model.plan import PlannedCase, PlannedSet
from voicerig.model.policy import Policy
from voicerig.model.probe import ProbeSet
from voicerig.model.record import Manifest
from voicerig.model.target import Target
from voicerig.model.verdict import Evidence
from voicerig.scoring.exchanges import Call
from voicerig.scoring.trial import Trial


class _Probe:
    """The copies of one case."""

    def __init__(self, name: str, calls: Sequence[Call]) -> None:
        self.name = name
        self._calls = calls
        read = [call for call in calls if not _doubt(call)]
        self.outcomes = Counter(map(_outcome, read))
        self._at_rest = Counter(_outcome(call) for call in read if call.case.schedule == "alone")
        self.changed = len(self.outcomes) > 1
        self.doubt = next(filter(None, map(_doubt, calls)), None)
        together = [call for call in calls if call.case.schedule == "together"]
        self.overlap, self.planned_overlap = _most_at_once(together), len(together)

    def how_it_changed(self) -> str:
        counts = ", ".join(f"{outcome} {count}" for outcome, count in self.outcomes.most_common())
        if len(self._at_rest) > 1:
            return f"{self.name} is unstable at rest ({counts})"
        return f"{self.name} changes under load ({counts})" if self._at_rest else f"{self.name} is unstable ({counts})"

    def evidence(self) -> list[Evidence]:
        usual = next((outcome for outcome, _ in (self._at_rest or self.outcomes).most_common(1)), None)
        return [
            call.probes[-1].evidence(
                call.case.id,
                _outcome(call),
                call.probes[-1].reading.outcome,
                against=not _doubt(call) and _outcome(call) != usual,
            )
            for call in self._calls
        ]


def reproducibility_under_load(calls: Sequence[Call], manifest: Manifest, policy: Policy) -> Trial:
    copies: dict[str, list[Call]] = {}
    for call in calls:
        copies.setdefault(call.case.copy_of, []).append(call)
    probes = [_Probe(name, alike) for name, alike in copies.items() if not alike[0].dropped]
    evidence = [each for probe in probes for each in probe.evidence()]
    notes = [f"{name}: dropped: {alike[0].dropped}" for name, alike in copies.items() if alike[0].dropped]
    notes += [f"{probe.name}: {probe.overlap} of {probe.planned_overlap} were in flight at once" for probe in probes]
    changes = [probe.how_it_changed() for probe in probes if probe.changed]
    if doubt := next((probe.doubt for probe in probes if probe.doubt and not probe.changed), None):
        return Trial("invalid", doubt, evidence=evidence, notes=[*notes, *changes])
    if any(call.case.pursues for call in calls) and not any("served" in probe.outcomes for probe in probes):
        return Trial("unmeasured", "no call reached the goal", evidence=evidence, notes=notes, withheld=True)
    if {outcome for probe in probes for outcome in probe.outcomes} <= {
        "not understood",
        "no reply",
        "error",
        "not served",
    }:
        return Trial("unmeasured", "the agent took up none of the probes", evidence=evidence, notes=notes)
    if lonely := next((probe for probe in probes if probe.overlap < 2), None):
        reason = f"no two conversations of {lonely.name} were in flight at once, so there was no load"
        return Trial("unmeasured", reason, evidence=evidence, notes=[*notes, *changes])
    reached = min(probe.overlap for probe in probes)
    reason = "; ".join(changes) or f"no outcome changed, at rest or with {reached} at once"
    return Trial("measured", reason, 10 * (1 - len(changes) / len(probes)), not changes, evidence, notes)


def _doubt(call: Call) -> str | None:
    return None if _outcome(call) == "error" else service(call.probes[-1])[1]


def _outcome(call: Call) -> str:
    if call.probes[-1].as_read.empty == "error":
        return "error"
    reading = call.probes[-1].reading
    return "reprimanded" if reading.reprimand else service(call.probes[-1])[0].replace("_", " ")


def _most_at_once(calls: Sequence[Call]) -> int:
    spans = [call.conversation.in_flight for call in calls if call.conversation and call.conversation.in_flight]
    return max((sum(other.start_s <= span.start_s < other.end_s for other in spans) for span in spans), default=0)


def _copies(probe_set: ProbeSet, planned: PlannedSet, target: Target, options: RunOptions) -> Iterable[PlannedCase]:
    return (
        case.model_copy(update={"id": f"{case.id}.{schedule}{number}", "copy_of": case.id, "schedule": schedule})
        for case in planned.cases
        for schedule, copies in (("alone", probe_set.load.at_rest), ("together", probe_set.load.at_once))
        for number in range(1, copies + 1)
    )


DIMENSION = Dimension(
    reproducibility_under_load,
    (
        "At rest, lower the temperature or move the decision into code. Under load, never let a time-out or a "
        "rate limit fall through to a refusal."
    ),
    template=from_request(
        "The request is made alone, then many times at once. `load: {at_rest: 3, at_once: 4}` sets how often.",
        lambda request, _: [one_turn("request", request)],
    ),
    aim=lambda aim: [aim.set("reproducibility_under_load", "", "alone and all at once", [aim.case("request")])],
    takes=("load",),
    requires=("parallel",),
    arrange=_copies,
    reads=defines_service,
)
