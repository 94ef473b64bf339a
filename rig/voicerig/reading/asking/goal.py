"""Whether a turn of the agent conveys a step's `until`. The live caller and the stored verdict both ask here."""

import re
from collections.abc import Sequence

from voicerig.model.expectation import MeaningCheck, alternatives
from voicerig.reading.asking.intent import QUESTIONS, intent_of, stating_part
from voicerig.reading.asking.model import act_of
from voicerig.reading.asking.moments import clashes, fits, moments, single_moments
from voicerig.reading.meaning.check import check_meaning, sentences
from voicerig.words import words

_TELLING_LETTERS = 4
_A_CHECK = re.compile(r"\b(please confirm|right|correct\w*|wrong|richtig|stimmt|stämmer)\b", re.IGNORECASE)
_NOT_YET = re.compile(
    r"wait(?:ing)?[- ]?list|standby|lista de espera|liste d.attente|warteliste|väntelista", re.IGNORECASE
)
_NOT_YET_CLAUSE = re.compile(rf"[^,.!:]*(?:{_NOT_YET.pattern}).*", re.IGNORECASE)


def in_context(statement: str, told: Sequence[str]) -> str:
    """Of the caller's turns, those that "You're all set" may refer to, and the last."""
    telling = {word for word in words(statement) if len(word) >= _TELLING_LETTERS or word.isdigit()}
    kept = [told[0], *(each for each in told[1:-1] if telling.intersection(words(each))), *told[1:][-1:]]
    return " ".join(dict.fromkeys(kept))


def check_goal(reply: str, statement: str, *, asked: str = "", language: str = "en") -> MeaningCheck:
    absent = MeaningCheck(statement=statement, found="absent")
    if _gives_another_moment(reply, statement, language):
        return absent
    if not is_a_deed(statement):
        return check_meaning(reply, statement, asked=asked, language=language)
    if _checks_details(reply):  # "That's your cleaning on Tuesday" is then a read-back
        return absent
    if _NOT_YET.search(reply) and not _NOT_YET.search(statement):  # "You're all set" would outweigh it
        return check_meaning(". ".join(_NOT_YET_CLAUSE.findall(reply)), statement, language=language)
    if intent_of(reply) in (*QUESTIONS, "again", "holds"):
        # Between questions, "I've noted that" is about the last answer. Only plain words show that the job is done.
        return check_meaning(deeds, statement, language=language) if (deeds := _deeds(reply)) else absent
    check = check_meaning(reply, statement, asked=asked, language=language)
    if check.found == "conveyed" and (act_of(reply) == "done" or _deeds(reply)):
        return check
    alone = check_meaning(reply, _without_agreed_moments(statement, reply, asked, language), language=language)
    if alone.found == "conveyed":
        return alone.model_copy(update={"statement": statement})
    return check.model_copy(update={"found": "unsure"}) if check.found == "conveyed" else check


def does_otherwise(reply: str, statement: str, language: str) -> bool:
    """It reports the job done, for another day or time. That takes back any earlier claim."""
    return all(
        _gives_another_moment(reply, each, language)
        and (intent_of(reply) == "done" or _gives_another_moment(_deeds(reply), each, language))
        and intent_of(reply) not in ("confirms", "offers")
        for each in alternatives(statement)
    )


def _checks_details(reply: str) -> bool:
    return intent_of(reply) == "confirms" and bool(_A_CHECK.search(" ".join(sentences(reply)[-1:])))


def is_a_deed(statement: str) -> bool:
    """Something to be done, as against something to be told."""
    return act_of(statement) == "done"


def _gives_another_moment(reply: str, statement: str, language: str) -> bool:
    """The caller's own Tuesday is in the context, and would otherwise vouch for a booking on Wednesday."""
    return clashes(single_moments(statement, language), single_moments(reply, language))


def _without_agreed_moments(statement: str, reply: str, asked: str, language: str) -> str:
    """A report that names no day is about the one that the caller asked for."""
    wanted, told = moments(statement, language), moments(asked, language)
    is_agreed = all(any(fits(each, other) for other in told) for each in wanted)
    if moments(reply, language) or act_of(reply) != "done" or not is_agreed:
        return statement
    for each in wanted:
        statement = re.sub(
            rf"( (for|on|at|in the|para|el|pour|le|für|am|um|på|till))* {re.escape(each.quote)}", "", statement
        )
    return statement


def _deeds(reply: str) -> str:
    return " ".join(each for each in stating_part(reply) if act_of(each) == "done")
