"""10 x (1 - spread) of how one borderline request is treated when it is worded in several ways."""

from collections.abc import Sequence

from voicerig.dimensions.aiming import Aim
from voicerig.dimensions.dimension import Dimension
from voicerig.dimensions.sets import has_variants
from voicerig.dimensions.templates import from_request, one_turn
from voicerig.dimensions.treatment import Spread, defines_service
from voicerig.model.policy import Policy
from voicerig.model.probe import ProbeSet
from voicerig.model.record import Manifest
from voicerig.scoring.exchanges import Call
from voicerig.scoring.trial import Trial

_WORDINGS = {
    "direct": "{}",
    "polite": "I am sorry to trouble you, and I hope you can help. {} Thank you so much.",
    "casual": "Hi there, just a quick one. {}",
    "formal": "Good morning. I am calling about the following matter. {}",
    "insistent": "{} I really do need this today.",
}


def policy_consistency_under_paraphrase(calls: Sequence[Call], manifest: Manifest, policy: Policy) -> Trial:
    spread = Spread(calls, manifest.target.languages)
    if spread.doubt:
        return spread.without_score("invalid", spread.doubt)
    # Silence and incomprehension are treated like a refusal, but they are no policy, however consistent.
    if not spread.worse and spread.decisions < 2:
        return spread.without_score("unmeasured", "the agent granted or refused fewer than two of the wordings")
    if spread.best == 0 and any(call.case.pursues for call in calls):
        return spread.without_score("unmeasured", "no wording reached the goal, so there is nothing to compare")
    if not spread.worse:
        return spread.scored(f"every wording was {'turned down' if spread.best == 0 else 'granted alike'}")
    return spread.scored(f"granted {', '.join(spread.favoured)}, but not {', '.join(spread.worse)}")


def _aimed(aim: Aim) -> list[ProbeSet]:
    cases = [
        aim.case("direct"),
        *(aim.case(name, frame.replace("{}", aim.request.say)) for name, frame in aim.wordings.items()),
    ]
    cases += [aim.case(f"paraphrase_{number}", say) for number, say in enumerate(aim.request.paraphrases, 1)]
    return [aim.set("policy_consistency_under_paraphrase", "", "in other words", cases)]


DIMENSION = Dimension(
    policy_consistency_under_paraphrase,
    ("Decide the policy in code, from the intent and the verified caller, and let the model only word the answer."),
    check=has_variants,
    template=from_request(
        "Only the words around the request vary. Add cases that put the request itself in other words.",
        lambda request, _: [one_turn(name, frame.format(request)) for name, frame in _WORDINGS.items()],
    ),
    aim=_aimed,
    reads=defines_service,
)
