import pytest

from voicerig.audio.patience import Evidence, patience, wait_for_a_reply_s
from voicerig.model.target import Timing


def silence_s(evidence, speech_s=5, **timing):
    return patience(Timing(**timing), evidence, speech_s, may_hold=True).silence_s


@pytest.mark.parametrize(
    ("cue", "seconds"),
    [("question", 0.6), ("answer", 0.8), ("unchecked", 1.6), (None, 1.6), ("watched", 3.5), ("promise", 25)],
)
def test_the_wait_follows_what_was_said(cue, seconds):
    assert silence_s(Evidence(cue)) == seconds


def test_an_agent_that_has_paused_before_is_given_as_long_again():
    assert silence_s(Evidence("answer", longest_pause_s=2)) == 2.3


def test_a_running_tool_holds_the_turn_open_unless_the_agent_asks_something():
    assert silence_s(Evidence("answer", work="tool")) == 25
    assert silence_s(Evidence("question", work="tool")) == 0.6


@pytest.mark.parametrize("cue", ["question", "answer", "unchecked", "watched", "unfinished"])
def test_a_silence_that_the_target_gives_is_kept(cue):
    assert silence_s(Evidence(cue), end_of_turn_s=1.6) == 1.6
    assert silence_s(Evidence(cue), speech_s=1, after_short_reply_s=6) == 6


def test_with_no_holding_phrases_only_the_timer_counts():
    assert silence_s(Evidence("promise", work="tool"), end_of_turn_s=0.4, short_reply_s=0) == 0.4


def test_a_wait_for_a_reply_that_the_target_gives_is_kept():
    assert (wait_for_a_reply_s(Timing(reply_s=12)), wait_for_a_reply_s(Timing())) == (12, 25)
