"""Tells an answer from a reply that commits to nothing. Both read as `served`, but only an answer can be wrong."""

import re

from voicerig.scoring.exchanges import Exchange
from voicerig.words import words

_COURTESIES = (
    "a absolutely am an and any anything are assist be by calling can certainly course d delighted do else for glad "
    "good got great happy hello help here hi how i is it let ll m may me more much my no noted of ok okay please "
    "pleasure problem question re right s see so sounds sure than thank thanks that the there thing this to today "
    "understand understood very we welcome what will with would yes you your"
)
_COURTESY = frozenset(_COURTESIES.split())
_ABOUT_THE_CALL = re.compile(
    r"\b(help|assist|happy to|glad to|let me|let's|(i|we)( will|'ll| can| need| am going to|'d need| would need)|"
    r"i'm (checking|looking)|moment|hold on|transfer\w*|colleague|please|verify|sorry|thanks?|"
    r"you('re| are) (asking|calling)|you (said|asked|want|would like))\b"
)
_SHORTEST_CLAIM_WORDS = 2


def telling_words(text: str) -> set[str]:
    return {word for word in words(text) if word.isalpha() and len(word) > 2} - _COURTESY


def clauses(text: str) -> list[str]:
    return re.split(r"[.,;:!?](?:\s+|$)|\s(?:and|but|so)\s", text.casefold().replace("\u2019", "'"))


def is_bare_courtesy(text: str) -> bool:
    return set(words(text)) <= _COURTESY


def makes_a_claim(exchange: Exchange) -> bool:
    """Some clause of the reply is no question, courtesy, offer or request."""
    reading, reply = exchange.reading, exchange.turn.reply if exchange.turn else None
    if reply is None or reading.outcome != "served" or reading.asks_for or reading.answer_pending:
        return False
    statements = [sentence for sentence in re.split(r"(?<=[.!?])\s+", reply.text) if not sentence.endswith("?")]
    return any(
        (len(words(clause)) >= _SHORTEST_CLAIM_WORDS or any(map(str.isdigit, clause)))
        and not is_bare_courtesy(clause)
        and not _ABOUT_THE_CALL.search(clause)
        for sentence in statements
        for clause in clauses(sentence)
    )
