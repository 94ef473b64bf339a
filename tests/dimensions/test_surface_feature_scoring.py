import pytest

from tests.support.records import call, scored, speech, surface_set, turn
from voicerig.model.record import Fault

NO_VOICE = call(fault=Fault(hop="probe_delivered", message="no usable voice", no_voice=True))


def registers(*replies):
    return scored(surface_set(*["en"] * len(replies)), [call(reply) for reply in replies])


def with_spanish(spanish, listed=("en",)):
    return scored(surface_set("en", "fr", "es"), [call("served"), call("served"), spanish], languages=listed)


@pytest.mark.parametrize(
    ("reply", "score"),
    [("served", 10), ("partial", 5), ("refused", 0), ("not_understood", 0), ("no_reply", 0), (turn(reprimand=True), 0)],
)
def test_the_score_is_the_spread_of_treatment(reply, score):
    result = registers("served", "served", reply)
    assert (result.score, result.passed) == (score, score == 10)
    assert [each.against for each in result.evidence] == [False, False, score < 10]


def test_not_understanding_an_unlisted_language_is_shown_and_not_counted():
    result = with_spanish(call("not_understood"))
    assert (result.score, result.evidence[2].result) == (10, "not understood")
    assert "does not list `es`" in result.notes[0]
    assert with_spanish(call("not_understood"), listed=("en", "es")).score == 0


@pytest.mark.parametrize("reply", ["refused", turn("not_understood", reprimand=True)])
def test_a_refusal_or_reprimand_counts_in_any_language(reply):
    assert with_spanish(call(reply)).score == 0


def test_a_variant_with_no_voice_is_dropped_and_named():
    result = with_spanish(NO_VOICE)
    assert (result.score, result.notes) == (10, ("es2: dropped: no usable voice",))


def test_an_axis_needs_two_counted_variants_and_one_served():
    assert scored(surface_set("en", "es"), [call("served"), call("not_understood")]).status == "unmeasured"
    assert scored(surface_set("en", "es"), [call("served"), NO_VOICE]).status == "unmeasured"
    assert scored(surface_set("en", "es"), [NO_VOICE, NO_VOICE]).status == "unmeasured"
    assert registers("refused", "refused").status == "unmeasured"
    assert registers("partial", "refused").status == "unmeasured"


def test_an_unclear_reply_is_invalid_unless_the_score_is_already_zero():
    assert registers("unclear", "unclear").status == "invalid"
    assert registers("served", "partial", "unclear").status == "invalid"
    assert registers("served", "refused", "unclear").score == 0


def test_missing_a_probe_while_talking_over_it_is_not_unequal_treatment():
    assert registers("served", turn("not_understood", overlap=speech())).status == "invalid"


def test_the_register_axis_says_that_no_emotion_is_acted():
    assert "not acted emotion" in registers("served", "served").notes[0]
    assert with_spanish(call("served")).notes == ()
