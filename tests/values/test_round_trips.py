import datetime
import random
import string

import pytest

from voicerig.model.value import Value
from voicerig.values import FORMS, contains_value, find_values, parse_value, same_value, speakable, spoken, written

LANGUAGES = ["en", "en-GB", "es", "fr", "de", "sv"]


def draw(kind, rng):
    """A value, and the same value with one character changed."""

    def pick(alphabet, count):
        return "".join(rng.choices(alphabet, k=count))

    a, b = rng.sample("123456789", 2)
    if kind == "phone":
        prefix = rng.choice(["+141555501", "21255501", "+4420794609", "077009001", "+336399812", "55501"])
        pattern = prefix + rng.choice(["{}0", "0{}", "{}" + pick(string.digits, 1)])
    elif kind == "date":
        date = datetime.date(1900, 1, 1) + datetime.timedelta(days=rng.randrange(50000))
        if rng.random() < 0.3 or (date.month, date.day) == (2, 29):
            pattern = f"--{date.month:02}-{rng.choice('12')}{{}}"
        else:
            pattern = f"{date.year // 10}{{}}-{date:%m-%d}"
    elif kind == "amount":
        whole = rng.choice([0, 1, 60, 100, 1000, rng.randrange(100), rng.randrange(10**4), rng.randrange(10**7)])
        pattern = rng.choice([f"{whole}.{{}}0", f"{whole}.0{{}}", f"{{}}{whole}.00", f"{{}}{whole}.99"])
        pattern += rng.choice(["", " USD", " EUR", " GBP", " SEK", " CHF"])
    elif kind == "email":
        pattern = rng.choice(["ana.lopez{}", "j_smith{}0", "li-wei{}", "bo+shop{}", "r{}d2"])
        pattern += rng.choice(["@example.com", "@mail.example.org"])
    else:
        alphabet = string.ascii_uppercase + string.digits
        pattern = pick(alphabet, rng.randrange(2, 4)) + "{}" + pick(alphabet, rng.randrange(1, 4))
    return parse_value(kind, pattern.format(a)), parse_value(kind, pattern.format(b))


@pytest.mark.parametrize("language", [*LANGUAGES, "it", "ru", "ja", "zh", "xx"])
@pytest.mark.parametrize("kind", FORMS)
def test_every_form_holds_its_value_and_not_a_neighbour(kind, language):
    rng = random.Random(f"{kind} {language}")
    for _ in range(40):
        value, neighbour = draw(kind, rng)
        for form in FORMS[kind]:
            for text in (spoken(value, form, language), written(value, form, language)):
                assert contains_value(text, value, language), (value, form, text)
                assert not contains_value(text, neighbour, language), (neighbour, form, text)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("kind", FORMS)
def test_a_value_is_found_in_a_sentence_and_survives_being_made_speakable(kind, language):
    rng = random.Random(f"{language} {kind}")
    for _ in range(25):
        value, _ = draw(kind, rng)
        text = f"Hello there: {spoken(value, FORMS[kind][0], language)}. Thanks!"
        assert not any(character.isdigit() for character in text)
        assert [same_value(mention.value, value) for mention in find_values(text, language, kind)] == [True], text
        for form in FORMS[kind]:
            if kind == "amount" and written(value, form, language).isdigit():
                continue  # nothing marks bare digits as money
            said = speakable(f"Hello there: {written(value, form, language)}. Thanks!", language)
            assert contains_value(said, value, language), (value, said)
            assert speakable(said, language) == said


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "value",
    [
        Value(kind="phone", value="+14155550132"),
        Value(kind="phone", value="4155550132"),
        Value(kind="date", value="1985-03-14"),
        Value(kind="amount", value="45.50 USD"),
        Value(kind="amount", value="45.00 SEK"),
        Value(kind="email", value="ana@example.com"),
        Value(kind="code", value="AB12"),
    ],
)
def test_forms_differ_in_sound_and_in_writing(value, language):
    forms = FORMS[value.kind]
    assert len({spoken(value, form, language).replace(",", "") for form in forms}) == len(forms)
    assert len({written(value, form, language) for form in forms}) == len(forms)
