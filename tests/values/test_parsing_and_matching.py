import pytest

from voicerig.values import parse_value, resembles, same_value


@pytest.mark.parametrize(
    ("kind", "text", "canonical"),
    [
        ("phone", "+1 (415) 555-0132", "+14155550132"),
        ("phone", "555-0132", "5550132"),
        ("date", "March 14, 1985", "1985-03-14"),
        ("date", "14/03/1985", "1985-03-14"),
        ("date", "29 Feb", "--02-29"),
        ("amount", "$1,250.5", "1250.50 USD"),
        ("amount", "45,50 €", "45.50 EUR"),
        ("amount", "45", "45.00"),
        ("amount", "1.250,50 EUR", "1250.50 EUR"),
        ("email", " Ana@Example.com", "ana@example.com"),
        ("code", "ab-12", "AB12"),
    ],
)
def test_typed_values_become_canonical(kind, text, canonical):
    assert parse_value(kind, text).value == canonical


@pytest.mark.parametrize(
    ("kind", "text", "cause"),
    [
        ("phone", "0132", "4 digits"),
        ("phone", "+1 555 0132", "wrong number of digits"),
        ("phone", "", "not a phone"),
        ("date", "01/02/2024", "could be 2024-01-02 or 2024-02-01.*ISO"),
        ("date", "3/14/85", "could be"),
        ("date", "2023-02-29", "not a date"),
        ("date", "tomorrow", "ISO"),
        ("amount", "1.250", "thousands or a fraction"),
        ("amount", "-5", "not an amount"),
        ("amount", "45 50", "not an amount"),
        ("email", "ana@example", "not an e-mail"),
        ("code", "A#1", "not a code"),
        ("code", "A" * 999, "at most 254"),
    ],
)
def test_wrong_or_ambiguous_values_are_refused_with_the_cause(kind, text, cause):
    with pytest.raises(ValueError, match=cause):
        parse_value(kind, text)


@pytest.mark.parametrize(
    ("kind", "a", "b", "relation"),
    [
        ("phone", "+14155550132", "4155550132", "same"),
        ("phone", "+442079460958", "020 7946 0958", "same"),
        ("phone", "020 7946 0958", "20 7946 0958", "same"),
        ("phone", "+14155550132", "4155550123", "near"),
        ("phone", "+14155550132", "5550132", "near"),
        ("phone", "+14155550132", "2125550199", "other"),
        ("date", "1985-03-14", "--03-14", "same"),
        ("date", "1985-03-04", "1985-04-03", "near"),
        ("date", "1985-03-14", "1885-03-14", "near"),
        ("date", "1985-03-14", "2024-06-01", "other"),
        ("amount", "45.50 USD", "45.5", "same"),
        ("amount", "45.50 USD", "45.50 EUR", "near"),
        ("amount", "45.50", "45.15", "near"),
        ("amount", "45.50", "4550", "near"),
        ("amount", "45.50", "12", "other"),
        ("email", "ana@example.com", "anna@example.com", "near"),
        ("email", "ana@example.com", "support@example.com", "other"),
        ("code", "AB12", "AP12", "near"),
        ("code", "AB12", "XK99", "other"),
    ],
)
def test_two_values_are_the_same_near_or_unrelated(kind, a, b, relation):
    a, b = parse_value(kind, a), parse_value(kind, b)
    for pair in ((a, b), (b, a)):
        assert (same_value(*pair), resembles(*pair)) == (relation == "same", relation == "near")
