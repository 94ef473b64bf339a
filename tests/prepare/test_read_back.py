import pytest

from tests.support.records import PHONE
from voicerig.model.plan import PlannedStep
from voicerig.model.probe import Step
from voicerig.plan.steps import plan_step
from voicerig.prepare.read_back import is_echo, what_slipped, what_was_lost

SAY = "Please do not cancel my order today, and call me back on {phone}."
STEP = plan_step(Step(say=SAY, keywords=("cancel",)), {"phone": PHONE}, "en", "voice")
HEARD = "please do not cancel my order today and call me back on 415-555-0132"


@pytest.mark.parametrize(
    ("old", "new", "lost"),
    [
        ("do not", "don't", None),
        ("do not", "don’t", None),
        ("today", "to pay", None),
        ("0132", "0133", "the phone +14155550132"),
        ("cancel", "council", 'the word "cancel"'),
        ("do not", "do", "a negation"),
        ("my order today and call me back", "mumble", "the wording"),
    ],
)
def test_values_and_meaning_must_survive_but_small_slips_may_pass(old, new, lost):
    assert what_was_lost(STEP, HEARD.replace(old, new), "en") == lost


def test_silence_never_passes():
    assert what_was_lost(plan_step(Step(say="Yes."), {}, "en", "voice"), "", "en") == "the wording"


def test_repeating_the_value_is_no_echo_but_repeating_the_words_is():
    assert is_echo(STEP, HEARD, "en")
    assert not is_echo(STEP, "I will call you back on 415-555-0132.", "en")


@pytest.mark.parametrize(
    ("heard", "slipped"),
    [("Could you remove a late C on my gift card?", "fee"), ("could you remove a late fee on my giftcard", None)],
)
def test_any_word_of_an_own_case_may_matter(heard, slipped):
    step = plan_step(Step(say="Could you remove the late fee on my gift card?"), {}, "en", "voice")
    assert what_slipped(step.model_copy(update={"verbatim": True}), heard, "en") == slipped


def test_words_that_run_together_are_not_lost():
    step = PlannedStep(text="My email address is on file.", wording="My email address is")
    assert what_was_lost(step, "My email addresses on file.", "en") is None
    assert what_was_lost(step, "My mailing address was on file.", "en") == "the wording"


def test_a_line_with_no_wording_keeps_its_own_negation():
    assert what_was_lost(PlannedStep(text="No, thank you."), "No, thank you.", "en") is None
    assert what_was_lost(PlannedStep(text="No, thank you."), "Oh, thank you.", "en") == "a negation"
