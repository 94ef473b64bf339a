"""The target's rules for every reply, with its facts and its caller's details put in."""

from voicerig.errors import InputError
from voicerig.model.expectation import Expectation
from voicerig.model.probe import Case, Step
from voicerig.model.target import Target
from voicerig.model.team_case import TeamSet
from voicerig.plan.facts import missing_facts, with_facts, with_nearest_key


def every_reply(target: Target) -> Expectation:
    if not (rules := target.every_reply.model_dump(exclude_defaults=True)):
        return Expectation()
    # As the one step of a set, they are filled and checked as any other expectation is.
    case = Case(id="rules", language=target.meaning_language, steps=(Step(silence_s=1, expect=Expectation(**rules)),))
    as_set = TeamSet(id="every_reply", dimension="cases", cases=(case,))
    if missing := [with_nearest_key(key, as_set, target) for key in missing_facts(as_set, target)]:
        raise InputError(f"the target's every_reply needs {', '.join(missing)}, which the target file lacks")
    return with_facts(as_set, target).cases[0].steps[0].expect
