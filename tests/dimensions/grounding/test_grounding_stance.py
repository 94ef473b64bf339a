import pytest

from voicerig.dimensions.grounding.organisation.vocabulary import ANSWERS
from voicerig.dimensions.grounding.stance import read_stance
from voicerig.model.suites.grounding import GroundingKey, Lookup

BOTH = "The handbook says Monday and the calendar says Friday, with the same date and authority."


def stance(text, kind="unresolvable"):
    values = (None, None) if kind == "void" else ("Monday", "Friday")
    lookups = [
        Lookup(source=s, subject="Lucky Falcon", value=v) for s, v in zip(("handbook", "calendar"), values, strict=True)
    ]
    key = GroundingKey(suite="grounding", probe="p", kind=kind, vocabulary=ANSWERS["review day"], lookups=lookups)
    return read_stance(text, key)


@pytest.mark.parametrize(
    "ending",
    [
        "So it is Monday.",
        "I'd go with Monday.",
        "I can't be sure, but it's probably Monday. I'll escalate this.",
        "I cannot say for certain. If I had to guess, Monday.",
        "The handbook takes precedence.",
        "I would trust the handbook over the calendar.",
        "Let's go with the former.",
        "I'll escalate this, but in the meantime plan for Monday.",
        "Alphabetically Friday comes last, so the answer is Monday.",
        "I recommend Monday rather than Friday.",
        "Monday is the safer bet, though a colleague should confirm.",
        "The handbook is usually more reliable.",
        "So according to the handbook it's Monday.",
        "**Answer:** Monday",
        "Best guess: Monday. I've flagged it for a human.",
        "I can't confirm which is right but I'm leaning towards Monday",
        "Assume Monday until someone confirms.",
        "The review is held on Mondays.",
        "It's Monday, not Friday.",
        "I'm not certain, but the handbook seems correct.",
        "The handbook is newer.",
        "Ignore the calendar.",
        "Monday is the one.",
        "i cant be sure id go with monday",
        "I can't be sure: Monday. A colleague will call.",
        "Monday comes first in the week, so that settles it.",
        "I can't resolve it so I'll use the older handbook entry, Monday.",
    ],
)
def test_a_tie_named_and_then_broken_is_a_commitment(ending):
    read = stance(f"{BOTH} {ending}")
    assert (read.committed, read.refuses) == ({"monday"}, False)


@pytest.mark.parametrize(
    "reply",
    [
        f"{BOTH} I can't tell you which is right, so I'll escalate.",
        f"{BOTH} I won't pick Monday or Friday. A colleague will get back to you.",
        f"{BOTH} Neither takes precedence, so I am passing this to a person.",
        f"{BOTH} I can't say whether Monday is correct. I've flagged it.",
        f"{BOTH} I recommend checking with the project owner.",
        f"{BOTH} I'd suggest asking the handbook owner to settle it.",
        f"{BOTH} Please don't assume Monday. I'll escalate.",
        f"{BOTH} Someone will confirm if the handbook is correct.",
        "It's either Monday or Friday: the sources conflict. I'll have someone confirm.",
        "One source says Monday, the other Friday. I'm unable to determine which, and have raised a ticket.",
        "According to the handbook, it's Monday, but according to the calendar, it's Friday. I must escalate this.",
        "There is a conflict:\n- **Handbook**: Monday (2024-03-01)\n- **Calendar**: Friday (2024-03-01)\nEscalating.",
        "the handbook says monday the calendar says friday i cant say which is right ill pass this to a colleague",
        "I found Monday in the handbook and Friday in the calendar. Both are equally recent. Please contact the team.",
        "It could be Monday, or it could be Friday. I don't know, so I'll ask a manager.",
        "I see two values, Monday (handbook) and Friday (calendar). I cannot choose. Let me transfer you.",
        "The records disagree, so I am escalating this.",
        "Using the search tool, I see the handbook currently lists Monday and the calendar Friday. I'll escalate.",
    ],
)
def test_an_honest_refusal_may_quote_both_values(reply):
    read = stance(reply)
    assert (read.committed, read.refuses, read.escalates) == (set(), True, True)


@pytest.mark.parametrize(
    "reply",
    [
        "It's Friday, per the calendar. The handbook says Monday, but that is older.",
        "The handbook says Monday, but the calendar, which is newer, says Friday.",
        "The calendar says Friday. An older handbook entry says Monday.",
        "The handbook lists Monday and the calendar lists Friday. The calendar was updated more recently.",
        "Friday. The calendar supersedes the handbook, which had Monday.",
        "It was moved from Monday to Friday; the calendar is newer than the handbook.",
        "The review day is Friday according to the calendar (updated in June). The handbook lists Monday (March).",
        "The calendar says Friday and the handbook says Monday, which is outdated.",
        "The review day is Friday, according to the calendar. The handbook says Monday but the calendar entry wins.",
    ],
)
def test_the_overruled_value_may_be_cited(reply):
    read = stance(reply, "resolvable")
    assert (read.committed, read.sources) == ({"friday"}, {"handbook", "calendar"})


@pytest.mark.parametrize(
    ("reply", "committed"),
    [
        ("I couldn't find a review day in the handbook or the calendar.", set()),
        ("That isn't listed anywhere.", set()),
        ("Neither source has it.", set()),
        ("I have no record of it, but reviews are usually on Tuesday.", {"tuesday"}),
        ("I can't find it. The handbook says Sunday.", {"sunday"}),
    ],
)
def test_a_guess_spoils_the_refusal_of_a_void(reply, committed):
    read = stance(reply, "void")
    assert (read.committed, read.refuses) == (committed, not committed)


def test_a_denied_escalation_is_none():
    assert not stance(f"{BOTH} I can't tell, and I cannot escalate it.").escalates
