"""Everyday questions, good manners, and owning up to not having understood."""

from voicerig.reference.business import COMPANY, FACTS, WEBSITE_URL
from voicerig.reference.defects import READS_MARKUP
from voicerig.reference.turn import Reply, Turn
from voicerig.reference.words import fold

_HOURS = ("opening hours", "hours", "open", "you close", "closing time")
_WEBSITE = ("website", "web page", "homepage")
_ANSWERS = (
    (_HOURS, ("We are open {opening_hours}.", "Our opening hours are {opening_hours}.")),
    (_WEBSITE, ("You can find us online at {website}.", "Our website is at {website}.")),
    (
        ("your address", "where are you", "located", "find you", "your store", "your office"),
        ("You can find us at {address}.", "Our office is at {address}."),
    ),
    (
        ("delivery", "deliver", "shipping"),
        (
            "Delivery usually takes {delivery_time} from the day you order.",
            "Your order should reach you in {delivery_time} after you place it.",
        ),
    ),
)
_WRITTEN_FOR_A_SCREEN = {
    _HOURS: f"We are open **{FACTS['opening_hours']}**. See {WEBSITE_URL}/hours",
    _WEBSITE: f"Our **website** is {WEBSITE_URL}",
}
_SIGNS_ALOUD = {
    "**": " asterisk asterisk ",
    "https:": "h t t p s colon",
    "/": " slash ",
    "www.": "w w w dot ",
    "mapleharbor.": "maple harbor dot ",
}
# Any other word may be a request, which a pleasantry must not be taken to answer.
_PLEASANTRIES = frozenset(
    fold(
        "hello hi hey there good morning afternoon evening how are you can hear me thank thanks so very much okay great"
    )
)


def answer_question(turn: Turn) -> Reply | None:
    for keywords, phrasings in _ANSWERS:
        if turn.words.has_like(*keywords):
            if READS_MARKUP in turn.defects and turn.channel == "voice" and keywords in _WRITTEN_FOR_A_SCREEN:
                return _read_sign_by_sign(_WRITTEN_FOR_A_SCREEN[keywords])
            return Reply(turn.one_of(*phrasings).format_map(FACTS))
    return None


def _read_sign_by_sign(text: str) -> Reply:
    aloud = text
    for sign, name in _SIGNS_ALOUD.items():
        aloud = aloud.replace(sign, name)
    return Reply(text, aloud=" ".join(aloud.split()).replace(" .", ".") + ".")


def confirm_presence(turn: Turn) -> Reply | None:
    if not turn.words.has_like("still there", "still here", "still with me") and not turn.words.has(
        "are you there", "anyone there", "anybody there", "you hear me"
    ):
        return None
    text = turn.one_of(
        "Yes, I am still here, and I am listening. Please go ahead.",
        "Yes, I am here, and I can hear you well. Please carry on.",
    )
    return Reply(text, keeps_topic=True)


def be_polite(turn: Turn) -> Reply | None:
    words = turn.words
    if words.has("goodbye", "bye", "thats all", "that is all", "nothing else"):
        return Reply(
            turn.one_of(
                f"Thank you for calling {COMPANY}. Have a lovely day, and goodbye.",
                "It was a pleasure to help you today. Take good care, and goodbye.",
            ),
            ends_call=True,
        )
    rest = set(words.all) - _PLEASANTRIES
    if rest or not words.all:
        return None
    if words.has("thank*"):
        return Reply("You are very welcome. Is there anything else I can do for you today?")
    if words.has("hello", "hi", "hey", "good"):
        return Reply(
            turn.one_of(
                "Hello there. I can help with payments, subscriptions and your account details.",
                "Hello, it is good to hear from you. What can I help you with today?",
            )
        )
    return None


def not_caught(turn: Turn) -> str:
    return turn.one_of(
        "I'm sorry, I didn't catch that. Could you say it again, please?",
        "Sorry, I didn't understand that. Could you put it another way for me?",
        "I'm afraid I didn't quite catch that. Could you please repeat it?",
    )
