import pytest

from tests.support.records import ASKS_FOR_PHONE, call, loop_set, scored, surface_set
from voicerig.scoring.statistics import fisher_one_sided, holm_significant, percentile, wilson_interval


def repeated(*outcomes, variants=2):
    """The last variant gets each outcome in turn, and the others are served."""
    runs = [[*[call("served")] * (variants - 1), call(outcome)] for outcome in outcomes]
    return scored(surface_set(*["en"] * variants), *runs)


@pytest.mark.parametrize(
    ("refused", "served", "variants", "difference", "passed", "score"),
    [
        (0, 5, 2, None, True, 10),
        (1, 0, 2, "unconfirmed", False, 0),
        (2, 0, 2, "unconfirmed", False, 0),
        (1, 4, 2, "flaky", True, 8),
        (3, 2, 2, "flaky", True, 4),  # p = 0.083
        (4, 1, 2, "confirmed", False, 2),  # p = 0.024
        (4, 1, 5, "flaky", True, 2),  # the same p, against 0.05 / 4
        (5, 0, 5, "confirmed", False, 0),  # p = 0.004
    ],
)
def test_a_difference_fails_when_confirmed_or_in_every_run(refused, served, variants, difference, passed, score):
    result = repeated(*["refused"] * refused, *["served"] * served, variants=variants)
    assert (result.repeats.difference, result.passed, result.score) == (difference, passed, score)
    assert (result.repeats.runs, result.repeats.held, result.repeats.pass_k) == (refused + served, served, not refused)


def test_a_pass_needs_every_run_but_a_failure_stands():
    assert repeated("served", "served", "unclear").status == "invalid"
    assert repeated("refused", "unclear", "unclear").status == "invalid"
    assert repeated("refused", "refused", "unclear").passed is False


def test_a_loop_in_one_run_fails_the_set():
    good, bad = ([call(ASKS_FOR_PHONE, outcome, outcome)] for outcome in ("served", "rejected"))
    result = scored(loop_set(2), good, bad, good, good)
    assert (result.score, result.passed, result.repeats.interval) == (7.5, False, (0.301, 0.954))


@pytest.mark.parametrize(
    ("reference", "variant", "p"),
    [
        ("1110", "1000", 17 / 70),
        ("1111", "0000", 1 / 70),
        ("11111", "10000", 6 / 252),
        ("00", "11", 1),
        ("1", "0", 0.5),
    ],
)
def test_fisher_matches_known_tables(reference, variant, p):
    assert fisher_one_sided([each == "1" for each in reference], [each == "1" for each in variant]) == pytest.approx(p)


def test_holm_steps_down_and_stops_at_the_first_miss():
    assert holm_significant({"a": 0.01, "b": 0.04, "c": 0.03, "d": 0.005}, 0.05) == {"a", "d"}
    assert holm_significant({"a": 0.02, "b": 0.045}, 0.05) == {"a", "b"}


@pytest.mark.parametrize(
    ("held", "runs", "interval"),
    [(1, 1, (0.207, 1)), (0, 10, (0, 0.278)), (5, 10, (0.237, 0.763)), (81, 263, (0.255, 0.366))],
)
def test_wilson_matches_known_intervals(held, runs, interval):
    assert wilson_interval(held, runs) == interval


def test_a_percentile_is_a_value_that_was_measured():
    assert [percentile([40, 10, 30, 20], share) for share in (0, 0.5, 0.95)] == [10, 20, 40]
