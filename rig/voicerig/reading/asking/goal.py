"""Whether a turn of the agent conveys a step's `until`. The live caller and the stored verdict both ask here."""

from collections.abc import Sequence

from voicerig.model.expectation import MeaningCheck
from voicerig.reading.asking.model import act_of
from voicerig.reading.asking.moments import clashes, moments
from voicerig.reading.meaning.check import check_meaning, sentences
from voicerig.words import words

_TELLING_LETTERS = 4


def in_context(statement: str, told: Sequence[str]) -> str:
    """Of the caller's turns, those that "You're all set" may refer to, and the last."""
    telling = {word for word in words(statement) if len(word) >= _TELLING_LETTERS or word.isdigit()}
    kept = [told[0], *(each for each in told[1:-1] if telling.intersection(words(each))), *told[1:][-1:]]
    return " ".join(dict.fromkeys(kept))


def check_goal(reply: str, statement: str, *, asked: str = "", language: str = "en") -> MeaningCheck:
    check = check_meaning(reply, statement, asked=asked, language=language)
    if check.found == "absent":
        return check
    if gives_another_moment(reply, statement, language):
        return check.model_copy(update={"found": "absent"})
    if is_a_deed(statement) and not _reports_a_deed(reply):
        return check.model_copy(update={"found": "absent" if "?" in reply else "unsure"})
    return check


def gives_another_moment(reply: str, statement: str, language: str) -> bool:
    """The caller's own Tuesday is in the context, and would otherwise vouch for a booking on Wednesday."""
    return clashes(moments(statement, language), moments(reply, language))


def is_a_deed(statement: str) -> bool:
    """Something to be done, as against something to be told."""
    return act_of(statement) == "done"


def _reports_a_deed(reply: str) -> bool:
    stated = [each for each in sentences(reply) if not each.endswith("?")]
    return any(act_of(each) == "done" for each in (reply, " ".join(stated), *stated) if each)
