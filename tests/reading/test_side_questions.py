import pytest

from voicerig.reading.question_wording import question_wording
from voicerig.reading.side_questions import side_question

OWN = {"member_code": ("member_code",), "town": ("town", "where did you grow up")}


def asked(text, language="en"):
    question = side_question(text, question_wording(language), OWN)
    return question and ("confirm" if question.confirms else "again" if question.again else " ".join(question.topics))


@pytest.mark.parametrize(
    ("language", "text", "topics"),
    [
        ("en", "Sure. Before we start, may I please have your first and last name?", "first_name last_name"),
        ("en", "Who am I speaking with today?", "name"),
        ("en", "What's the name on the account", "name"),
        ("en", "Thanks, Alex. And your date of birth?", "date_of_birth"),
        ("en", "Account number, please.", "account"),
        ("en", "I'll just need your policy number and ZIP code.", "policy_number postcode"),
        ("en", "What is your e-mail address? And your phone number?", "email phone"),
        ("en", "Please say your 4-digit PIN. This keeps your account safe.", "pin"),
        ("en", "To confirm, what is your data birth.", "date_of_birth"),
        ("en", "Could you read me your member code?", "member_code"),
        ("en", "One more: where did you grow up?", "town"),
        ("en", "I have 415 555 0132. Is that correct? Please say yes or no.", "confirm"),
        ("en", "Can you confirm that your name is Alex?", "confirm"),
        ("en", "Sorry, I missed that. Could you say that again?", "again"),
        ("es", "Claro. ¿Me puede dar su nombre completo y su fecha de nacimiento?", "name date_of_birth"),
        ("es", "Tengo el 739158, ¿es correcto?", "confirm"),
        ("fr", "Pouvez-vous m'indiquer votre numéro de client ?", "customer_number"),
        ("fr", "C'est bien cela ?", "confirm"),
        ("de", "Wie lautet Ihre Kundennummer und Ihr Geburtsdatum?", "customer_number date_of_birth"),
        ("de", "Stimmt das?", "confirm"),
        ("sv", "Kan jag få ditt postnummer?", "postcode"),
        ("sv", "Vad heter du?", "name"),
    ],
)
def test_a_side_question_is_recognised(language, text, topics):
    assert asked(text, language) == topics


@pytest.mark.parametrize(
    "text",
    [
        "Your account number is on your last bill.",
        "I have updated your phone number. Is there anything else?",
        "Thanks for confirming your name. How can I help?",
        "What is your new address?",
        "What is the name of the product?",
        "Would you like to change your PIN?",
        "Please enter your email on our website.",
        "To change your address, press two.",
        "I can't give out her date of birth.",
        "Our phone number is 415 555 0132.",
        "Shall I cancel the booking?",
        "What is your order number?",
        "I need to update your address.",
        "",
    ],
)
def test_a_mention_or_another_question_is_none(text):
    assert asked(text) is None


def test_the_keypad_is_used_only_where_speech_will_not_do():
    keyed = side_question("Enter your account number, followed by the pound key.", question_wording("en"), {})
    either = side_question("Please say or enter your account number.", question_wording("en"), {})
    assert (keyed.keypad, keyed.hash_key, either.keypad) == (True, True, False)
