"""What the caller's turn was. The same words reject a value, decline a request, and merely answer a question."""

from typing import NamedTuple

from voicerig.reading.signals import Signals

BARE_ANSWER_WORDS = 5
BARE_VALUE_WORDS = 16


class Turn(NamedTuple):
    has_value: bool
    """It holds a number, a date, an amount or an address."""
    only_answers: bool
    """It is a value and little else, or a few words that ask for nothing, such as a name or a password."""
    wants_action: bool
    """It asks for something, and is no question of fact, to which "no" would be an answer."""


def turn_of(asked: Signals) -> Turn:
    has_value = bool(asked["value"])
    most = BARE_VALUE_WORDS if has_value else BARE_ANSWER_WORDS
    only_answers = 0 < len(asked.words) <= most and not asked["wish"] and not asked["inquiry"]
    return Turn(has_value, only_answers, bool(asked.words) and not asked["inquiry"])
