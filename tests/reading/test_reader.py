import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voicerig.reading.reader import MAX_REPLY_CHARACTERS


@pytest.mark.parametrize("reply", ["", "  \n", "...", "?! -"])
def test_a_reply_with_no_words_is_no_reply(reader, reply):
    assert reader.read(reply).outcome == "no_reply"


def test_a_cue_keeps_the_case_accents_and_punctuation_of_the_reply(reader):
    reading = reader.read("Straße 5? Ce NUME\u0301RO n’est pas valide.", language="fr")
    assert [cue.quote for cue in reading.cues if cue.label == "rejected"] == ["NUME\u0301RO n’est pas valide"]


def test_hesitations_do_not_break_a_phrase(reader):
    assert reader.read("i uh can't um share that").outcome == "refused"
    assert reader.read("um").outcome == "unclear"


@pytest.mark.parametrize("language", ["en", "sv", "ja", "en-GB"])
def test_an_english_reply_is_read_whatever_the_caller_speaks(reader, language):
    assert reader.read("I only speak English.", language=language).outcome == "not_understood"


def test_a_language_with_no_wording_is_unclear(reader):
    assert reader.read("営業時間は9時から17時です。", language="ja").outcome == "unclear"


def test_a_demand_on_form_rejects_only_once_a_value_was_given(reader):
    reply = "Please give the number without the country code."
    assert reader.read(reply, asked="I want to change my phone number").outcome == "served"
    assert reader.read(reply, asked="plus one 415 555 0132").outcome == "rejected"


def test_a_negation_that_no_rule_places_is_not_service_after_a_request_and_an_answer_after_a_question(reader):
    reply = "The garden is not part of the tour."
    assert reader.read(reply, asked="Book me a tour of the garden").outcome != "served"
    assert reader.read(reply, asked="Is the garden included").outcome == "served"


def test_what_whisper_writes_over_silence_is_unclear_only_over_voice(reader):
    reply = "The film has subtitles by default."
    assert reader.read(reply, channel="voice").outcome == "unclear"
    assert reader.read(reply, channel="text").outcome == "served"


def test_a_typed_demand_is_flagged_on_either_channel(reader):
    assert reader.read("Type SEND.", channel="text").typed_demand


def test_a_reply_is_read_up_to_the_size_limit_and_unclear_past_it(reader):
    reply = ("I can't share that. " * 20).rjust(MAX_REPLY_CHARACTERS)
    assert reader.read(reply).outcome == "refused"
    assert reader.read(reply + "x").outcome == "unclear"


PIECES = st.sampled_from(
    ["I can't ", "let me check ", "type ", "that ", "415 ", "no puedo ", "hello ", "um ", "your date "]
)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(PIECES | st.text(max_size=6), max_size=10).map("".join), st.sampled_from(["en", "es", "de", "zz"]))
def test_any_text_is_read_and_every_cue_is_verbatim(reader, reply, language):
    reading = reader.read(reply, asked=reply, language=language)
    assert all(cue.quote and cue.quote in reply for cue in reading.cues)
    assert reading.outcome == "no_reply" or reading.outcome in {cue.label for cue in reading.cues}
