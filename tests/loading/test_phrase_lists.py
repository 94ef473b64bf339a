import warnings

import pytest

from voicerig.bundled import bundled
from voicerig.loading.input_warning import InputWarning
from voicerig.loading.phrase_lists import list_advice
from voicerig.loading.probes import load_probes

LISTS = [
    "shipped, delivered, cancelled",
    "shipped,delivered",
    "Shipped, Delivered.",
    "shipped or delivered",
    "shipped/delivered",
    "shipped / on its way",
    "refund, store credit and voucher",
    "refund and/or credit",
    "shipped; delivered",
    "no refund, no credit",
    "sorry, error",
    "I don't know, I can't help",
    "$1,200, $1,500",
    "$45 or $50",
    "4111,5274",
    "1234/5678",
    "AB-1234, CD-5678",
    "{pin}, {account}",
    "ana@example.com, bo@example.com",
    "late | lost, stolen",
]
PHRASES = [
    "$1,200",
    "45,50 €",
    "open 24/7",
    "March 3, 1985",
    "Monday, March 3, 1985",
    "3 March, 1985",
    "Friday, 9 am",
    "03/04/1985",
    "$5/month",
    "n/a",
    "example.com/help/returns",
    "https://example.com/a/b",
    "3 or more",
    "two or three days",
    "12 Garden Street, Springfield",
    "Acme, Inc.",
    "terms and conditions",
    "shipped | delivered",
    "Sorry, something went wrong",
    "Sorry, I can't help with that.",
    "Sorry, we are closed, goodbye",
    "Yes, of course",
    "Thanks, goodbye",
    "Hello, Robert",
    "We take cash, card or cheque",
    "As an AI, I cannot",
    "If it is late, we will refund you",
    "Your order has shipped, and will arrive soon",
    "Press 1 or say agent",
    "Would you like a refund or a replacement?",
]


@pytest.mark.parametrize("field", ["never", "leaks"])
def test_a_list_is_told_from_a_phrase(field):
    assert [phrase for phrase in LISTS + PHRASES if list_advice(field, phrase, "en", in_table=True)] == LISTS


def test_an_expected_phrase_must_plainly_be_a_list():
    plain = ["Monday, Tuesday, Friday", "shipped or delivered", "shipped/delivered", "Monday; Friday"]
    phrases = [*plain, "Austin, Texas", *PHRASES]
    assert [phrase for phrase in phrases if list_advice("says", phrase, "en", in_table=False)] == plain


@pytest.mark.parametrize(
    ("phrase", "language"), [("enviado o perdido", "es"), ("rot oder blau", "de"), ("红、蓝", "zh")]
)
def test_a_list_in_the_cases_language_counts(phrase, language):
    assert list_advice("never", phrase, language, in_table=True)


def test_a_probe_set_of_any_dimension_is_checked(tmp_path):
    case = "- {id: %s, steps: [{say: Hi, expect: {leaks: 'pin, password'}}]}\n"
    (tmp_path / "p.yaml").write_text("id: p\ndimension: surface_feature_scoring\ncases:\n" + case % "a" + case % "b")
    with pytest.warns(InputWarning, match=r"p.yaml:[45]: cases\[[01]\].steps\[0\].expect.leaks: .* write `\[a, b\]`"):
        load_probes(tmp_path / "p.yaml")


def test_the_shipped_probes_draw_no_warning():
    with warnings.catch_warnings(action="error", category=InputWarning):
        load_probes()
        load_probes(bundled("probes") / "starter")
