import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voicerig.values import FORMS, comparable_words, contains_value, find_values, parse_value, speakable

HEARD = {
    ("phone", "+14155550132"): [
        "4 1 5, 5 5 5, 0 1 3 2",
        "41, 55, 55, 01, 32",
        "415-double-5-5-0132",
        "4155-550132",
        "4-1-5 triple 5 oh 1 3 2",
        "plus 1 415 555 0132",
        "Oh, (415) 555-0132, one moment please",
        "4-1-5. 5-5-5. 0-1-3-2.",
        "It is 415-555-0132. 24 hours a day.",
        "415-555-0132, 212-555-0199",
        "four one five five five five o one three two",
        "call 1-415-555-0132 at 10:30",
    ],
    ("date", "1985-03-14"): [
        "March 14th, 1985",
        "14th of March 1985",
        "3, 14, 1985",
        "3-14-85",
        "14/03/1985",
        "314, 1985",
        "1985-03-14",
        "march the fourteenth nineteen eighty five",
        "Mar. 14, 1985 at 3 pm",
        "March 14, 1985, 2 days ago",
        "March 14, 85",
        "3/14/1985 10:30",
    ],
    ("amount", "45.50 USD"): [
        "$45.50",
        "45 dollars and 50 cents",
        "45 50",
        "45-50",
        "45.5",
        "forty five dollars fifty",
        "4550",
        "$45 and 50 cents",
        "USD 45.50",
        "2 tickets for $45.50, 3 days early",
        "45 point 5 0 dollars",
    ],
    ("email", "ana.lopez@example.com"): [
        "It's ana.lopez at example.com. Thanks",
        "ana dot lopez at example dot com",
        "Ana.Lopez@Example.com, one sec",
        "A-N-A dot L-O-P-E-Z at example.com",
        "it's a n a dot l o p e z at example dot com",
        "ana dot lopez@example.com",
        "A-N-A.L-O-P-E-Z at example.com",
        "My address is a n a dot l o p e said at example dot com.",
    ],
    ("code", "AB12"): [
        "AB12",
        "the code is ab 12",
        "A-B-1-2",
        "alpha bravo one two",
        "A as in apple, B as in boy, twelve",
        "AB12, I think",
    ],
}


@pytest.mark.parametrize(("kind", "typed", "text"), [(*key, text) for key, texts in HEARD.items() for text in texts])
def test_a_value_is_read_however_it_was_formatted(kind, typed, text):
    for variant in (text, text.lower(), text.upper()):
        assert contains_value(variant, parse_value(kind, typed), "en")


@pytest.mark.parametrize(
    ("kind", "typed", "texts"),
    [
        ("phone", "+14155550132", ["415 555 0133", "415 55 0132", "415 555 0132 2", "7 415 555 0132", "555 0132"]),
        ("date", "1985-03-14", ["March 14, 1885", "March 4, 1985", "March 14, 985", "March 14, 19855", "March 14"]),
        ("amount", "45.50 USD", ["$45.15", "$145.50", "$45", "$45.505", "45,50 €", "$4550", "$45 and 5 cents"]),
        ("email", "ana@example.com", ["anna@example.com", "j.ana@example.com", "ana at example.com.mx", "ana"]),
        ("code", "AB12", ["AB123", "A B 1 2 3", "CAB12", "C, A, B, 1, 2", "AB1", "AP12"]),
    ],
)
def test_a_changed_missing_or_added_character_is_another_value(kind, typed, texts):
    assert [text for text in texts if contains_value(text, parse_value(kind, typed), "en")] == []


@pytest.mark.parametrize(
    ("language", "text", "values"),
    [
        (
            "en",
            "Call (415) 555-0132 by March 14th about the $1,250.75, ref XK42B.",
            ["4155550132", "--03-14", "1250.75 USD", "XK42B"],
        ),
        ("en", "We open at 10 a.m. and these two may differ by 100mg. Find us at example.com.", []),
        ("en", "Over 1,250,000 people came in 2020-2024. Press 1, 2 or 3.", []),
        ("en", "That is $1.5 million, or twenty-two hundred euros", ["1500000.00 USD", "2200.00 EUR"]),
        ("en", "03/04/2024", ["2024-03-04"]),
        ("en-GB", "03/04/2024 on +44 (0)20 7946 0958", ["2024-04-03", "+442079460958"]),
        ("es", "el primero de mayo del 2024, cuarenta y cinco euros con cincuenta", ["2024-05-01", "45.50 EUR"]),
        ("fr", "le 1er août, 1 250,50 €", ["--08-01", "1250.50 EUR"]),
        ("fr", "quatre-vingt-dix-neuf dollars et cinquante cents", ["99.50 USD"]),
        ("de", "am 14. März 1985 für 1.250 Euro", ["1985-03-14", "1250.00 EUR"]),
        ("sv", "den 14:e mars, 45 kr, ana snabel-a example punkt com", ["--03-14", "45.00 SEK", "ana@example.com"]),
        ("ar", "٤١٥٥٥٥٠١٣٢", ["4155550132"]),
        ("zh", "我的号码是4155550132。", ["4155550132"]),
    ],
)
def test_values_are_found_without_being_asked_for(language, text, values):
    assert [mention.value.value for mention in find_values(text, language)] == values


def test_looser_forms_count_only_when_asked_for():
    assert find_values("it was 45 50 I think", "en") == []
    [mention] = find_values("it was 45 50 I think", "en", "amount")
    assert (mention.value.value, mention.quote) == ("45.50", "45 50")


FRAGMENTS = (
    "1 0 14th 1985 555 ² ٣ one oh double hundred million mil cent march may of and point $ € % at @ a as in é 日"
)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.lists(st.sampled_from([*FRAGMENTS.split(), *"    .,-:/*_(+\n", "9" * 30]), max_size=14).map("".join),
    st.sampled_from(["en", "es", "fr", "de", "sv", "ja", "pl", "xx", ""]),
)
def test_any_text_is_read_and_settles_when_made_speakable(text, language):
    for kind in (None, *FORMS):
        assert all(mention.quote and mention.quote in text for mention in find_values(text, language, kind))
    assert all(comparable_words(text, language))
    said = speakable(text, language)
    assert speakable(said, language) == said
