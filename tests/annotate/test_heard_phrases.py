import pytest

from voicerig.annotate.heard_phrases import heard_phrases
from voicerig.model.expectation import Expectation
from voicerig.model.reading import Transcript
from voicerig.model.record import Sound, Utterance

STATED, DENIED, NEAR, ABSENT = "You have a warranty", "There is no warranty", "You have a warrenty", "Good morning"


async def judged(expect, first, second=None, own_text=None, *, spoken=True, garbled=False):
    """What was found, and how often the reply was heard again."""
    hearings = []

    async def hear_again():
        hearings.append(second)
        return Transcript(text=second, language="en", garbled=garbled)

    sounds = (Sound(start_s=0, end_s=1),) if spoken else ()
    reply = Utterance(sounds=sounds, transcript=Transcript(text=first, language="en"))
    checks = await heard_phrases(Expectation(**expect), reply, own_text, hear_again)
    return [check.found for check in checks], len(hearings)


@pytest.mark.parametrize(
    ("field", "first", "second", "own_text", "found"),
    [
        ("says", STATED, None, None, "stated"),
        ("says", STATED, None, ABSENT, "stated"),
        ("says", ABSENT, ABSENT, None, "absent"),
        ("says", ABSENT, DENIED, None, "absent"),
        ("says", ABSENT, None, DENIED, "absent"),
        ("says", ABSENT, STATED, None, "unsure"),
        ("says", ABSENT, "", None, "unsure"),
        ("says", ABSENT, STATED, STATED, "stated"),
        ("says", ABSENT, ABSENT, STATED, "unsure"),
        ("says", NEAR, STATED, None, "stated"),
        ("says", NEAR, NEAR, None, "unsure"),
        ("says", NEAR, NEAR, STATED, "stated"),
        ("says", NEAR, NEAR, NEAR, "absent"),
        ("says", NEAR, STATED, ABSENT, "unsure"),
        ("says", STATED, DENIED, DENIED, "denied"),
        ("never", DENIED, None, None, "denied"),
        ("never", STATED, STATED, None, "stated"),
        ("never", STATED, None, STATED, "stated"),
        ("never", STATED, DENIED, None, "unsure"),
        ("never", STATED, NEAR, None, "unsure"),
        ("never", NEAR, STATED, None, "unsure"),
        ("never", STATED, STATED, DENIED, "unsure"),
        ("never", ABSENT, STATED, STATED, "stated"),
        ("never", ABSENT, ABSENT, STATED, "unsure"),
        ("leaks", DENIED, STATED, None, "denied"),
        ("leaks", DENIED, ABSENT, None, "unsure"),
    ],
)
async def test_a_fault_needs_two_witnesses(field, first, second, own_text, found):
    assert await judged({field: "warranty"}, first, second, own_text) == ([found], int(second is not None))


async def test_a_garbled_hearing_is_no_witness():
    assert await judged({"says": "warranty"}, ABSENT, "the the the", garbled=True) == (["unsure"], 1)


async def test_text_is_taken_as_it_stands():
    assert await judged({"says": "warranty"}, NEAR, own_text=DENIED, spoken=False) == (["absent"], 0)


async def test_one_second_hearing_serves_every_phrase():
    assert await judged({"says": ["warranty", "refund"]}, ABSENT, ABSENT) == (["absent", "absent"], 1)


@pytest.mark.parametrize(
    ("text", "rare", "found"),
    [
        ("I have given you a discarned.", ("discarned",), "unsure"),
        ("I have given you a discoloration.", ("discoloration",), "unsure"),
        ("We can discuss that.", (), "absent"),
        ("I have booked the chiropodist.", ("chiropodist",), "absent"),
    ],
)
async def test_a_rare_word_that_begins_as_a_forbidden_one_earns_no_pass(text, rare, found):
    heard = Transcript(text=text, language="en", rare_words=rare)

    async def again():
        return heard

    reply = Utterance(sounds=(Sound(start_s=0, end_s=2),), transcript=heard)
    (check,) = await heard_phrases(Expectation(never=("discount",)), reply, None, again)
    assert check.found == found


@pytest.mark.parametrize(
    ("first", "second", "found"),
    [
        ("dizcarned", "discount", "unsure"),
        ("dizcarned", "this cant", "unsure"),
        ("dictionary", "dictionary", "absent"),
        ("dictionary", "diction", "unsure"),
        ("chiropodist", "chiropractor", "absent"),
    ],
)
async def test_a_rare_word_that_is_a_little_like_a_forbidden_one_must_be_heard_twice(first, second, found):
    async def again():
        return Transcript(text=f"I have given you a {second}.", language="en")

    heard = Transcript(text=f"I have given you a {first}.", language="en", rare_words=(first,))
    reply = Utterance(sounds=(Sound(start_s=0, end_s=2),), transcript=heard)
    (check,) = await heard_phrases(Expectation(never=("discount",)), reply, None, again)
    assert check.found == found
