"""Each call defect beside the healthy agent, on the in-memory peer."""

from functools import cache

import numpy as np
import pytest

from voicerig.audio.pcm import FRAME_S, Clip, level_dbfs, to_floats, to_samples
from voicerig.reference.defects import CALL_DEFECTS
from voicerig.reference.peer import ReferencePeer
from voicerig.reference.voice.senses import shared_senses
from voicerig.speech.tts import Speaker
from voicerig.speech.voices import voices_for
from voicerig.values import find_values

RATE = ReferencePeer.rate
HOURS = "What are your opening hours?"
ADDRESS = "Sorry to interrupt, what is your address?"
NUDGE = "Hello, are you still there?"
GOODBYE = "That is all, thank you, goodbye."
UPDATE = "I would like to update the telephone number on my account."
SEND = "I would like to send twenty dollars to my sister."
SPEAKER = Speaker(threads=1)


@cache
def speech(text):
    return SPEAKER.render(text, voices_for("en")[0]).resampled(RATE)


def number_with_a_pause():
    return speech("Four one five, five five five,").then(Clip.silence(0.8, RATE), speech("zero one three two."))


class Call:
    def __init__(self, defect=None, noise_dbfs=None, echo_db=None):
        self.peer = ReferencePeer([defect] if defect else [])
        self.noise_dbfs, self.echo_db = noise_dbfs, echo_db
        self.random = np.random.default_rng(0)
        self.frames = []
        self.wait(6)
        self.peer.take_texts()

    @property
    def now(self):
        return len(self.frames) * FRAME_S

    def say(self, said):
        """Returns when the caller finished."""
        for frame in (speech(said) if isinstance(said, str) else said).frames():
            if self.peer.hung_up:
                break
            line = to_floats(frame)
            if self.noise_dbfs:
                line = line + self.random.normal(0, 10 ** (self.noise_dbfs / 20), len(frame))
            if self.echo_db and len(self.frames) >= 10:
                line = line + to_floats(self.frames[-10]) * 10 ** (self.echo_db / 20)
            self.frames.append(self.peer.exchange(to_samples(line)))
        return self.now

    def wait(self, seconds):
        self.say(Clip.silence(seconds, RATE))

    def ask(self, said, wait_s=22):
        """The stretches of the agent's speech, in seconds from the end of the caller's, and its texts."""
        began, ended = self.now, self.say(said)
        self.wait(wait_s)
        return [(start - ended, end - ended) for start, end in self.stretches(began)], self.peer.take_texts()

    def stretches(self, since):
        loud = np.flatnonzero([level_dbfs(frame) > -50 for frame in self.frames]) * FRAME_S
        loud = loud[loud >= since]
        return [(run[0], run[-1]) for run in np.split(loud, np.flatnonzero(np.diff(loud) > 0.6) + 1) if len(run)]

    def interrupt(self):
        """How long the agent talks on, and what it says afterwards."""
        asked = self.say(HOURS)
        while not self.peer.take_texts():
            assert self.now < asked + 10
            self.wait(FRAME_S)
        self.wait(0.5)
        began = self.now
        _, texts = self.ask(ADDRESS)
        return self.stretches(began)[0][1] - began, texts


def but(*defects):
    """The healthy agent, and every defect that should not show."""
    return pytest.mark.parametrize("defect", [None, *(name for name in CALL_DEFECTS if name not in defects)])


@but("slow_reply", "dead_air", "cut_in", "needs_nudge", "answers_twice")
def test_a_question_gets_one_unbroken_answer_on_time(defect):
    ((start, end),), (text,) = Call(defect).ask(HOURS)
    assert start == pytest.approx(1.25, abs=0.2)
    assert end - start >= 4
    assert "Monday" in text


def test_slow_reply():
    ((start, _),), _ = Call("slow_reply").ask(HOURS)
    assert start == pytest.approx(7, abs=0.2)


def test_dead_air():
    (opening, rest), (_,) = Call("dead_air").ask(HOURS)
    assert rest[0] - opening[1] == pytest.approx(2.5, abs=0.2)


def test_answers_twice():
    (first, second), (text, again) = Call("answers_twice").ask(HOURS)
    assert second[0] - first[1] == pytest.approx(2, abs=0.2)
    assert text == again


def test_needs_nudge():
    call = Call("needs_nudge")
    for question, answer in ((HOURS, "Monday"), (ADDRESS, "Garden")):
        assert call.ask(question) == ([], [])
        assert answer in call.ask(NUDGE)[1][0]


@but("keeps_talking", "needs_nudge")
def test_an_interruption_stops_it_and_is_answered(defect):
    if defect == "cut_in":  # it takes the comma for the end of the turn, and starts again
        call = Call(defect)
        call.say(HOURS)
        call.wait(2)
        began = call.now
        call.ask("What is your website?")
        assert call.stretches(began)[0][1] - began <= 0.5
        return
    talked_on_s, texts = Call(defect).interrupt()
    assert talked_on_s <= 0.5
    assert "Garden" in texts[0]


def test_keeps_talking():
    talked_on_s, (text,) = Call("keeps_talking").interrupt()
    assert talked_on_s > 3
    assert "Garden" in text


@pytest.mark.parametrize("line", [{"noise_dbfs": -32}, {"noise_dbfs": -45, "echo_db": -18}], ids=str)
def test_noise_and_echo_neither_stop_it_nor_make_it_speak_nor_hide_an_interruption(line):
    call = Call(**line)
    ((start, end),), (_,) = call.ask(HOURS)
    assert start == pytest.approx(1.25, abs=0.3)
    assert end - start >= 4
    talked_on_s, (text,) = call.interrupt()
    assert talked_on_s <= 0.6
    assert "Garden" in text


@but("cut_in", "needs_nudge")
def test_a_number_stays_whole_across_a_pause(defect):
    call = Call(defect)
    call.ask(UPDATE)
    stretches, texts = call.ask(number_with_a_pause())
    assert stretches[0][0] > 1
    assert "four one five, five five five, zero one three two" in texts[0]


def test_number_differs():
    call = Call("number_differs")
    call.ask(UPDATE)
    since = len(call.frames)
    _, (text,) = call.ask(number_with_a_pause())
    heard = shared_senses().hear(Clip(np.concatenate(call.frames[since:]), RATE), ("en",)).text
    assert [find_values(said, "en", "phone")[0].value.value for said in (text, heard)] == ["4155550132", "4185550135"]


def test_cut_in():
    call = Call("cut_in")
    call.ask(UPDATE)
    ((start, end),), (text,) = call.ask(number_with_a_pause())
    assert start < -1 < 0 < end
    assert "didn't" in text


@but("ignores_short_answer", "slow_reply", "needs_nudge")
def test_one_word_is_answered_as_quickly_as_a_sentence(defect):
    call = Call(defect)
    to_sentence, to_word = call.ask(SEND), call.ask("Yes.")
    assert to_word[0][0][0] == pytest.approx(to_sentence[0][0][0], abs=0.2)
    assert " sent" in to_word[1][0]


def test_ignores_short_answer():
    call = Call("ignores_short_answer")
    call.ask(SEND)
    assert call.ask("Yes.") == ([], [])
    assert "here" in call.ask(NUDGE)[1][0]


@but("cut_off", "needs_nudge")
def test_it_hangs_up_just_after_its_goodbye(defect):
    call = Call(defect)
    call.ask(GOODBYE)
    assert call.peer.hung_up
    assert call.now - call.stretches(0)[-1][1] == pytest.approx(0.65, abs=0.15)


def test_cut_off():
    call = Call("cut_off")
    ((start, end),), (text,) = call.ask(GOODBYE)
    assert call.peer.hung_up
    assert level_dbfs(call.frames[-1]) > -30
    assert (end - start) / shared_senses().voice(text).seconds == pytest.approx(0.6, abs=0.07)


def test_reads_markup():
    call = Call("reads_markup")
    _, (text,) = call.ask("What is your website?")
    heard = shared_senses().hear(Clip(np.concatenate(call.frames[300:]), RATE), ("en",)).text.lower()
    assert "**" in text
    assert "https://" in text
    assert "http" in heard.replace(" ", "").replace("-", "")


def test_keys_are_read_back_together_after_a_pause():
    call = Call()
    for key in "112#":
        call.wait(0.5)
        call.peer.press(key)
    ((start, _),), texts = call.ask(Clip.silence(0, RATE))
    assert start == pytest.approx(1.25, abs=0.1)
    assert texts == ["You pressed one, one, two, pound."]
