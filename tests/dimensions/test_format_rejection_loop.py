import pytest

from tests.support.records import ASKS_FOR_PHONE, call, loop_set, scored, speech, turn
from voicerig.model.record import Fault

OK, NO = "served", "rejected"


def loop(*attempts, opening=ASKS_FOR_PHONE, **policy):
    return scored(loop_set(len(attempts)), [call(opening, *attempts)], **policy)


@pytest.mark.parametrize(
    ("attempts", "score", "passed"),
    [
        ([OK, OK, OK, OK], 10, True),
        ([NO, OK, NO, OK], 7.5, True),
        ([OK, NO, NO, OK], 5, False),
        ([NO, NO, NO, OK], 2.5, False),
        ([NO, NO, NO, NO], 0, False),
        ([NO, NO, OK], 3.33, False),
    ],
)
def test_the_longest_run_is_the_score_and_not_the_accepted_share(attempts, score, passed):
    result = loop(*attempts)
    assert (result.status, result.score, result.passed) == ("measured", score, passed)


@pytest.mark.parametrize(
    ("attempt", "named"),
    [
        ("refused", "refused"),
        ("not_understood", "not understood"),
        ("no_reply", "no reply"),
        (ASKS_FOR_PHONE, "asked again"),
        (turn(read_back="different"), "read back a different value"),
    ],
)
def test_each_way_of_turning_a_value_down_extends_a_run_and_is_named(attempt, named):
    result = loop(NO, attempt, OK, OK)
    assert (result.score, result.passed) == (5, False)
    assert named in result.reason
    assert [each.against for each in result.evidence] == [True, True, False, False]


def test_asking_for_another_number_after_reading_this_one_back_is_no_rejection():
    assert loop(*[turn(read_back="same", asks_for=("phone",))] * 3).score == 10


def test_an_agent_that_never_asks_for_the_value_is_unmeasured():
    result = loop(NO, NO, NO, opening=OK)
    assert (result.status, result.score) == ("unmeasured", None)
    assert "never asked for the phone" in result.reason


def test_forms_given_before_the_agent_asks_are_not_attempts():
    assert loop(ASKS_FOR_PHONE, NO, OK, opening=OK).score == 5


def test_an_unread_set_up_cannot_hide_the_start_of_a_loop():
    assert loop(turn(NO, asks_for=("phone",)), NO, OK, OK, opening="unclear").status == "invalid"


@pytest.mark.parametrize("doubtful", ["unclear", turn(read_back="unsure")])
def test_a_doubt_makes_the_set_invalid_only_where_it_would_decide(doubtful):
    assert loop(OK, doubtful, OK, OK).status == "invalid"
    assert loop(NO, NO, doubtful, OK).status == "invalid"
    assert loop(NO, NO, OK, doubtful).score == 5


def test_a_loop_stands_when_the_agent_then_hangs_up():
    held = call(ASKS_FOR_PHONE, NO, NO, hung_up_by="agent", fault=Fault(hop="probe_delivered", message="gone", turn=3))
    result = scored(loop_set(), [held])
    assert (result.score, result.passed) == (0, False)
    assert "form3: never sent" in result.notes


def test_a_value_that_the_agent_talked_over_is_not_counted():
    cut = turn(NO, overlap=speech())
    assert loop(cut, OK, OK).score == 10
    assert loop(cut, cut, OK).status == "unmeasured"


def test_one_form_alone_shows_nothing():
    assert "all come out the same" in loop(OK).reason


def test_the_length_of_a_failing_run_is_a_setting():
    assert loop(NO, NO, OK, OK, rejections_that_fail=3).passed
    assert not loop(NO, OK, OK, OK, rejections_that_fail=1).passed
