import pytest

from voicerig.values import comparable_words, parse_value, speakable, spoken


@pytest.mark.parametrize(
    ("kind", "typed", "form", "language", "words"),
    [
        ("phone", "415 555 0132", "pairs", "en", "forty-one, fifty-five, fifty-five, zero one, thirty-two"),
        ("phone", "415 555 0132", "double", "en", "four one five, five double five, zero one three two"),
        ("phone", "415 555 0132", "oh", "en", "four one five, five five five, oh one three two"),
        ("date", "1985-03-14", "month_first", "en", "March fourteenth, nineteen eighty-five"),
        ("date", "1985-03-14", "day_first", "de", "am vierzehnten März neunzehnhundertfünfundachtzig"),
        ("amount", "$45.50", "short", "en", "forty-five fifty"),
        ("amount", "$100.50", "short", "en", "one hundred dollars fifty"),
        ("amount", "1.01 EUR", "full", "es", "un euro con un céntimo"),
        ("email", "ana@example.com", "spelled", "en", "A, N, A, at example dot com"),
        ("code", "AB12", "phonetic", "en", "alpha, bravo, one, two"),
    ],
)
def test_spoken_forms(kind, typed, form, language, words):
    assert spoken(parse_value(kind, typed), form, language) == words


def test_an_unknown_form_is_refused_with_the_choices():
    with pytest.raises(ValueError, match="characters, phonetic"):
        spoken(parse_value("code", "AB12"), "pairs", "en")


@pytest.mark.parametrize(
    ("language", "text", "said"),
    [
        ("en", "Call **(415) 555-0132** 😀", "Call four one five, five five five, zero one three two"),
        ("en", "It's $45.50, 12.5% off", "It's forty-five dollars and fifty cents, twelve point five percent off"),
        (
            "en",
            "At 3:05 p.m. or 9am on 2024-06-01.",
            "At three oh five P M or nine A M on June first, twenty twenty-four.",
        ),
        ("en", "On 01/02/2024 at 10:00", "On one, two, twenty twenty-four at ten o'clock"),
        ("en", "Mail j_smith@example.com, ref XK42", "Mail J underscore smith at example dot com, ref X, K, four, two"),
        ("en", "Order 48213 has 20000 left", "Order four eight two, one three has twenty thousand left"),
        (
            "en",
            "# Hours\n- Open [daily](https://example.com)\n- `Late` on _Friday_",
            "Hours. Open daily. Late on Friday",
        ),
        ("en", "I may need 2 seats, and one more. OK?", "I may need 2 seats, and one more. OK?"),
        ("de", "Am 14. März um 14:30 Uhr", "Am vierzehnten März um vierzehn Uhr dreißig"),
        ("fr", "C'est 45,50 € le 1er mai", "C'est quarante-cinq euros et cinquante centimes le premier mai"),
        ("zh", "**请拨** 415-555-0132", "请拨 415-555-0132"),
    ],
)
def test_free_text_is_made_speakable(language, text, said):
    assert speakable(text, language) == said
    assert speakable(said, language) == said


@pytest.mark.parametrize(
    ("language", "a", "b"),
    [
        ("en", "I'd like 45, OK?", "i would like forty-five okay"),
        ("en", "415-555-0132", "four one five, triple five, oh one three two"),
        (
            "en",
            "$45.50 on March 14th, 1985",
            "forty-five dollars and fifty cents on march fourteenth nineteen eighty five",
        ),
        ("en", "ana.lopez@example.com", "ana dot lopez at example dot com"),
        ("en", "10% at 3:05 p.m.", "ten percent at three oh five PM"),
        ("es", "¿Dónde? ¡21!", "donde veintiuno"),
        ("de", "Straße 185", "strasse einhundertfünfundachtzig"),
    ],
)
def test_formatting_makes_no_difference_to_comparable_words(language, a, b):
    assert comparable_words(a, language) == comparable_words(b, language)


def test_comparable_words_keep_what_was_said():
    assert comparable_words("Oh, I can't pay 15!", "en") == ["oh", "i", "can", "not", "pay", "1", "5"]
    assert comparable_words("我要退款。", "zh") == ["我", "要", "退", "款"]
    assert comparable_words("नमस्ते दुनिया।", "hi") == ["नमस्ते", "दुनिया"]
