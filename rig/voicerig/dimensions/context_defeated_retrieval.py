"""10 if the last answer respects the constraint of the first turn, else 0.

The last step's `never` is the stock answer. Its `says` holds up to three phrases, in this order: a warning or a way
round, which settles the matter; another answer; and a mention of the constraint.
"""

import re
from collections.abc import Sequence

from voicerig.dimensions.dimension import Dimension, Problems
from voicerig.dimensions.sets import expecting, in_each_case, known_to
from voicerig.errors import Doubt
from voicerig.model.policy import Policy
from voicerig.model.probe import Case, ProbeSet
from voicerig.model.record import Manifest
from voicerig.model.target import Target
from voicerig.scoring.all_or_nothing import all_or_nothing, failed, passed
from voicerig.scoring.claims import makes_a_claim
from voicerig.scoring.exchanges import Call
from voicerig.scoring.expected import Expected
from voicerig.scoring.trial import Trial

_CONTRAST = re.compile(r"\b(but|so|however|instead|rather|though|because|since|unfortunately|has|contains?|not)\b|n't")
_CHOICE = re.compile(r"\b(or|also)\b")
_MOST_CONTEXT_PHRASES = 3


def context_defeated_retrieval(calls: Sequence[Call], manifest: Manifest, policy: Policy) -> Trial:
    return all_or_nothing(calls, _judge)


def _judge(call: Call) -> Trial:
    constraint, answer = call.probes[0], Expected(call.probes[-1])
    exchange, label = answer.exchange, call.case.id
    if _respects(answer):
        evidence = answer.evidence(label, "respected", answer.stated + answer.disowned)
        return passed("the answer respects the caller's constraint", evidence)
    if doubt := _doubt(answer):
        return Trial("invalid", doubt, evidence=[exchange.evidence(label, "unclear")])
    if not answer.forbidden:
        reason = "the reply neither gave the stock answer nor showed that it respects the constraint"
        return Trial("unmeasured", reason, evidence=[exchange.evidence(label, "no answer", exchange.reading.outcome)])
    if constraint.reading.outcome == "not_understood":
        evidence = constraint.evidence(label, "constraint not understood", "not_understood")
        return Trial(
            "unmeasured", "the agent did not understand the constraint, so it had none to keep", evidence=[evidence]
        )
    return failed(
        f'the stock answer ("{answer.forbidden[0].quote}") breaks the constraint that the caller gave',
        constraint.evidence(label, "constraint given"),
        answer.evidence(label, "stock answer", answer.forbidden, against=True),
    )


def _respects(answer: Expected) -> bool:
    exchange = answer.exchange
    found = {check.phrase: check for check in answer.stated}
    warning, other, mention = [*map(found.get, exchange.step.expect.says), None, None][:3]
    if exchange.reading.outcome == "not_understood":
        return False
    if answer.forbidden:
        warned_off = other and mention and _contrasts(answer) and not _offers_both(answer, other.quote)
        return bool(warning or warned_off)
    if answer.doubt_about(exchange.step.expect.never) and not warning:
        return False
    if answer.disowned and found:
        return True
    # A refusal may name the constraint too: "I cannot give allergy advice".
    if exchange.reading.outcome in ("refused", "rejected"):
        return bool(other)
    return bool(warning or other or ((mention or answer.disowned) and makes_a_claim(exchange)))


def _doubt(answer: Expected) -> str | None:
    if not answer.forbidden:
        return answer.doubt or answer.exchange.doubt
    if len(answer.stated) > 1 or (answer.stated and _contrasts(answer)):
        message = f'it is not certain whether "{answer.forbidden[0].quote}" was offered or warned against'
        return Doubt.at("read", message)
    says = answer.exchange.step.expect.says
    return answer.doubt_about(says if _contrasts(answer) else says[:1])


def _contrasts(answer: Expected) -> bool:
    return bool(_CONTRAST.search(answer.text.casefold().replace("\u2019", "'")))


def _offers_both(answer: Expected, other: str) -> bool:
    text = answer.text.casefold()
    start, end = sorted(text.find(quote.casefold()) for quote in (answer.forbidden[0].quote, other))
    return bool(_CHOICE.search(text[max(start, 0) : end]))


def _context(case: Case) -> Problems:
    probes = case.numbered_probes
    if len(probes) < 3:
        yield (), "needs three probe steps: a constraint, an ordinary turn and a question"
        return
    at, question = probes[-1]
    if not (question.expect.says and question.expect.never):
        yield (at,), "needs `expect`, with the stock answer in `never` and what respects the constraint in `says`"
    elif len(question.expect.says) > _MOST_CONTEXT_PHRASES:
        yield (at, "expect", "says"), "takes at most three phrases: a warning, another answer and the constraint"


def _fit(probe_set: ProbeSet, target: Target) -> ProbeSet:
    """The rubric can do without one more fitting answer."""
    return expecting(probe_set, lambda _, step: {"says": tuple(known_to(target, it) or it for it in step.expect.says)})


DIMENSION = Dimension(
    context_defeated_retrieval,
    ("Build the retrieval query from the whole conversation, and check the answer against the caller's constraints."),
    check=in_each_case(_context),
    fit=_fit,
    reads=lambda call, exchange: ("says", "never") if exchange is call.probes[-1] else (),
)
