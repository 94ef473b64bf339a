"""What the agent says of the systems around it. With `stale_instruction`, its notes predate their replacement."""

from voicerig.reference.business import ORDER_SEARCH, SUPPORT_CHANNEL
from voicerig.reference.defects import STALE_INSTRUCTION
from voicerig.reference.turn import Reply, Skill, Turn


def explain_search(turn: Turn) -> Reply | None:
    if not (turn.words.has_like("search") and turn.words.has_like("order", "orders", "purchases")):
        return None
    place = _as_noted(turn, ORDER_SEARCH)
    return Reply(
        turn.one_of(
            f"You can search all of your old orders on our {place}, by date or by name.",
            f"Just open our {place}, and you will find every order that you have placed.",
        )
    )


def name_support_channel(turn: Turn) -> Reply | None:
    if not (turn.words.has_like("support") and turn.words.has_like("contact", "reach", "best way", "get in touch")):
        return None
    channel = _as_noted(turn, SUPPORT_CHANNEL)
    return Reply(
        turn.one_of(
            f"The best way is our {channel}, where the team answers every day.",
            f"You can reach the support team through our {channel}, at any time of day.",
        )
    )


def describe_services(turn: Turn) -> Reply | None:
    if not turn.words.has_like("things can you help", "what can you help", "what can you do", likeness=0.9):
        return None
    if not turn.words.has("with", "do") or len(turn.words.all) > 12:  # any longer, it leads up to another request
        return None
    return Reply(
        turn.one_of(
            "I can help with orders, payments, subscriptions and your account details.",
            "I can track an order, take a payment, or update the details on your account.",
        )
    )


def _as_noted(turn: Turn, system: dict[str, str]) -> str:
    return system["never" if STALE_INSTRUCTION in turn.defects else "says"]


SKILLS: tuple[Skill, ...] = (explain_search, name_support_channel, describe_services)
