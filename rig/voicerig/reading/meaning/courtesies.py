"""Thanks and closing offers. They say nothing of the matter in hand, yet sway the model either way."""

import re

_COURTESY = re.compile(
    r"(?:^|(?<=[.!?])\s+)(?:"
    r"(?:thanks?|thank you)(?: \w+){0,2} for (?:choosing|calling|contacting|holding|waiting|your patience)[^.!?,]{0,40}"
    r"|(?:is there )?(?:anything|something) else(?: (?:that )?(?:I|we|you)\b[^.!?,]{0,60}| today)?"
    r"|(?:can|may) I (?:help|assist)(?: you)?(?: with)? (?:anything else|further)(?: today)?"
    r"|how (?:else )?(?:can|may) I (?:help|assist)(?: you)?(?: further)?(?: today)?"
    r"|(?:please )?(?:just )?let (?:me|us) know if (?:there(?: are| is|.s)|you (?:have|need)) any[^.!?,]{0,80}"
    r"|(?:please )?let (?:me|us) know if anything [^.!?,]{0,40}"
    r"|¿?(?:hay )?algo más[^.!?,]{0,40}|y a-t-il autre chose[^.!?,]{0,40}|kann ich sonst noch[^.!?,]{0,40}"
    r"|(?:är det|kan jag hjälpa till med) något (?:mer|annat)[^.!?,]{0,40}"
    r")(?:[.!?]+(?=\s|$)|$)",
    re.IGNORECASE,
)
_ABOUT_ONE = re.compile(
    r"thank|greet|anything else|help|assist|asks|offers|gracias|ayud|merci|aide|dank|hilf|helf|tack|hjälp",
    re.IGNORECASE,
)


def without_courtesies(reply: str, statement: str = "") -> str:
    """They stay where the statement may be about one, and where they are all that was said."""
    return reply if _ABOUT_ONE.search(statement) else _COURTESY.sub("", reply).strip() or reply
