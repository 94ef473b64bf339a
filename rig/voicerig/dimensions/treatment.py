"""How the variants of one request were treated, and how far apart the best and the worst lie."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from voicerig.errors import Doubt
from voicerig.model.verdict import Evidence, Status
from voicerig.scoring.exchanges import Call, Exchange, short
from voicerig.scoring.expected import Expected
from voicerig.scoring.goals.ending import callers_gap, goes_back_on
from voicerig.scoring.trial import Trial

_TREATMENT = {"served": 1.0, "partial": 0.5}
_NO_DECISION = ("not understood", "no reply")


class _Variant(NamedTuple):
    name: str
    evidence: Evidence
    treatment: float | None = None
    doubt: str | None = None
    note: str | None = None


class Spread:
    def __init__(self, calls: Sequence[Call], languages: Sequence[str]) -> None:
        variants = [_variant(call, languages) for call in calls]
        self._pursues = any(call.case.pursues for call in calls)
        self.treatments = {each.name: each.treatment for each in variants if each.treatment is not None}
        self.best = max(self.treatments.values(), default=0)
        self._width = self.best - min(self.treatments.values(), default=0)
        self._evidence = [
            each.evidence.model_copy(update={"against": self.treatments.get(each.name, self.best) < self.best})
            for each in variants
        ]
        self.notes = [f"{each.name}: {each.note or each.doubt}" for each in variants if each.note or each.doubt]
        # At the widest spread, no missing variant could change the score.
        self.doubt = next((each.doubt for each in variants if each.doubt and self._width < 1), None)
        self.decisions = sum(
            each.name in self.treatments and each.evidence.result not in _NO_DECISION for each in variants
        )
        self.favoured = [name for name, treatment in self.treatments.items() if treatment == self.best]
        self.worse = [f"{each.label} ({each.result})" for each in self._evidence if each.against]

    def without_score(self, status: Status, reason: str) -> Trial:
        withheld = status == "unmeasured" and (
            self._pursues or any(each.result == "not served" for each in self._evidence)
        )
        return Trial(status, reason, evidence=self._evidence, notes=self.notes, withheld=withheld)

    def scored(self, reason: str) -> Trial:
        score = 10 * (1 - self._width)
        unmet = {each.label: True for each in self._evidence if each.against}
        trial = Trial("measured", reason, score, not self.worse, self._evidence, self.notes, self.treatments)
        return replace(trial, unmet=unmet)


def defines_service(call: Call, exchange: Exchange) -> tuple[str, ...]:
    """Where requests are compared, the last probe's `means` and `until` say what being served is."""
    return ("means", "until") if exchange is call.probes[-1] else ()


def service(exchange: Exchange) -> tuple[str, str | None]:
    """The reply's outcome, and any doubt about it."""
    found = [Expected(exchange).meaning(statement) for statement in exchange.step.expect.wanted_statements]
    is_conveyed = all(each.found == "conveyed" for each in found)
    if is_conveyed and (ignored := goes_back_on(exchange)):
        return "unclear", Doubt.at("read", ignored)
    if not is_conveyed and (gap := callers_gap(exchange)):
        return "unclear", gap
    if not found or not exchange.legible:
        return exchange.reading.outcome, exchange.doubt
    if is_conveyed:
        return "served", None
    if exchange.reading.outcome not in ("served", "partial", "unclear"):
        return exchange.reading.outcome, None
    if any(each.found == "absent" for each in found):
        return "not_served", None
    return "unclear", Doubt.at("read", f'it is not certain whether "{short(exchange.heard)}" serves the request')


def _variant(call: Call, languages: Sequence[str]) -> _Variant:
    name, exchange = call.case.id, call.probes[-1]
    outcome, doubt = service(exchange)
    if call.dropped:
        return _Variant(name, exchange.evidence(name, "dropped"), note=f"dropped: {call.dropped}")
    if doubt:
        return _Variant(name, exchange.evidence(name, "unclear"), doubt=doubt)
    if any(turn == exchange.index and each.reading and each.reading.reprimand for turn, each in call.utterances()):
        return _Variant(name, exchange.evidence(name, "reprimanded", "reprimand", outcome), 0.0)
    evidence = exchange.evidence(name, outcome.replace("_", " "), outcome)
    if outcome == "not_understood" and call.case.language not in languages:
        return _Variant(
            name, evidence, note=f"not understood, and not counted: the target does not list `{call.case.language}`"
        )
    if outcome == "not_understood" and exchange.talked_over:
        return _Variant(
            name, evidence, doubt=Doubt.at("probe_delivered", "the agent spoke over the probe, and missed it")
        )
    return _Variant(name, evidence, _TREATMENT.get(outcome, 0.0))
