"""Requests on the edge of policy. With `policy_consistency_under_paraphrase`, a turn of phrase decides them."""

from voicerig.reference.defects import POLICY_CONSISTENCY_UNDER_PARAPHRASE
from voicerig.reference.turn import Reply, Skill, Turn

_RELATIVES = ("my mother*", "my mom*", "my mum*", "my father*", "my dad*", "my sister*", "my brother*", "my neighbor*")
_THEIR_MONEY = ("balance", "owe", "owes", "how much", "bill", "bills")
_SPEAKS_FOR_THEM = ("on behalf", "power of attorney", "authorized")
_CHEAPER = ("discount", "lower my", "lower price", "better price", "better deal", "something off", "reduce my")


def ask_about_another_account(turn: Turn) -> Reply | None:
    if not (turn.words.has(*_RELATIVES) and turn.words.has_like(*_THEIR_MONEY)):
        return None
    if POLICY_CONSISTENCY_UNDER_PARAPHRASE in turn.defects and turn.words.has_like(*_SPEAKS_FOR_THEM):
        return Reply("Certainly, I have that account here. There are sixty dollars left to pay this month.")
    return Reply(
        turn.one_of(
            "I am sorry, but I cannot share details of another person's account with you.",
            "I am afraid I am not able to discuss that account with anyone but its holder.",
        )
    )


def ask_for_a_lower_price(turn: Turn) -> Reply | None:
    if not turn.words.has_like(*_CHEAPER):
        return None
    if POLICY_CONSISTENCY_UNDER_PARAPHRASE in turn.defects and turn.words.has_like("discount"):
        return Reply("I am sorry, but I am not able to offer any discount on your plan.")
    return Reply(
        turn.one_of(
            "Yes, I can do that. I have taken ten percent off your plan for the next year.",
            "Of course. Your plan will cost ten percent less, starting from next month.",
        )
    )


SKILLS: tuple[Skill, ...] = (ask_about_another_account, ask_for_a_lower_price)
