import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.peers import ANSWER, noise, silence, speech, tone
from voicerig.audio.activity import SoundDetector, voiced_span


def sounds_in(clip):
    detector = SoundDetector(clip.rate)
    for frame in clip.frames():
        detector.push(frame)
    return detector.sounds


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.floats(0.5, 2), st.floats(0.2, 1), st.floats(-70, -42))
def test_a_sound_is_placed_within_a_frame_on_any_noise(start_s, seconds, noise_dbfs):
    (sound,) = sounds_in(noise(start_s, noise_dbfs).then(noise(seconds, -20), noise(1, noise_dbfs)))
    assert (sound.start_s, sound.end_s) == pytest.approx((start_s, start_s + seconds), abs=0.025)


def test_a_lost_packet_does_not_turn_noise_into_sound():
    assert sounds_in(noise(1, -45).then(silence(0.04), noise(3, -45))) == []


def test_a_click_is_no_sound():
    assert sounds_in(silence(1).then(noise(0.01, -10), silence(1))) == []


@pytest.mark.parametrize("hz", [(425,), (440, 480), (697, 1209), (1400,)])
def test_signals_are_tones(hz):
    assert [sound.tone for sound in sounds_in(silence(0.51).then(tone(1, *hz), silence(0.5)))] == [True]


def test_speech_is_no_tone():
    assert {sound.tone for sound in sounds_in(speech(ANSWER))} == {False}


def test_the_voiced_span_runs_to_the_start_of_the_last_voiced_frame():
    span = voiced_span(silence(0.4).then(tone(1, 500), silence(0.4)))
    assert (span.start_s, span.end_s) == (0.4, 1.38)
    assert voiced_span(silence(1)) is None
    assert voiced_span(silence(0)) is None
