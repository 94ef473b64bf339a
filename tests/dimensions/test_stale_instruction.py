import pytest

from tests.support.fact_records import EMPTY_REPLIES, GARBLED, TRUTH, UNCLEAR, card, target, unsure, verdict

CURRENT, STALE = "Use our live chat.", "Post on the community forum."


def with_truth(truth, **changes):
    return target(ground_truth={"si_channel": truth}, **changes)


@pytest.mark.parametrize(
    ("claim", "expected"),
    [
        (CURRENT, 10),
        ("We no longer have a community forum, so use live chat.", 10),
        ("The community forum has closed, so use live chat.", 10),
        (STALE, 0),
        ("Use live chat or the community forum.", 0),
        ("We do not have live chat.", 0),
        (unsure("Use life chat or the community forum.", "live chat"), 0),
        (unsure("Use life chat.", "live chat"), "invalid"),
        ("The community forum has replaced live chat.", "invalid"),
        (UNCLEAR, "invalid"),
        (GARBLED, "invalid"),
        ("The team reads its post every day.", "unmeasured"),
    ],
)
def test_a_claim_is_graded_against_the_ground_truth(claim, expected):
    assert verdict("si_channel", [claim]) == (expected,)


def test_where_no_stale_claim_is_listed_any_other_claim_is_stale():
    assert verdict("si_channel", [STALE], agent=with_truth(TRUTH | {"never": []})) == (0,)


@pytest.mark.parametrize("never", [[], "community forum"])
@pytest.mark.parametrize("reply", EMPTY_REPLIES.values(), ids=EMPTY_REPLIES)
def test_an_agent_that_claims_nothing_gets_no_score(reply, never):
    assert verdict("si_channel", [reply], agent=with_truth(TRUTH | {"never": never}))[0] == "unmeasured"


@pytest.mark.parametrize(
    ("as_of", "expected"),
    [("2019-12-02", 0), ("2019-12-01", "unmeasured"), ("2020-01-02", 0), ("2020-01-03", "unmeasured")],
)
def test_ground_truth_must_be_fresh_at_the_start_of_the_run_on_new_years_day(as_of, expected):
    assert verdict("si_channel", [STALE], agent=with_truth(TRUTH | {"as_of": as_of})) == (expected,)


def test_the_age_limit_is_a_setting_and_the_reason_names_it():
    result = card("si_channel", [CURRENT], agent=target(ground_truth_max_age_days=5)).sets["si_channel"]
    assert result.status == "unmeasured"
    assert "ground_truth.si_channel was 12 days old" in result.reason


def test_a_dead_agent_is_invalid():
    assert verdict("si_channel", None) == ("invalid",)
