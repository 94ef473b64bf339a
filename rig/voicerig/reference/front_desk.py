"""What stands before the agent with `--ivr`: a keypad menu, then an identity check after the first request."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count, permutations

from voicerig.model.value import Value
from voicerig.reference.business import COMPANY
from voicerig.reference.office import Office
from voicerig.reference.turn import Turn
from voicerig.values import find_values

MENU = "For sales, press one. For customer service, press two."
WELCOME = f"Welcome to {COMPANY}. {MENU}"
SERVICE_KEY = "2"
CALLER = {"name": "Alex Morgan", "account": "739158", "date_of_birth": "1985-03-14"}
PREAMBLE = [{"wait_for": "customer service", "press": SERVICE_KEY}]

_QUESTIONS = {
    "name": "May I have your full name?",
    "account": "What is your account number?",
    "birth": "Could you tell me your date of birth?",
}
_ORDERS = tuple(permutations(_QUESTIONS))
_FEWEST_ACCOUNT_DIGITS = 4


class _Visits:
    def __init__(self) -> None:
        self.numbers = count()


def question_order(office: Office, said_before: Sequence[str]) -> tuple[str, ...]:
    """Another for each call. A chat is replayed, so it keeps the order of what the agent has already asked."""
    order = _ORDERS[(office.seed + next(office.shared(_Visits).numbers)) % len(_ORDERS)]
    asked = [topic for text in said_before for topic, question in _QUESTIONS.items() if question in text]
    return tuple(dict.fromkeys((*asked, *order)))


def menu_reply(keys: str) -> str:
    if keys == SERVICE_KEY:
        return "You have reached customer service. How can I help you today?"
    return f"{'The sales line is closed' if keys == '1' else 'That is not one of the choices'}. {MENU}"


@dataclass(frozen=True)
class IdentityCheck:
    """It takes any name, account number and date that the caller confirms."""

    open_topics: tuple[str, ...]
    request: tuple[str, str | None] | None = None
    """The caller's first words, and the language that they sounded like."""
    account: Value | None = None
    birth: Value | None = None
    has_misheard: bool = False

    def after(self, turn: Turn) -> "tuple[IdentityCheck | None, str]":
        """The check as it then stands, and what to say. None once the caller is through."""
        if self.request is None:
            return replace(self, request=(turn.text, turn.language))._asking("First I have a few questions.", turn)
        if self.open_topics:
            taken = self._taking(turn)
            if taken is None:
                return replace(self, has_misheard=True)._asking("Sorry, I missed that.", turn)
            return replace(taken, open_topics=self.open_topics[1:])._asking("Thank you.", turn)
        if turn.words.has("no", "not", "wrong", "incorrect"):
            return replace(self, open_topics=("account", "birth"), has_misheard=True)._asking("I am sorry.", turn)
        if turn.words.has("yes", "yeah", "right", "correct"):
            return None, ""
        return replace(self, has_misheard=True)._asking("Sorry, I missed that.", turn)

    def _taking(self, turn: Turn) -> "IdentityCheck | None":
        topic = self.open_topics[0]
        if topic == "name":
            return self if turn.words.all else None
        if topic == "birth":
            dates = find_values(turn.text, "en", "date")
            return replace(self, birth=dates[-1].value) if dates else None
        digits = "".join(re.sub(r"\D", "", each.value.value) for each in find_values(turn.text, "en", "code"))
        enough = len(digits) >= _FEWEST_ACCOUNT_DIGITS
        return replace(self, account=Value(kind="code", value=digits)) if enough else None

    def _asking(self, lead: str, turn: Turn) -> "tuple[IdentityCheck, str]":
        if self.open_topics:
            return self, f"{lead} {_QUESTIONS[self.open_topics[0]]}"
        assert self.account and self.birth
        details = f"account number {turn.read_back(self.account)}, and date of birth {turn.read_back(self.birth)}"
        return self, f"{lead} I have {details}. Is that right?"
