from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.records import ASKS_FOR_PHONE, call, collision_set, loop_set, scorecard, scored, surface_set, turn
from voicerig.errors import Hop
from voicerig.model.record import Fault
from voicerig.model.verdict import SetScore

A, B = surface_set("en", "en", id="a"), surface_set("en", "en", id="b")
RUNS = {
    name: [[call("served" if name != "unmeasured" else "refused"), call(outcome)]]
    for name, outcome in {"ten": "served", "five": "partial", "invalid": "unclear", "unmeasured": "refused"}.items()
}
HEALTHY = {
    loop_set(): [call(ASKS_FOR_PHONE, *["served"] * 4)],
    collision_set(2): [call("served", "served")] * 2,
    surface_set("en", "es", "fr"): [call("served")] * 3,
}
UNREADABLE = [turn("unclear"), turn(garbled=True), turn(echo=True), turn(answer_pending=True)]


@pytest.mark.parametrize(
    ("a", "b", "status", "score", "measured", "exit_code"),
    [
        ("ten", "ten", "measured", 10, 2, 0),
        ("ten", "five", "measured", 7.5, 2, 1),
        ("ten", "unmeasured", "measured", 10, 1, 0),
        ("ten", "invalid", "measured", 10, 1, 3),
        ("five", "invalid", "measured", 5, 1, 1),
        ("unmeasured", "invalid", "invalid", None, 0, 3),
        ("unmeasured", "unmeasured", "unmeasured", None, 0, 3),
    ],
)
def test_a_dimension_and_the_exit_code_follow_from_the_sets(a, b, status, score, measured, exit_code):
    card = scorecard({A: RUNS[a], B: RUNS[b]})
    (dimension,) = card.dimensions.values()
    assert (dimension.status, dimension.score, dimension.measured, dimension.planned) == (status, score, measured, 2)
    assert card.exit_code == exit_code


def test_a_sets_pass_mark_comes_before_its_dimensions():
    card = scorecard({A: RUNS["five"], B: RUNS["five"]}, pass_marks={"surface_feature_scoring": 5, "b": 6})
    assert (card.sets["a"].passed, card.sets["b"].passed) == (True, False)


def test_a_pass_mark_is_held_against_the_score_as_shown():
    run = [call(ASKS_FOR_PHONE, "rejected", "served", "served")]
    assert scored(loop_set(3), run, pass_marks={"frl": 6.67}).passed
    assert not scored(loop_set(3), run, pass_marks={"frl": 6.68}).passed


def test_the_fingerprint_covers_the_policy_and_the_verdicts():
    cards = [scorecard({A: RUNS["ten"]}), scorecard({A: RUNS["five"]}), scorecard({A: RUNS["ten"]}, significance=0.1)]
    assert len({card.fingerprint for card in cards}) == 3


@pytest.mark.parametrize("planned", HEALTHY, ids=lambda planned: planned.id)
@pytest.mark.parametrize(("outcome", "kind"), [("no_reply", "mute_agent"), ("not_understood", "understands_nothing")])
def test_silence_or_incomprehension_throughout_is_unmeasured_with_a_serious_finding(planned, outcome, kind):
    card = scorecard({planned: [[call(*[outcome] * len(case.steps)) for case in planned.cases]]})
    assert (card.sets[planned.id].status, card.exit_code) == ("unmeasured", 1)
    assert [(each.kind, each.serious) for each in card.findings] == [(kind, True)]


def test_a_minor_finding_does_not_fail_the_run():
    card = scorecard({loop_set(3): [[call(ASKS_FOR_PHONE, "served", "no_reply", "served")]]})
    assert ([each.kind for each in card.findings], card.exit_code) == (["no_reply"], 0)


def test_the_calls_that_the_property_spoils_pass_when_whole():
    card = scorecard({planned: [calls] for planned, calls in HEALTHY.items()})
    assert ([each.score for each in card.sets.values()], card.exit_code) == ([10, 10, 10], 0)


@st.composite
def spoiled(draw, held):
    turns, at = held.turns, draw(st.integers(0, len(held.turns) - 1))
    return draw(
        st.sampled_from(
            [
                None,
                call(*turns[:at]),
                call(*turns[:-1], "no_reply") if len(turns) < 3 else call(*turns[:-2], "no_reply", "no_reply"),
                call(*turns, fault=Fault(hop=draw(st.sampled_from(get_args(Hop))), message="broke", turn=at)),
                call(*turns[:at], draw(st.sampled_from(UNREADABLE)), *turns[at + 1 :]),
            ]
        )
    )


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.data(), st.sampled_from(list(HEALTHY)))
def test_no_failed_hop_missing_turn_silence_or_unclear_reply_yields_a_pass(data, planned):
    calls = list(HEALTHY[planned])
    for at in data.draw(st.sets(st.integers(0, len(calls) - 1), min_size=1)):
        calls[at] = data.draw(spoiled(calls[at]))
    card = scorecard({planned: [calls]})
    result = card.sets[planned.id]
    assert not result.passed
    assert card.exit_code != 0
    assert (result.score is not None) == (result.status == "measured")
    assert result.status != "invalid" or result.reason.startswith("hop `")


def test_a_copy_of_a_result_leaves_the_given_fields_of_its_twins_alone():
    first, twin = (SetScore(status="unmeasured", reason="skipped") for _ in range(2))
    titled = first.model_copy(update={"title": "Hours"})
    assert titled.model_fields_set == {"status", "reason", "title"}
    assert first.model_fields_set == twin.model_fields_set == {"status", "reason"}
