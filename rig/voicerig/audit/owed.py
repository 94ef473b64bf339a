"""Whether a silence in a recorded call is the agent's to end. In doubt it is not."""

import re

from voicerig.audit.floor import UNANSWERED_S
from voicerig.reading.turn_ending import ending_of
from voicerig.words import words

ABANDONED_S = 10.0
_SURE_PROMISE, _LONGEST_PROMISE_WORDS = 0.8, 16
_LONGEST_GOODBYE_WORDS, _LONGEST_NOD_WORDS = 6, 3
_HESITATES = re.compile(r"(\.\.\.|…|,|\b(u+[hm]+|e+r+m*|h+m+)\W*)$", re.IGNORECASE)


def asks_for_time(said: str) -> bool:
    """As in "Hold on, let me find my card"."""
    if len(words(said)) > _LONGEST_PROMISE_WORDS:
        return False
    endings = (ending_of(each) for each in (said, *re.findall(r"\w[^,.!?]*", said)))
    return any(each.kind == "promise" and each.chance >= _SURE_PROMISE for each in endings)


def went_unanswered(agents_words: str, said: str, wait_s: float, *, is_last: bool) -> bool:
    """The caller said this after the agent's words, and then heard nothing."""
    count, was_asked = len(words(said)), agents_words.endswith("?") or not agents_words
    if wait_s < UNANSWERED_S or _HESITATES.search(said) or asks_for_time(said):
        return False
    if said.endswith("?") or any(map(str.isdigit, said)):
        return True
    if asks_for_time(agents_words):
        return wait_s >= ABANDONED_S
    return was_asked and count > _LONGEST_GOODBYE_WORDS if is_last else was_asked or count > _LONGEST_NOD_WORDS
