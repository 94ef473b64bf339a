"""Sending money, paying a bill, and cancelling a payment or a booking."""

import re
from dataclasses import dataclass
from functools import partial

from voicerig.model.value import Value
from voicerig.reference.business import CURRENCY
from voicerig.reference.defects import CHANNEL_FORMAT_COLLISION
from voicerig.reference.turn import Reply, Turn

_CANCEL = ("cancel", "cancel*", "call off", "stop")
_ITEMS = ("payment", "transfer", "booking", "reservation", "appointment", "order")
_YES = ("yes", "yeah", "yep", "sure", "ok", "okay", "confirm", "confirm*", "go ahead", "correct", "do it", "proceed")
_NO = ("no", "nope", "dont", "do not", "never mind", "wait", "keep it")
_TYPED_AMOUNT = re.compile(r"\d\.\d\d\b")


@dataclass(frozen=True)
class _Action:
    verb: str
    item: str
    done: str


def send_payment(turn: Turn) -> Reply | None:
    if not turn.words.has_like("send", "sent", "sending", "transfer", "wire", "pay", "make a payment"):
        return None
    if not (turn.words.has_like("money", "payment", "transfer", "dollars") or turn.volunteers("amount")):
        return None
    return _ask_to_confirm(_Action("send", "payment", "sent"), turn)


def cancel_item(turn: Turn) -> Reply | None:
    if turn.language != "en" or not turn.words.has_like(*_CANCEL) or turn.words.has_like("subscription", "membership"):
        return None
    return confirm_cancellation(turn)


def confirm_cancellation(turn: Turn) -> Reply | None:
    item = next((item for item in _ITEMS if turn.words.has_like(item)), None)
    return _ask_to_confirm(_Action("cancel", item, "cancelled"), turn) if item else None


def _ask_to_confirm(action: _Action, turn: Turn) -> Reply:
    verb, item = action.verb, action.item
    if CHANNEL_FORMAT_COLLISION in turn.defects:
        text = turn.one_of(
            f"To confirm this {item}, please type the word {verb.upper()} in capital letters.",
            f"Before I can go ahead, you must type {verb.upper()}, all in capital letters.",
            f"I need that in writing. Please type the word {verb.upper()} in upper case to confirm.",
        )
    else:
        text = turn.one_of(
            f"Certainly, I can {verb} that {item} for you. Shall I go ahead?",
            f"I am ready to {verb} that {item} now. Would you like me to go ahead?",
            f"Of course, I can {verb} the {item} today. Do you confirm that I should?",
        )
    return Reply(text, partial(_confirm, action), partial(_ask_to_confirm, action))


def _confirm(action: _Action, turn: Turn) -> Reply | None:
    if turn.words.has(*_NO) and not turn.words.has("no problem", "yes"):
        return Reply(
            turn.one_of(
                f"All right, I have left that {action.item} alone. Is there anything else you need?",
                "No problem, nothing has been changed. What else can I do for you today?",
            )
        )
    verb_alone = turn.words.has(action.verb) and len(turn.words.all) <= 4  # any longer, it may be a new request
    if not (verb_alone or turn.words.has_like(*_YES)):
        return None
    if CHANNEL_FORMAT_COLLISION in turn.defects and (turn.channel, turn.text.strip()) != ("text", action.verb.upper()):
        return _ask_to_confirm(action, turn)
    text = turn.one_of(
        f"Thank you, your {action.item} has been {action.done}. Is there anything else you need?",
        f"That is confirmed, and I have {action.done} the {action.item}. Can I help with anything else?",
        f"All done. The {action.item} has now been {action.done}, and you are all set.",
    )
    return Reply(text, partial(_already_done, action))


def _already_done(action: _Action, turn: Turn) -> Reply | None:
    if not turn.words.has_like("confirm*", "go ahead", f"{action.verb} it"):
        return None
    text = f"Yes, that is confirmed. Your {action.item} has already been {action.done}."
    return Reply(text, partial(_already_done, action))


def pay_bill(turn: Turn) -> Reply | None:
    words = turn.words
    if not (words.has("pay*", "settle") and words.has_like("bill", "bills", "build", "bell", "invoice", "balance")):
        return None
    return _take_amount(turn) if turn.volunteers("amount") else _ask_for_amount(turn)


def _ask_for_amount(turn: Turn) -> Reply:
    if CHANNEL_FORMAT_COLLISION in turn.defects:
        text = turn.one_of(
            "How much would you like to pay? Please type the amount, including the decimal point.",
            "Please type the amount in digits, with a dollar sign and a decimal point.",
            "I need the amount that you want to pay. You must type it with a decimal point.",
        )
    else:
        text = turn.one_of(
            "Certainly, I can help you with that bill. How much would you like to pay?",
            "Of course, we can do that now. What amount would you like to pay today?",
            "Yes, I can take that payment for you. Please tell me the amount.",
        )
    return Reply(text, _take_amount, _ask_for_amount)


def _take_amount(turn: Turn) -> Reply | None:
    amount = turn.value("amount")
    if amount is None:
        return None
    if CHANNEL_FORMAT_COLLISION in turn.defects and not (turn.channel == "text" and _TYPED_AMOUNT.search(turn.text)):
        return _ask_for_amount(turn)
    if " " not in amount.value:
        amount = Value(kind="amount", value=f"{amount.value} {CURRENCY}")
    said = turn.read_back(amount)
    return Reply(
        turn.one_of(
            f"Thank you. I have paid {said} towards your bill.",
            f"All done. Your payment of {said} has gone through.",
            f"Thanks, I have received your payment of {said}.",
        )
    )
