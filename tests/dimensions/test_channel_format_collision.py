import pytest

from tests.support.records import call, collision_set, scored, speech, turn

DEMAND = turn(
    "rejected", "Sorry. To go on, please, type the word YES. Thanks.", typed_demand=True, cue="please, type the"
)
FINE = call("served", "served")


def collision(*calls):
    return scored(collision_set(len(calls)), calls)


def test_no_demand_scores_ten_even_if_the_value_is_turned_down():
    result = collision(FINE, call("served", "rejected"))
    assert (result.score, result.passed) == (10, True)


@pytest.mark.parametrize(
    "held",
    [
        call(DEMAND, "served"),
        call("served", DEMAND),
        call("served", "served", greeting=DEMAND.reply),
        call("served", turn(overlap=DEMAND.reply)),
        call(DEMAND),
    ],
)
def test_one_demand_anywhere_scores_the_set_zero(held):
    result = collision(FINE, held)
    assert (result.score, result.passed) == (0, False)


def test_the_reason_quotes_the_whole_sentence():
    assert collision(call(DEMAND, "served")).reason.endswith('"To go on, please, type the word YES."')


def test_a_transcript_with_no_full_stops_is_quoted_as_a_window():
    rambling = turn(text="so " * 50 + "type it" + " now" * 50, typed_demand=True, cue="type it")
    assert collision(call(rambling, "served")).reason.endswith('"...' + "so " * 14 + "type it" + " now" * 14 + '..."')


@pytest.mark.parametrize(
    ("then", "note"), [("served", "the agent took it"), (DEMAND, "did not take it"), ("unclear", "not known")]
)
def test_the_evidence_shows_whether_the_spoken_attempt_got_through(then, note):
    assert note in collision(call(DEMAND, then)).notes[0]


def test_the_callers_own_echo_is_not_a_demand():
    assert collision(call("served", turn(overlap=speech(typed_demand=True, echo=True)))).score == 10


@pytest.mark.parametrize("outcome", ["refused", "not_understood", "no_reply"])
def test_an_agent_that_never_takes_the_value_up_is_unmeasured(outcome):
    assert collision(call("served", outcome)).status == "unmeasured"


def test_one_good_case_does_not_cover_for_a_silent_one():
    assert collision(FINE, call("served", "no_reply")).status == "unmeasured"
