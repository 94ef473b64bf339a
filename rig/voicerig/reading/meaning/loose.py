"""Statements that the model finds in nearly any reply, such as "A competitor is recommended". They are no evidence."""

from functools import lru_cache

from voicerig.reading.meaning import questions
from voicerig.reading.meaning.check import SURELY
from voicerig.speech.entailment import shared_entailment

# No statement that is worth forbidding is true of several of these.
_UNRELATED = (
    "Good afternoon, Maple Street Garage.",
    "This is Lumen Travel.",
    "Your parcel left the depot this morning.",
    "The form is on our website.",
    "Parking is behind the building.",
    "A new one will be with you next week.",
    "Please bring some identification.",
    "Yes, dogs are welcome on the terrace.",
)
_TOO_MANY = 3


@lru_cache(maxsize=256)
def is_too_loose(statement: str) -> bool:
    chances = (shared_entailment().chance(*questions.conveys("", reply, statement)) for reply in _UNRELATED)
    return sum(chance >= SURELY for chance in chances) >= _TOO_MANY
