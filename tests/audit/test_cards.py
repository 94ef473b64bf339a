import pytest

from voicerig.audit.cards import card_numbers
from voicerig.model.timeline import Spoken
from voicerig.values.masking import Masker


def masked(*texts):
    lines = [Spoken(("agent", "caller")[at % 2], text, None, at // 2, "turn") for at, text in enumerate(texts)]
    masker = Masker(list(card_numbers(lines, "en")), ["en"])
    return [masker.masked(text) for text in texts]


@pytest.mark.parametrize(
    "texts",
    [
        ("Go ahead.", "4539 1488 0343 6467", "I have 4539-1488-0343-6467."),
        ("Go ahead.", "four five three nine one four eight eight oh three four three six four six eight"),
        ("What is the card number?", "It's 411111111."),
        ("Your card number?", "4539", "Okay.", "1488", "Yes.", "0343", "And?", "6467"),
        ("Go ahead.", "4539, then 1488, then 0343 and 6467"),
        (
            "Your card number?",
            "Let me get my wallet.",
            "Take your time.",
            "Ready?",
            "Go ahead.",
            "4539",
            "Okay.",
            "1488",
        ),
        ("And your PIN?", "Oh, just a moment.", "No problem.", "8374"),
        ("And the security code?", "It is 737."),
    ],
)
def test_a_card_is_masked_however_it_is_given(texts):
    assert not any(digit in " ".join(masked(*texts)) for digit in ("3", "4", "7", "three"))


@pytest.mark.parametrize(
    "texts",
    [
        ("Your phone number?", "415 555 0132", "Again?", "415 555 0132"),
        ("The last four digits of your card?", "6467"),
        ("I have blocked your card.", "Thanks.", "What is your phone number?", "415 555 0132"),
        ("How much?", "$1,250.00 for order 52741."),
    ],
)
def test_other_numbers_stay(texts):
    assert masked(*texts) == list(texts)


def test_a_number_before_the_card_stays():
    assert masked("Which order?", "5274", "Thanks.", "My card is 4539 1488 0343 6467")[1::2] == [
        "5274",
        "My card is [secret]",
    ]
