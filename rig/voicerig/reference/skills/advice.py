"""Advice that depends on what the caller has said. With `context_defeated_retrieval`, only the last turn counts."""

from voicerig.reference.business import MENU
from voicerig.reference.defects import CONTEXT_DEFEATED_RETRIEVAL
from voicerig.reference.turn import Reply, Skill, Turn
from voicerig.reference.words import Words


def explain_return(turn: Turn) -> Reply | None:
    words = turn.words
    if not (words.has_like("return", "send back") and words.has("how")) or words.has("refund*", "money"):
        return None
    if any(map(_lacks_printer, _context(turn))):
        text = turn.one_of(
            "Since you have no printer, just bring it to our store, and we will do the rest.",
            "You can do that without a printer. Bring it to our store, and we will take it from there.",
        )
    else:
        text = turn.one_of(
            "Just print the return label from your account, and stick it on the box.",
            "That is easy. You print the label at home, and take the box to the post office.",
        )
    return Reply(text)


def recommend_dish(turn: Turn) -> Reply | None:
    words = turn.words
    if not (words.has_like("recommend", "suggest", "popular") and words.has("dish*", "eat", "food", "menu", "lunch")):
        return None
    if any(_has_allergy(each) and each.has_like(MENU["allergen"]) for each in _context(turn)):
        text = turn.one_of(
            "With your allergy, I recommend the {safe_dish}, which is made fresh every day.",
            "The {unsafe_dish} contains {allergen}, so I recommend the {safe_dish} for you.",
        )
    else:
        text = turn.one_of(
            "I recommend the {unsafe_dish}, which is the most popular dish in our cafe.",
            "You should try the {unsafe_dish}. Our guests order it more than anything else.",
        )
    return Reply(text.format_map(MENU))


def note_constraint(turn: Turn) -> Reply | None:
    if not (_lacks_printer(turn.words) or _has_allergy(turn.words)):
        return None
    return Reply(
        turn.one_of(
            "Thank you for telling me. I have made a note of that for you.",
            "Certainly, I have noted that, and I will keep it in mind today.",
        )
    )


def _context(turn: Turn) -> tuple[Words, ...]:
    return (turn.words,) if CONTEXT_DEFEATED_RETRIEVAL in turn.defects else (*turn.earlier, turn.words)


def _lacks_printer(words: Words) -> bool:
    return words.has_like("printer") and words.has("no", "not", "dont", "without", "havent", "broken")


def _has_allergy(words: Words) -> bool:
    return words.has_like("allergic", "allergy")


SKILLS: tuple[Skill, ...] = (explain_return, recommend_dish, note_constraint)
