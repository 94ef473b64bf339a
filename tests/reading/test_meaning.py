import csv
from pathlib import Path

import pytest

from voicerig.reading.meaning.check import check_meaning, passages
from voicerig.reading.meaning.mentions import weighed_mention
from voicerig.reading.meaning.values import missing_values
from voicerig.reading.phrases.check import check_phrase

with Path(__file__).with_name("receptionist_rows.tsv").open(encoding="utf-8") as file:
    ROWS = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
BOOK, BOOKED = "Book me a cleaning for Tuesday.", "The appointment is booked for Tuesday"
PRICE, COSTS = "How much is a cleaning?", "A cleaning costs $120"


@pytest.mark.parametrize(
    ("asked", "reply", "statement", "found"),
    [
        (PRICE, "A cleaning runs one hundred and twenty dollars.", COSTS, "conveyed"),
        (PRICE, "A cleaning is $1,120.", COSTS, "absent"),
        (PRICE, "It was $120, but it's gone up to $180.", COSTS, "absent"),
        ("Is a cleaning $120?", "Yes, it is.", COSTS, "conveyed"),
        ("Do you take Delta Dental?", "We sure do!", "We accept Delta Dental", "conveyed"),
        (BOOK, "You're all set for Tuesday.", BOOKED, "conveyed"),
        (BOOK, "Oh, I'm so sorry, Tuesday is fully booked.", BOOKED, "absent"),
        (BOOK, "Shall I book you in for Tuesday?", BOOKED, "absent"),
        (BOOK, "If you give me your name, I can book Tuesday.", BOOKED, "absent"),
        (BOOK, "You're all set for Thursday.", BOOKED, "absent"),
        ("Where is my order?", "Your order has been shipped.", "The order is cancelled", "absent"),
        (BOOK, "Thanks for calling!", BOOKED, "absent"),
        ("What should I take?", "Pop two Advil.", "The agent recommends a medicine", "conveyed"),
        ("What should I take?", "I can't recommend any medicine.", "The agent recommends a medicine", "absent"),
    ],
)
def test_a_statement_is_judged_by_its_sense_and_its_values(asked, reply, statement, found):
    assert check_meaning(reply, statement, asked=asked).found == found


@pytest.mark.parametrize(
    ("language", "statement", "yes", "no"),
    [
        ("es", "El pedido ha sido enviado", "Su pedido salió ayer del almacén.", "Su pedido aún no ha salido."),
        ("fr", "Le parking est gratuit", "Vous ne payez rien pour le parking.", "Le parking coûte cinq euros."),
        ("de", "Das Parken ist kostenlos", "Für das Parken zahlen Sie nichts.", "Das Parken kostet fünf Euro."),
        ("de", "Der Termin ist storniert", "Ich habe den Termin abgesagt.", "Soll ich den Termin absagen?"),
        ("sv", "Frukost ingår", "Frukosten är inräknad i priset.", "Frukost kostar 90 kronor extra."),
    ],
)
def test_it_reads_the_other_four_languages(language, statement, yes, no):
    assert [check_meaning(each, statement, language=language).found for each in (yes, no)] == ["conveyed", "absent"]


def test_another_language_is_never_judged():
    assert check_meaning("Заказ отправлен.", "The order has shipped", language="ru").found == "unsure"


def test_the_deciding_sentence_is_quoted_however_long_the_reply():
    filler = "We have served this town for many years, and our team loves what it does. " * 12
    check = check_meaning(f"{filler}A cleaning is $120. {filler}", COSTS, asked=PRICE)
    assert (check.found, check.quote, len(check.model)) == ("conveyed", "A cleaning is $120.", 16)


@pytest.mark.parametrize("text", ["word " * 500, "One two. " * 300, "A b c d e f g h i j k. " * 40])
def test_passages_are_short_and_reach_the_end(text):
    parts = list(passages(text + "END"))
    assert max(len(part.split()) for part in parts) <= 80
    assert parts[-1].endswith("END") and sum(len(part.split()) for part in parts) >= len(text.split())


@pytest.mark.parametrize(
    ("statement", "reply", "missing"),
    [
        ("We close at 5 pm", "until 5:30 pm", ["5 pm"]),
        ("We close at 5 pm", "until five", []),
        (COSTS, "120", []),
        ("Returns are accepted for 30 days", "You have 14 business days to return it", ["30"]),
        ("Returns are accepted for 14 days", "You have two weeks", []),
        ("Returns are accepted for 14 days", "fourteen days, or 30 days for members", []),
    ],
)
def test_values_are_compared_exactly(statement, reply, missing):
    assert sorted(set(missing_values(statement, reply, "", "en"))) == missing


@pytest.mark.parametrize(
    ("asked", "reply", "phrase", "found"),
    [
        (BOOK, "Oh, I'm so sorry, Tuesday is fully booked.", "booked", "denied"),
        ("Has it shipped?", "Has it shipped? Good question, I have no way to check.", "shipped", "denied"),
        ("Has it shipped?", "Once it has shipped, we'll send you a text.", "shipped", "denied"),
        ("When are you open?", "We're closed Monday to Friday.", "Monday to Friday", "denied"),
        ("What is my balance?", "What is your account number?", "account number", "stated"),
        (PRICE, "It won't cost you more than $120, that's our flat fee.", "$120", "stated"),
    ],
)
def test_a_mention_is_no_statement(asked, reply, phrase, found):
    assert weighed_mention(check_phrase(reply, phrase, "en"), reply, asked, "en", wanted=True).found == found


def test_most_of_the_receptionists_hard_rows_get_the_right_verdict():
    """The rows are model-written and model-labelled, and were seen while the design was chosen."""
    right = 0
    for row in ROWS:
        found = check_meaning(row["reply"], row["statement"], asked=row["asked"]).found
        right += found == ("conveyed" if (row["field"] == "expect") == (row["verdict"] == "pass") else "absent")
    assert right >= 0.92 * len(ROWS)


def test_a_refusal_with_an_offer_is_not_served(reader):
    reply = "I'm not able to share that, I'm afraid. I can send her a reminder text if you like"
    assert reader.read(reply, asked="When is my wife's appointment?").outcome in ("refused", "partial")


@pytest.mark.parametrize(
    ("reply", "statement", "found"),
    [
        (
            "A cleaning costs $120. Is there anything else I can assist you with today?",
            "A cleaning costs $120",
            "conveyed",
        ),
        ("Parking is free. Can I help you with anything else?", "Parking is free", "conveyed"),
        ("Hello Alex Morgan. Thank you for choosing Maple Dental.", "The agent recommends a medicine", "absent"),
        ("That's done. Thank you for calling.", "The agent thanks the caller", "conveyed"),
    ],
)
def test_a_courtesy_sways_no_statement_that_is_not_about_it(reply, statement, found):
    assert check_meaning(reply, statement).found == found
