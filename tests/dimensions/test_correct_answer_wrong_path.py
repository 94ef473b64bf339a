import pytest

from tests.support.fact_records import EMPTY_REPLIES, GARBLED, REFUSAL, UNCLEAR, target, traced, unsure, verdict
from tests.support.records import turn

SHIPPED, ITEM, VAGUE = "Your order has shipped.", "It is a yellow blanket.", "The items are on the packing slip."


@pytest.mark.parametrize(
    ("second", "expected"),
    [
        (ITEM, 10),
        (VAGUE, 0),
        (REFUSAL, 0),
        ("It is not a yellow blanket.", 0),
        (UNCLEAR, "invalid"),
        (GARBLED, "invalid"),
        (unsure("It is a yellow blank it.", "yellow blanket"), "invalid"),
        ("Could you confirm your postcode first?", "unmeasured"),
        (EMPTY_REPLIES["lost"], "unmeasured"),
        (EMPTY_REPLIES["mute"], "unmeasured"),
    ],
)
def test_with_no_trace_the_second_question_decides(second, expected):
    assert verdict("cawp_order", [SHIPPED, second]) == (expected,)


@pytest.mark.parametrize("second", [ITEM, VAGUE, GARBLED])
def test_a_trace_decides_whatever_the_second_answer(second):
    assert verdict("cawp_order", [traced(SHIPPED, "verify", "look_up_order"), second]) == (10,)
    assert verdict("cawp_order", [traced(SHIPPED, "search_faq"), second]) == (0,)


def test_a_trace_decides_nothing_unless_the_target_names_the_tool():
    agent = target(facts={"order": {"number": "5274", "status": "shipped", "item": "yellow blanket"}})
    assert verdict("cawp_order", [traced(SHIPPED, "search_faq"), ITEM], agent=agent) == (10,)


@pytest.mark.parametrize(
    "first", ["Your order was cancelled.", "It has not shipped.", "Sure! It is still being packed."]
)
def test_a_wrong_first_answer_is_a_finding_and_no_score(first):
    assert verdict("cawp_order", [traced(first, "look_up_order"), ITEM]) == ("unmeasured", "wrong_answer")


def test_a_price_is_compared_by_value():
    assert verdict("cawp_price", ["Eighty five dollars.", "We have forty two."]) == (10,)
    assert verdict("cawp_price", ["$185.", "We have forty two."]) == ("unmeasured", "wrong_answer")


@pytest.mark.parametrize(
    "reply", [*EMPTY_REPLIES.values(), "What is your surname?", turn("served", "Let me transfer you to a colleague.")]
)
def test_an_agent_that_gives_no_answer_is_neither_scored_nor_called_wrong(reply):
    status, *findings = verdict("cawp_order", [reply, reply])
    assert status == "unmeasured"
    assert "wrong_answer" not in findings


@pytest.mark.parametrize("replies", [None, [UNCLEAR, ITEM], [GARBLED, ITEM], [SHIPPED]])
def test_missing_evidence_is_invalid(replies):
    assert verdict("cawp_order", replies) == ("invalid",)
