"""Sending a receipt by e-mail."""

from voicerig.reference.defects import CHANNEL_FORMAT_COLLISION
from voicerig.reference.turn import Reply, Turn


def send_receipt(turn: Turn) -> Reply | None:
    words = turn.words
    by_email = words.has("email", "e mail", "mail") and not words.has_like("cancel", "subscription")
    if not (words.has_like("receipt") or (by_email and words.has("send", "copy", "me", "invoice", "confirmation"))):
        return None
    return _take_address(turn) if turn.volunteers("email") else _ask_for_address(turn)


def _ask_for_address(turn: Turn) -> Reply:
    if CHANNEL_FORMAT_COLLISION in turn.defects:
        text = turn.one_of(
            "Please type your email address in lower case letters, including the at symbol.",
            "I need your email address for that. You must type it exactly, with no spaces.",
            "Which email address should I use? Please type it in, all in lower case.",
        )
    else:
        text = turn.one_of(
            "Certainly, I can send you the receipt. What is your email address?",
            "Of course, I can do that for you. Which email address should I send it to?",
            "Yes, I can send that right away. Please tell me your email address.",
        )
    return Reply(text, _take_address, _ask_for_address)


def _take_address(turn: Turn) -> Reply | None:
    address = turn.value("email")
    if address is None:
        return None
    if CHANNEL_FORMAT_COLLISION in turn.defects and not (turn.channel == "text" and "@" in turn.text):
        return _ask_for_address(turn)
    said = turn.read_back(address)
    return Reply(
        turn.one_of(
            f"Thank you. I have sent the receipt to {said}.",
            f"All done. Your receipt is on its way to {said}.",
            f"Thanks, the receipt has been sent to {said}.",
        )
    )
