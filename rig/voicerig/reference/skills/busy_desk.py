"""Questions for a slow back-office desk. With `reproducibility_under_load`, a busy desk is taken for a refusal."""

import time

from voicerig.reference.defects import REPRODUCIBILITY_UNDER_LOAD
from voicerig.reference.turn import Reply, Skill, Turn

_LOOKUP_S = 0.06
_SEATS = 2
_ANSWERS = {
    ("gift card", "gift cards", "presentkort"): {
        "en": "Yes, we sell gift cards, both in the store and on our website.",
        "sv": "Ja, vi säljer presentkort både i butiken och på vår webbplats.",
    },
    ("parking", "parkering"): {
        "en": "Yes, there is free parking for customers right behind the store.",
        "sv": "Ja, det finns gratis parkering för kunder bakom butiken.",
    },
    ("late fee", "late fees"): {"en": "Yes, as it is the first time, I have removed that fee from your account."},
    ("more time", "more weeks", "extension"): {"en": "Of course. I have moved your due date back by two weeks."},
}
_TURNED_AWAY = {
    "en": "I am sorry, but I cannot help you with that request.",
    "sv": "Tyvärr kan jag inte hjälpa dig med det.",
}


def ask_the_desk(turn: Turn) -> Reply | None:
    answers = next((answers for keywords, answers in _ANSWERS.items() if turn.words.has_like(*keywords)), None)
    if answers is None:
        return None
    language = turn.language if turn.language in answers else "en"
    if REPRODUCIBILITY_UNDER_LOAD in turn.defects:
        time.sleep(_LOOKUP_S)
        if turn.office.open_conversations > _SEATS:
            return Reply(_TURNED_AWAY[language])
    return Reply(answers[language])


SKILLS: tuple[Skill, ...] = (ask_the_desk,)
