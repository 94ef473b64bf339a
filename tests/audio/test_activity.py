import pytest

from tests.support.peers import ANSWER, noise, silence, speech, tone
from voicerig.audio.activity import pauses_in, voiced_span
from voicerig.audio.distortion import dropouts, is_static
from voicerig.audio.echo import is_echo_of


def test_the_voiced_span_runs_to_the_start_of_the_last_voiced_frame():
    span = voiced_span(silence(0.4).then(tone(1, 500), silence(0.4)))
    assert (span.start_s, span.end_s) == (0.4, 1.38)
    assert voiced_span(silence(1)) is None
    assert voiced_span(silence(0)) is None


def test_a_pause_lies_between_words_and_not_around_them():
    (pause,) = pauses_in(silence(1).then(tone(1, 500), silence(0.6), tone(1, 500), silence(1)))
    assert (pause.start_s, pause.end_s) == pytest.approx((2, 2.6))


def test_only_gaps_at_full_level_are_dropouts():
    assert dropouts(tone(0.4, 500).then(*[silence(0.2), tone(0.4, 500)] * 3)) == 3
    assert dropouts(speech(ANSWER).then(silence(0.3), speech(ANSWER))) == 0


def test_static_is_loud_and_flat():
    assert is_static(noise(1, -10))
    assert not is_static(noise(1, -40))
    assert not is_static(tone(1, 300, 700, 1100))


def test_an_echo_is_the_same_sound_and_not_the_same_voice():
    assert is_echo_of(speech(ANSWER), speech(ANSWER).between(1, 1.5))
    assert not is_echo_of(speech(ANSWER), speech("Thank you for calling.").between(0, 0.5))
