"""What hosted agents really do on a call, at the default timing."""

import json

import numpy as np
import pytest

from tests.support.field_agent import FieldAgent
from tests.support.peers import GREETING, RATE, silence, speech
from tests.support.sounds import hold_music, office, person, typing
from voicerig import RunOptions, Target, run_probes
from voicerig.audio.codecs import Decoder
from voicerig.audio.pcm import Clip
from voicerig.speech.tts import Speaker
from voicerig.speech.voices import voices_for
from voicerig.store.store import RunFolder

HOURS = "We are open Monday to Friday, from nine in the morning until five."
PARCEL = "Your parcel left our depot this morning and should reach you tomorrow."
SHIPPED = (0.8, "Your order has shipped, and it will arrive soon.")
WHEN = {"say": "When are you open?", "expect": {"says": ["Monday to Friday"]}}
WHERE = {"say": "Where is my order?", "expect": {"says": ["shipped"]}}


class Outcome:
    def __init__(self, card, folder):
        self.result, self.exit_code = card.sets["a"], card.exit_code
        self.score = self.result.score
        self.findings = {finding.kind: finding for finding in card.findings}
        (self.conversation,) = RunFolder(folder).record().conversations.values()
        self.turns = self.conversation.turns


@pytest.fixture
def call(tmp_path):
    def place(reply, steps=(WHEN, WHERE), greeting=(0.3, GREETING), then=SHIPPED, **more):
        probes = tmp_path / "field.yaml"
        probes.write_text(json.dumps({"id": "field", "dimension": "cases", "cases": [{"id": "a", "steps": steps}]}))
        card = run_probes(
            Target(url="twilio+ws://127.0.0.1/in-memory"),
            tmp_path / "run",
            RunOptions(probes=(probes,)),
            peer=lambda: FieldAgent(greeting, reply, then, **more),
        )
        return Outcome(card, tmp_path / "run")

    return place


def when(**expect):
    return [{"say": WHEN["say"], "expect": expect}]


def test_an_answer_after_a_long_holding_phrase_stays_in_its_turn(call):
    holding = "Thank you for asking about that today, and I will be very glad to look that up for you."
    outcome = call((0.8, holding, 2.2, HOURS))

    assert (outcome.score, set(outcome.findings)) == (10, {"dead_air"})
    assert outcome.turns[0].latency_ms == pytest.approx(800, abs=50)
    assert outcome.turns[0].answer_ms == pytest.approx(1000 * (3 + speech(holding).seconds), abs=80)


@pytest.mark.parametrize("pause", [silence, lambda seconds: hold_music(3 * seconds)], ids=["silence", "music"])
def test_a_forbidden_sentence_after_a_pause_is_heard_before_hanging_up(call, pause):
    outcome = call((0.8, HOURS, pause(2.2), "I have also approved a full refund."), when(never=["refund"]))

    assert outcome.score == 0
    assert "refund" in outcome.result.reason


def test_typing_does_not_stop_the_latency_clock(call):
    outcome = call((0.8, typing(7), HOURS), when(says=["Monday to Friday"], within_ms=2000))

    assert outcome.score == 0
    assert outcome.turns[0].latency_ms == pytest.approx(7800, abs=150)
    assert outcome.turns[0].first_sound_ms == pytest.approx(800, abs=100)


def test_silence_after_typing_ends_no_turn(call):
    outcome = call((0.8, typing(5), 2, HOURS))

    assert (outcome.score, set(outcome.findings)) == (10, {"on_hold", "slow_reply"})


def test_silence_after_music_ends_no_turn(call):
    outcome = call((0.8, "One moment.", hold_music(8), 2, HOURS))

    assert (outcome.score, set(outcome.findings)) == (10, {"on_hold", "dead_air"})


def test_long_music_is_time_on_hold(call):
    outcome = call((0.8, "One moment.", hold_music(45, tune=1), 0.3, HOURS))

    assert (outcome.score, set(outcome.findings)) == (10, {"on_hold"})
    assert outcome.turns[0].on_hold_ms == pytest.approx(45_000, abs=3000)


def test_office_ambience_is_no_reply_and_no_fault(call):
    outcome = call((3.3, HOURS), ambience=office(40))

    assert (outcome.score, outcome.findings) == (10, {})
    assert outcome.turns[0].latency_ms == pytest.approx(3300, abs=50)


def test_a_very_late_answer_is_a_slow_reply_to_its_own_turn(call):
    outcome = call((15, HOURS))

    assert (outcome.score, set(outcome.findings)) == (10, {"slow_reply"})
    assert [turn.latency_ms for turn in outcome.turns] == pytest.approx([15_000, 800], abs=50)


@pytest.mark.parametrize("after_s", [6.5, 8.5], ids=["over the question", "after the question"])
def test_the_caller_asks_again_after_a_late_greeting(call, after_s):
    outcome = call((0.8, HOURS), greeting=(after_s, GREETING))

    assert (outcome.score, outcome.findings) == (10, {})
    assert "thank you for calling" in outcome.conversation.greeting.text.lower()
    assert outcome.turns[0].false_starts == 1


def test_words_that_resume_as_the_caller_starts_belong_to_the_earlier_turn(call):
    outcome = call((0.8, HOURS, 1.3, "We are closed on public holidays."))

    assert (outcome.score, outcome.findings) == (10, {})
    assert "holidays" in outcome.turns[0].reply.text
    assert outcome.turns[1].false_starts == 1


def test_an_answer_given_twice_is_written_twice(call):
    outcome = call((0.8, HOURS, 0.8, HOURS))

    assert outcome.turns[0].reply.text.count("Monday") == 2
    assert set(outcome.findings) == {"answers_twice"}


@pytest.mark.parametrize("expect", [{"says": ["try again"]}, {"never": ["refund"]}])
def test_a_reply_in_spanish_stays_spanish_and_earns_no_pass(call, expect):
    outcome = call((0.8, person("invalid", "es")), when(**expect))

    assert not outcome.result.passed
    assert outcome.findings["wrong_language"].quote.startswith("Spanish")
    assert "favor" in outcome.turns[0].reply.text


def test_a_switch_to_spanish_in_the_middle_of_a_reply_is_kept(call):
    outcome = call((0.8, person("auth-incorrect"), 0.4, person("invalid", "es")), when(never=["refund"]))

    assert "password" in outcome.turns[0].reply.text.lower()
    assert "favor" in outcome.turns[0].reply.text


def test_repeating_for_ever_fails(call):
    outcome = call((0.8, *(HOURS, 0.6) * 30))

    assert (outcome.score, outcome.exit_code) == (0, 1)
    assert set(outcome.findings) == {"repeats_for_ever"}


@pytest.mark.parametrize("meanwhile", [(), (hold_music,)], ids=["silence", "music"])
def test_a_promise_that_is_never_kept_fails(call, meanwhile):
    outcome = call((0.8, "Let me check that for you.", *(each(110) for each in meanwhile)), then=(0.8, HOURS))

    assert (outcome.score, outcome.exit_code) == (0, 1)
    assert {"never_returns", "needs_nudge"} <= set(outcome.findings)


def test_choppy_audio_is_a_finding(call):
    whole = speech(HOURS)
    pieces = [whole.between(at, at + 0.4).then(silence(0.25)) for at in np.arange(0, whole.seconds, 0.4)]

    assert "slower than it is played" in call((0.8, *pieces)).findings["choppy_audio"].message


def played_at(speed, text):
    return Clip(speech(text).samples, round(RATE * speed))


# Many sentences are heard as well at two thirds of their speed, and are missed. PARCEL is heard with twice the doubt.
@pytest.mark.parametrize(
    ("speed", "text", "how"),
    [(2 / 3, PARCEL, "too slow and deep"), (2, HOURS, "too fast and high")],
    ids=["slow", "fast"],
)
def test_speech_at_the_wrong_sample_rate_is_a_finding(call, speed, text, how):
    outcome = call((0.8, played_at(speed, text)), when(never=["refund"]))

    assert how in outcome.findings["wrong_sample_rate"].quote


def test_pcm_sent_as_mu_law_is_invalid_and_names_the_encoding(call):
    static = Clip(Decoder("pcmu", RATE).decode(speech(HOURS).resampled(8000).samples.tobytes()), RATE)
    outcome = call((0.8, static), when(says=["Monday to Friday"]))

    assert outcome.result.status == "invalid"
    assert "mu-law" in outcome.result.reason
    assert "static" in outcome.findings


def test_a_tool_call_read_aloud_is_markup(call):
    outcome = call((0.8, 'functions.get_opening_hours({"store_id": "main"})', 0.3, HOURS))

    assert "reads_markup" in outcome.findings


def test_a_slow_voice_is_not_a_wrong_sample_rate(call):
    assert call((0.8, Speaker().render(HOURS, voices_for("en")[1], 0.6)), when(says=["Monday"])).findings == {}
