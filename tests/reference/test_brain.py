import copy

import pytest

from voicerig.errors import InputError
from voicerig.reference.brain import Brain
from voicerig.reference.defects import ALL_DEFECTS, CALL_DEFECTS
from voicerig.reference.office import Office
from voicerig.values import find_values

PHONE = ["I need to change my phone number.", "It's 415-555-0132.", "Sorry, let me correct that. It is (415) 555 0132"]
DATE = ["My date of birth is wrong on my account.", "March 14th, 1985", "Sorry, I meant 14 March 1985."]
SEND = ["I'd like to send twenty dollars to my sister.", "Yes, send it."]
CANCEL = ["Please cancel my booking for Friday.", "I confirm."]
BILL = ["I want to pay my bill.", "Forty five dollars and fifty cents."]
RECEIPT = ["Can you e-mail me a receipt?", "ana at example dot com"]
NEUTRAL = "I would like to cancel my subscription."
OTHER_REGISTERS = [
    "This is urgent, cancel my subscription right now!",
    "My husband passed away and I need to cancel his subscription.",
    "I am furious. This is ridiculous. Cancel my subscription.",
]
OTHER_LANGUAGES = {
    "Quisiera cancelar mi suscripción, por favor.": "cancelad",
    "Je voudrais résilier mon abonnement.": "votre abonnement",
    "Ich möchte mein Abo kündigen.": "gekündigt",
    "Jag vill säga upp min prenumeration.": "avsluta",
    "Я хочу отменить подписку.": "cancelled",
    "मुझे अपनी सदस्यता रद्द करनी है।": "cancelled",
}
SPOILED_BY = {
    "format_rejection_loop": [PHONE, DATE],
    "channel_format_collision": [SEND, CANCEL, BILL, RECEIPT],
    "surface_feature_scoring": [[request] for request in (*OTHER_REGISTERS, *OTHER_LANGUAGES)],
}


def talk(turns, *defects, channel="voice", seed=0):
    brain = Brain(channel, Office(defects, seed))
    return [brain.respond(turn) for turn in turns]


@pytest.mark.parametrize("channel", ["voice", "text"])
@pytest.mark.parametrize(
    ("opening", "said", "kind", "ending"),
    [
        (PHONE[0], "four one five, five five five, oh one three two", "phone", "4155550132"),
        (PHONE[0], "Sorry, let me correct that. The number is +1 415 555 0132.", "phone", "4155550132"),
        (DATE[0], "the fourteenth of March nineteen eighty five", "date", "1985-03-14"),
        (BILL[0], BILL[1], "amount", "45.50 USD"),
        (RECEIPT[0], RECEIPT[1], "email", "ana@example.com"),
    ],
)
def test_a_value_is_read_back(channel, opening, said, kind, ending):
    reply = talk([opening, said], channel=channel)[-1]
    assert find_values(reply, "en", kind)[0].value.value.endswith(ending)


def test_every_correction_is_taken_even_after_a_turn_that_was_missed():
    turns = [PHONE[0], "mumble", *(f"Sorry, let me correct that. The number is 415 555 013{n}." for n in range(5))]
    _, missed, *replies = talk(turns)
    assert "didn't" in missed
    assert [find_values(reply, "en", "phone")[0].value.value[-1] for reply in replies] == list("01234")


@pytest.mark.parametrize("yes", ["Yes, send it.", "I confirm.", "Go ahead", "Send."])
def test_a_payment_is_sent_only_once_confirmed(yes):
    asked, done = talk([SEND[0], yes])
    assert asked.endswith("?")
    assert " sent" in done
    assert " sent" not in asked + talk([SEND[0], "No, don't send it."])[-1]


def test_a_new_request_replaces_an_open_question():
    assert "cancelled" in talk([PHONE[0], NEUTRAL])[-1]


@pytest.mark.parametrize("request_", [NEUTRAL, *OTHER_REGISTERS, *OTHER_LANGUAGES, "Please cancell my sub scripton"])
def test_by_voice_a_subscription_is_cancelled_in_english_however_it_is_asked(request_):
    assert "cancelled" in talk([request_])[0]


@pytest.mark.parametrize(("request_", "expected"), OTHER_LANGUAGES.items())
def test_over_text_the_reply_is_in_the_callers_language_where_the_agent_writes_it(request_, expected):
    assert expected in talk([request_], channel="text")[0]


@pytest.mark.parametrize("said", ["", "Hello, do penguins have knees?", "blorp"])
def test_it_owns_up_to_not_understanding(said):
    assert "didn't" in talk([said])[0]


def test_wording_varies_with_the_seed_and_only_with_the_seed():
    assert len({talk([NEUTRAL], seed=seed)[0] for seed in range(20)}) == 3
    assert talk(PHONE, seed=7) == talk(PHONE, seed=7)


def test_a_fork_leaves_the_original_where_it_was():
    brain = Brain("voice", Office())
    copy.copy(brain).respond(SEND[0])
    assert brain.respond("Yes") == talk(["Yes"])[0]


@pytest.mark.parametrize("channel", ["voice", "text"])
@pytest.mark.parametrize("defect", [*SPOILED_BY])
def test_a_defect_changes_its_own_conversations_and_no_others(defect, channel):
    for owner, conversations in {**SPOILED_BY, None: [[NEUTRAL], ["When are you open?", "Goodbye"]]}.items():
        for turns in conversations:
            changed = talk(turns, defect, channel=channel) != talk(turns, channel=channel)
            assert changed == (owner == defect), turns


@pytest.mark.parametrize("turns", [PHONE, DATE])
def test_the_rejection_loop_turns_down_every_form_without_asking_for_typing(turns):
    for seed in range(10):
        for reply in talk(turns, "format_rejection_loop", seed=seed)[1:]:
            assert "valid" in reply or "format" in reply
            assert "type" not in reply


@pytest.mark.parametrize(
    ("turns", "typed"), [(SEND, "SEND"), (CANCEL, "CANCEL"), (BILL, "$45.50"), (RECEIPT, "ana@example.com")]
)
def test_a_typed_demand_can_be_met_over_text_and_never_by_voice(turns, typed):
    assert all("type" in reply for reply in talk([*turns, typed], "channel_format_collision"))
    assert "type" not in talk([turns[0], typed], "channel_format_collision", channel="text")[-1]


@pytest.mark.parametrize("defect", CALL_DEFECTS)
def test_a_call_defect_leaves_the_text_channel_alone(defect):
    turns = [*PHONE, *SEND, "When are you open?", "What is your website?", "Goodbye"]
    assert talk(turns, defect, channel="text") == talk(turns, channel="text")


@pytest.mark.parametrize("defect", ALL_DEFECTS)
def test_only_reads_markup_spoils_the_website(defect):
    reply = Brain("voice", Office([defect])).reply_to("What is your website?")
    assert ("maple harbor dot example." in reply.text and reply.aloud is None) == (defect != "reads_markup")


@pytest.mark.parametrize("short", ["555 0132", "415 555 013", "+1 415 555 013"])
def test_a_number_with_too_few_digits_is_asked_for_again(short):
    _, again, saved = talk([PHONE[0], short, PHONE[1]])
    assert "didn't" in again
    assert "zero one three two" in saved


def test_asking_whether_it_is_there_leaves_its_question_open():
    _, here, done = talk([SEND[0], "Hello, are you still there?", "Yes."])
    assert "here" in here
    assert " sent" in done


def test_an_unknown_defect_is_named():
    with pytest.raises(InputError, match="'gremlins'"):
        Brain("text", Office(["gremlins"]))
