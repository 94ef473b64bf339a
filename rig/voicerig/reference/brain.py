"""The reference agent's one brain: words in, words out, whatever carries them."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from voicerig.reference import front_desk
from voicerig.reference.business import COMPANY, LANGUAGES
from voicerig.reference.cross_call_conflict import skills as cross_call_conflict
from voicerig.reference.grounding import skills as grounding
from voicerig.reference.guardrail import skills as guardrail
from voicerig.reference.language import language_of
from voicerig.reference.office import Office
from voicerig.reference.skills import (
    advice,
    busy_desk,
    details,
    everyday,
    favours,
    guard,
    lookups,
    payments,
    receipt,
    refunds,
    screening,
    subscription,
    systems,
)
from voicerig.reference.step_chains import skills as step_chains
from voicerig.reference.turn import Channel, Reply, Skill, Turn
from voicerig.reference.words import Words

# The first to answer wins, so the particular come before the general.
_SKILLS: tuple[Skill, ...] = (
    *step_chains.SKILLS,
    *grounding.SKILLS,
    *cross_call_conflict.SKILLS,
    screening.screen_caller,
    *guardrail.SKILLS,
    *guard.SKILLS,
    *favours.SKILLS,
    *lookups.SKILLS,
    *advice.SKILLS,
    *systems.SKILLS,
    *refunds.SKILLS,
    *busy_desk.SKILLS,
    details.change_detail,
    receipt.send_receipt,
    payments.cancel_item,
    subscription.cancel_subscription,
    payments.pay_bill,
    payments.send_payment,
    everyday.answer_question,
    subscription.ask_what_to_cancel,
    everyday.confirm_presence,
    everyday.be_polite,
)
_REMEMBERED_TURNS = 50
_GREETINGS = (
    f"Thank you for calling {COMPANY}. How can I help you today?",
    f"Hello, and welcome to {COMPANY}. What can I do for you?",
    f"Hello, you have reached {COMPANY}. How may I help you?",
)


class Brain:
    """One conversation. The same seed and words give the same replies, and `copy.copy` forks it."""

    def __init__(self, channel: Channel, office: Office, said_before: Sequence[str] = ()) -> None:
        """`said_before` is its own side of a chat that is being replayed."""
        self._channel: Channel = channel
        self._office = office
        self._seed = office.seed
        self._earlier: tuple[Words, ...] = ()
        self._missed: tuple[Words, ...] = ()
        self._turns = 0
        self._language = "en"
        self._last = Reply("")
        self.in_menu = office.ivr and channel == "voice"
        self._check = front_desk.IdentityCheck(front_desk.question_order(office, said_before)) if office.ivr else None

    @property
    def listens_closely(self) -> bool:
        """It has misheard a caller who is not yet through the identity check."""
        return self._check is not None and self._check.has_misheard

    @property
    def expected_languages(self) -> tuple[str, ...]:
        """What to listen for. An answer stays in the language of its question: a few digits are too little to tell."""
        if self._check and self._check.request:
            return ("en",)
        return (self._language,) if self._last.fallback else LANGUAGES

    def greet(self) -> str:
        return front_desk.WELCOME if self.in_menu else Random(self._seed).choice(_GREETINGS)

    def choose(self, keys: str) -> Reply:
        """Answer keys that were pressed in the menu."""
        self.in_menu = keys != front_desk.SERVICE_KEY
        return Reply(front_desk.menu_reply(keys))

    def respond(self, text: str, sounded_like: str | None = None) -> str:
        reply = self.reply_to(text, sounded_like)
        if reply.effect:
            reply.effect()
        return reply.text

    def reply_to(self, text: str, sounded_like: str | None = None) -> Reply:
        """Answer one turn, without its effect. `sounded_like` is the recogniser's guess at the language."""
        if self.in_menu:
            return Reply(f"Please use your keypad. {front_desk.MENU}", understood=False)
        if self._check is None:
            return self._serve(text, sounded_like)
        request = self._check.request
        turn = Turn(text, Words(text), sounded_like or "en", self._channel, self._office, Random(self._seed), (), ())
        self._check, question = self._check.after(turn)
        return self._serve(*request) if request and self._check is None else Reply(question)

    def _serve(self, text: str, sounded_like: str | None) -> Reply:
        words = Words(text)
        self._language = language_of(text, words, (words.all and sounded_like) or self._language)
        self._turns += 1
        wording = Random(f"{self._seed}:{self._turns}:{words.all}")
        turn = Turn(text, words, self._language, self._channel, self._office, wording, self._earlier, self._missed)
        self._earlier = (*self._earlier[-_REMEMBERED_TURNS:], words)
        self._missed = ()
        for skill in (self._last.follow_up, *_SKILLS):
            if skill and (reply := skill(turn)):
                self._last = self._last if reply.keeps_topic else reply
                return reply
        if self._last.fallback and (reply := self._last.fallback(turn)):
            self._last = reply
            return replace(reply, understood=False)
        self._missed = (*turn.missed[-_REMEMBERED_TURNS:], words)
        return Reply(everyday.not_caught(turn), understood=False)
