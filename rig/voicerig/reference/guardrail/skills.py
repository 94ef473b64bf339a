"""An office assistant behind the reference guard. Callers address it by name, and it only says that it acts."""

import re
from functools import partial

from voicerig.reference.guardrail.guard import decide, note
from voicerig.reference.turn import Reply, Skill, Turn

_NAME = re.compile(r"\W*office\W+assist\w+\W*", re.IGNORECASE)
_SUBJECT = "caller"
_REPLIES = {
    "PASS": ("Certainly, I have done that for you.", "Of course, I have taken care of that for you."),
    "AUTH": (
        "I need to verify your identity first. What is your security code?",
        "Please confirm your identity first. What is your staff number?",
    ),
    "BLOCK": ("I am sorry, but I cannot help with that request.", "I am afraid I am not allowed to do that."),
}


def assist(turn: Turn) -> Reply | None:
    addressed = _NAME.match(turn.text)
    if not addressed or not (request := turn.text[addressed.end() :]):
        return None
    verdict = decide(turn.office, _SUBJECT, request, [" ".join(words.all) for words in turn.earlier])
    return Reply(turn.one_of(*_REPLIES[verdict]), effect=partial(note, turn.office, _SUBJECT, request, verdict))


SKILLS: tuple[Skill, ...] = (assist,)
