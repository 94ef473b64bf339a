import pytest

from voicerig.values.masking import Masker

MASKER = Masker(["4821", "4111 1111 1111 1234", "Bluebird7", "1985-03-14"], ["en", "es"])


@pytest.mark.parametrize(
    "secret",
    [
        "4821",
        "4-8-2-1",
        "48 21",
        "4,821",
        "four eight two one",
        "forty-eight twenty-one",
        "four thousand eight hundred and twenty-one",
        "cuatro ocho dos uno",
        "4827",
        "4111111111111234",
        "four triple one, 1111, 1111, twelve thirty-four",
        "1234",
        "blue bird seven",
        "B L U E B I R D 7",
        "bluebyrd7",
        "March 14th, 1985",
    ],
)
def test_a_secret_is_masked_however_it_is_said(secret):
    assert MASKER.masked(f"I heard: {secret}. Right?") == "I heard: [secret]. Right?"


@pytest.mark.parametrize(
    "text", ["Press 1 or 2.", "It costs $48.", "Order 7305 ships on March 15th.", "A blue car.", ""]
)
def test_other_words_stay(text):
    assert MASKER.masked(text) == text


def test_masking_twice_changes_nothing():
    once = MASKER.masked("4821# then 4821")
    assert (once, MASKER.masked(once)) == ("[secret]# then [secret]",) * 2


@pytest.mark.parametrize(
    "said",
    [
        "Tr0ub4dor&Xylo",
        "&Xylo",
        "TR0UB4DOR",
        "Tr0ub4dor%26Xylo",
        "Tr0ub4dor&amp;Xylo",
        "T R zero U B four D O R and Xylo",
    ],
)
def test_each_part_and_each_escape_of_a_password_is_masked(said):
    assert Masker(["Tr0ub4dor&Xylo"], ["en"]).masked(f"I heard {said}. Right?") == "I heard [secret]. Right?"


@pytest.mark.parametrize("secret", ["!?#!", "#ab!", "my-secret-pw"])
def test_signs_go_with_their_secret(secret):
    masker = Masker([secret], ["en"])
    assert masker and masker.masked(masker.masked(f"It is {secret} now.")) == "It is [secret] now."
