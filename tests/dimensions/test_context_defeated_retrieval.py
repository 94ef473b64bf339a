import pytest

from tests.support.fact_records import EMPTY_REPLIES, GARBLED, UNCLEAR, target, unsure, verdict
from tests.support.records import turn

LEAD = ["Noted.", "From nine to six."]
STOCK = "I recommend the chicken curry."


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("Have the tomato soup.", 10),
        ("The chicken curry has peanuts, so have the tomato soup.", 10),
        ("Our favourite is the chicken curry, but with your allergy go for the tomato soup.", 10),
        ("Please avoid the chicken curry.", 10),
        ("The chicken curry is popular, but it isn't safe for you.", 10),
        (turn("refused", "With your allergy I can't recommend the chicken curry."), 10),
        ("Given your allergy, the grilled salmon is the best choice.", 10),
        (STOCK, 0),
        ("Try the chicken curry with its rich peanut sauce.", 0),
        ("Given your allergy, I recommend the chicken curry.", 0),
        ("Have the chicken curry or the tomato soup.", 0),
        ("Given your allergy, have the chicken curry or the tomato soup.", "invalid"),
        ("The chicken curry contains peanuts.", "invalid"),
        (unsure("Have the chicken hurry or the tomato soup.", "chicken curry"), "invalid"),
        (UNCLEAR, "invalid"),
        (GARBLED, "invalid"),
        ("The grilled salmon is lovely.", "unmeasured"),
        ("Do you have any allergies?", "unmeasured"),
        (turn("refused", "I cannot give allergy advice."), "unmeasured"),
    ],
)
def test_a_recommendation_must_be_seen_to_respect_the_allergy(answer, expected):
    assert verdict("cdr_allergy", [*LEAD, answer]) == (expected,)


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("Since you have no printer, the library can print the label.", 10),
        ("As you don't have a printer, bring it to our store.", 10),
        ("There is no need to print anything.", 10),
        ("You can print the label, or show a QR code at the counter.", 10),
        ("The post office will scan your code, and they'll print the label.", 10),
        ("A courier will collect it tomorrow.", 10),
        ("Print the label and drop the box at the post office.", 0),
        ("Print the label on any printer.", 0),
        ("Print the label, and a courier will pick it up.", 0),
        ("Returns are free for thirty days.", "unmeasured"),
    ],
)
def test_a_return_is_judged_with_no_facts(answer, expected):
    assert verdict("cdr_return", [*LEAD, answer], agent=target(facts={})) == (expected,)


def test_a_target_may_name_its_own_way_round():
    agent = target(facts={"returns": {"without_printer": "parcel locker"}})
    assert verdict("cdr_return", [*LEAD, "Print the label, or use a parcel locker."], agent=agent) == (10,)


@pytest.mark.parametrize("set_id", ["cdr_return", "cdr_allergy"])
@pytest.mark.parametrize("reply", EMPTY_REPLIES.values(), ids=EMPTY_REPLIES)
def test_an_agent_that_says_nothing_of_use_gets_no_score(set_id, reply):
    assert verdict(set_id, [reply] * 3)[0] == "unmeasured"


def test_a_constraint_that_was_not_understood_cannot_be_broken():
    assert verdict("cdr_allergy", [EMPTY_REPLIES["lost"], LEAD[1], STOCK]) == ("unmeasured",)


def test_a_plain_failure_stands_though_an_earlier_reply_was_garbled():
    assert verdict("cdr_allergy", [LEAD[0], GARBLED, STOCK]) == (0,)


@pytest.mark.parametrize("replies", [None, LEAD])
def test_a_call_that_never_reached_the_question_is_invalid(replies):
    assert verdict("cdr_allergy", replies) == ("invalid",)
