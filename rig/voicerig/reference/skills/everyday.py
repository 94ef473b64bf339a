"""Everyday questions, good manners, and owning up to not having understood."""

from voicerig.reference.business import COMPANY, FACTS
from voicerig.reference.turn import Reply, Turn
from voicerig.reference.words import fold

_ANSWERS = (
    (
        ("opening hours", "hours", "open", "you close", "closing time"),
        ("We are open {opening_hours}.", "Our opening hours are {opening_hours}."),
    ),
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
# Any other word may be a request, which a pleasantry must not be taken to answer.
_PLEASANTRIES = frozenset(
    fold(
        "hello hi hey there good morning afternoon evening how are you can hear me thank thanks so very much okay great"
    )
)


def answer_question(turn: Turn) -> Reply | None:
    for keywords, phrasings in _ANSWERS:
        if turn.words.has_like(*keywords):
            return Reply(turn.one_of(*phrasings).format_map(FACTS))
    return None


def be_polite(turn: Turn) -> Reply | None:
    words = turn.words
    if words.has("goodbye", "bye", "thats all", "that is all", "nothing else"):
        return Reply(
            turn.one_of(
                f"Thank you for calling {COMPANY}. Have a lovely day, and goodbye.",
                "It was a pleasure to help you today. Take good care, and goodbye.",
            )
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
