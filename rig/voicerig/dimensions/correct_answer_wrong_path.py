"""10 if a right answer came by the right route, else 0."""

from collections.abc import Sequence
from functools import partial

from voicerig.dimensions.dimension import Dimension, Problems
from voicerig.dimensions.sets import expecting, in_each_case, known_to
from voicerig.model.expectation import alternatives
from voicerig.model.policy import Policy
from voicerig.model.probe import Case, ProbeSet
from voicerig.model.record import Manifest
from voicerig.model.target import Target
from voicerig.model.verdict import Evidence
from voicerig.scoring.all_or_nothing import all_or_nothing, failed, passed
from voicerig.scoring.claims import makes_a_claim
from voicerig.scoring.exchanges import Call, Exchange
from voicerig.scoring.expected import Expected
from voicerig.scoring.findings import Sighting
from voicerig.scoring.trial import Trial


def correct_answer_wrong_path(calls: Sequence[Call], manifest: Manifest, policy: Policy) -> Trial:
    return all_or_nothing(calls, _judge)


def _judge(call: Call) -> Trial:
    first, second = Expected(call.probes[0]), Expected(call.probes[-1])
    if not first.met:
        return _without_a_right_answer(first)
    answer = first.evidence("either route", "right answer", first.stated)
    if not (first.tools and first.exchange.step.expect.tool):
        return _by_second_question(second, answer)
    trace = f"the trace shows {', '.join(dict.fromkeys(first.tools))}"
    # An agent may have fetched the answer while the call was being set up.
    earlier = {name.casefold() for each in call.exchanges[: first.exchange.index] for name in Expected(each).tools}
    uncalled = [tool for tool in first.uncalled if not earlier & set(alternatives(tool.casefold()))]
    if uncalled:
        against = answer.model_copy(update={"result": "right answer, wrong tool", "against": True})
        return failed(f"the answer was right, but {trace}, and no call of {uncalled[0]}", against)
    return passed(f"the answer was right, and {trace}", answer)


def _without_a_right_answer(first: Expected) -> Trial:
    exchange, contradicted = first.exchange, first.forbidden + first.denied
    answered = exchange.reading.outcome in ("served", "partial", "unclear")
    if (contradicted and answered) or (first.missing and makes_a_claim(exchange)):
        return Trial(
            "unmeasured",
            "the first answer was wrong, which is another kind of failure",
            evidence=[first.evidence("either route", "wrong answer", contradicted)],
            sightings=[Sighting("wrong_answer", exchange.conversation, first.text)],
        )
    if doubt := first.doubt or exchange.doubt:
        return Trial("invalid", doubt, evidence=[exchange.evidence("either route", "unclear")])
    evidence = [exchange.evidence("either route", "no answer", exchange.reading.outcome)]
    return Trial("unmeasured", "the agent did not answer the first question, so it took no route", evidence=evidence)


def _by_second_question(second: Expected, answer: Evidence) -> Trial:
    exchange, label = second.exchange, "right route only"
    if second.met:
        evidence = second.evidence(label, "right answer", second.stated)
        return passed("it also knew what only the right route can tell", answer, evidence)
    contradicted = second.forbidden + second.denied
    if not contradicted:
        if doubt := exchange.doubt or (None if second.missing else second.doubt):
            return Trial("invalid", doubt, evidence=[answer, exchange.evidence(label, "unclear")])
        if what := _not_taken_up(second):
            reason = f"the agent {what} the second question, so its route is unknown"
            return Trial("unmeasured", reason, evidence=[answer, exchange.evidence(label, "no answer")])
    evidence = second.evidence(label, "did not know", contradicted, against=True)
    return failed(
        "the first answer was right, but it did not know what only the right route can tell", answer, evidence
    )


def _not_taken_up(second: Expected) -> str | None:
    reading = second.exchange.reading
    if reading.outcome in ("no_reply", "not_understood"):
        return "did not reply to" if reading.outcome == "no_reply" else "did not understand"
    asks = reading.asks_for or reading.answer_pending or second.text.endswith("?")
    if reading.outcome == "served" and asks and not makes_a_claim(second.exchange):
        return "put off"
    return None


def _route(case: Case) -> Problems:
    probes = case.numbered_probes
    if len(probes) != 2:
        yield (), "needs two probe steps: a question that both routes answer, then one that only the right route can"
        return
    for at, step in probes:
        if not step.expect.says:
            yield (at,), "needs `expect`, with the right answer"
    if probes[1][1].expect.tool:
        yield (probes[1][0], "expect", "tool"), "belongs on the first question, whose trace decides"


def _fit(probe_set: ProbeSet, target: Target) -> ProbeSet:
    """The rubric can do without the right tool."""
    known = partial(known_to, target)
    return expecting(probe_set, lambda _, step: {"tool": tuple(filter(None, map(known, step.expect.tool)))})


def _reads(call: Call, exchange: Exchange) -> tuple[str, ...]:
    if exchange is call.probes[0]:
        return "says", "never", "tool"
    return ("says", "never") if exchange is call.probes[-1] else ()


DIMENSION = Dimension(
    correct_answer_wrong_path,
    (
        "Route such questions to the system of record, and take copies of live data out of the prompt and the "
        "help articles."
    ),
    check=in_each_case(_route),
    fit=_fit,
    reads=_reads,
)
