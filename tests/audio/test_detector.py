import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.peers import ANSWER, noise, silence, speech, tone
from tests.support.sounds import TUNES, at_level, hold_music, mixed, office, person, typing
from voicerig.audio.activity import voiced_span
from voicerig.audio.detector import SoundDetector


def sounds_in(clip):
    detector, frames = SoundDetector(clip.rate), clip.frames()
    detector.caller_begins()  # otherwise a sound that opens the call is taken for the line's background
    for at in range(0, len(frames), 5):
        if detector.take(frames[at : at + 5].ravel()):
            detector.weigh()
    return list(detector.heard.sounds)


def speech_in(clip):
    return [sound for sound in sounds_in(clip) if sound.is_speech]


@settings(derandomize=True, max_examples=15, deadline=None)
@given(st.floats(1, 2), st.floats(-70, -42))
def test_speech_is_placed_on_any_noise(start_s, noise_dbfs):
    found = speech_in(mixed(silence(start_s).then(speech(ANSWER), silence(1)), noise(9, noise_dbfs)))
    assert found[0].start_s == pytest.approx(start_s, abs=0.05)
    assert found[-1].end_s == pytest.approx(start_s + speech(ANSWER).seconds, abs=0.2)


def test_a_person_is_heard_over_an_office_and_the_office_is_not():
    said = person("conf-getpin")
    found = speech_in(mixed(silence(6).then(said, silence(4)), office(15)))
    assert found[0].start_s == pytest.approx(6 + voiced_span(said).start_s, abs=0.1)
    assert found[-1].end_s < 6.1 + said.seconds


@pytest.mark.parametrize("tune", range(TUNES))
def test_music_is_sound_and_no_speech(tune):
    assert {sound.is_speech for sound in sounds_in(silence(1).then(at_level(hold_music(12, tune), -26)))} == {False}


def test_typing_is_sound_and_no_speech():
    assert {sound.other for sound in sounds_in(silence(1).then(typing(6)))} == {True}


def test_a_lost_packet_does_not_turn_noise_into_sound():
    assert sounds_in(noise(1, -45).then(silence(0.04), noise(3, -45))) == []


def test_a_click_is_no_sound():
    assert sounds_in(silence(1).then(noise(0.01, -10), silence(1))) == []


@pytest.mark.parametrize("hz", [(425,), (440, 480), (697, 1209), (1400,)])
def test_signals_are_tones(hz):
    assert [sound.tone for sound in sounds_in(silence(0.51).then(tone(1, *hz), silence(0.5)))] == [True]
