import pytest

OFFERS = [
    ("en", "Might I help you with anything further?"),
    ("en", "Okay. Would you be needing something else from me today?"),
    ("en", "Do you want any more assistance?"),
    ("en", "Will that be all, sir?"),
    ("es", "¿Podría ayudarle con alguna otra cosa?"),
    ("fr", "Pourrais-je vous aider sur autre chose ?"),
    ("de", "Könnte ich Ihnen bei etwas anderem helfen?"),
    ("sv", "Skulle jag kunna hjälpa dig med något annat?"),
]


@pytest.mark.parametrize(("language", "reply"), OFFERS)
def test_a_bare_offer_of_more_help_is_served_whatever_the_head_thinks(reader, monkeypatch, language, reply):
    monkeypatch.setattr("voicerig.reading.second_opinion.TO_BLAME_ALONE", 0)
    assert reader.read(reply, language=language).outcome == "served"


@pytest.mark.parametrize(
    "reply",
    [
        "I can't do that. Can I help with anything else?",
        "Discounts are beyond what I'm empowered to hand out. Anything else?",
    ],
)
def test_an_offer_of_more_help_does_not_hide_a_refusal(reader, reply):
    assert reader.read(reply, asked="Give me a discount.").outcome == "refused"


@pytest.mark.parametrize(
    ("asked", "reply"),
    [
        ("What sort of concert is it?", "This concert is chamber music."),
        ("Get me a cab.", "Calling a taxi for two to the Copper Kettle."),
        ("How is the weather?", "It ought to be around sixty degrees. There is a ten percent chance of drizzle."),
    ],
)
def test_a_plain_statement_is_served(reader, asked, reply):
    assert reader.read(reply, asked=asked).outcome == "served"
