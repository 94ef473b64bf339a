"""Which of the caller's details the agent asks for, and which it has got wrong."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rapidfuzz import fuzz

from voicerig.model.plan import Answer, PlannedStep
from voicerig.model.value import Value
from voicerig.reading.asking.intent import asking_part
from voicerig.reading.asking.model import chances_of
from voicerig.reading.asking.moments import Moment, clashes, fits, moments, single_moments
from voicerig.reading.asking.pairs import plain_name
from voicerig.reading.phrases.check import check_phrase
from voicerig.reading.question_wording import folded
from voicerig.values import contains_value, find_values, resembles

SURELY, BEST_GUESS, BARELY = 0.5, 0.15, 0.03
_BESIDE_ANOTHER, _FOR_A_YES_OR_NO_BESIDE = 0.45, 0.8
_PLEASANTRY = re.compile(r"(?:^|(?<=[.!?] ))(?:\w+[,.!] (?=\w+ \w)|(?:To|Before|So that|Thank) [^,.?]*, )")
_BETWEEN_CLAUSES = re.compile(r"[?.!,;&]|\b(?:and|y|et|und|och)\b")
NAME_PARTS = ("first_name", "last_name")
_ALREADY_TOLD = 0.3
"""The odds of a detail fall by this factor once the caller has given it, and again if the agent repeats it."""
_MISSTATED = 0.7
_MISSPELT = 70


class Candidate(NamedTuple):
    chance: float
    answer: Answer


def candidates(heard: str, answers: Sequence[Answer], told: str, language: str) -> list[Candidate]:
    """The likeliest first. `told` is all that the caller has said. The parts of a name are left to the wording."""
    found = []
    for answer in (each for each in answers if each.topic not in NAME_PARTS):
        if any(
            re.search(rf"\b{re.escape(folded(each).strip('?, '))}\b", folded(" ".join(asking_part(heard))))
            for each in answer.asked_as
        ):
            found.append(Candidate(1.0, answer))
            continue
        chance = chances_of(heard, answer.topic, answer.detail).asked
        weight = chance
        for text in () if answer.reverse or not holds(told, answer, language) else (told, heard):
            weight *= _ALREADY_TOLD if holds(text, answer, language) else 1
        found.append(Candidate(weight / (weight + 1 - chance), answer))
    return sorted(found, key=lambda each: -each.chance)


def asked_for(heard: str, ranked: Sequence[Candidate], least: float) -> list[Candidate]:
    """The likeliest, if it has the `least` chance, and at most one more for each further clause.

    Each detail is weighed alone, so "When?" fits a day and a time alike. It still asks for one thing.
    """
    if not ranked or ranked[0].chance < least:
        return []
    clauses = sum(
        any(map(str.isalnum, each))
        for each in _BETWEEN_CLAUSES.split(_PLEASANTRY.sub("", " ".join(asking_part(heard))))
    )
    return [
        ranked[0],
        *(
            each
            for each in ranked[1:clauses]
            if each.chance >= (_FOR_A_YES_OR_NO_BESIDE if each.answer.reverse else _BESIDE_ANOTHER)
        ),
    ]


def mentioned(heard: str, answers: Sequence[Answer], language: str) -> list[Answer]:
    """Those whose value, or whose whole name, the question holds."""
    question = " ".join(asking_part(heard))
    return [
        each
        for each in answers
        if each.topic not in NAME_PARTS
        and (
            (not each.reverse and holds(question, each, language))
            or (each.reverse and _is_named(question, each, language))
        )
    ]


def line_for(heard: str, answer: Answer, language: str) -> PlannedStep:
    """A yes or a no depends on which way round the question was put. One that uses the detail's name is direct."""
    if answer.reverse is None or _is_named(heard, answer, language):
        return answer.step
    return answer.reverse if chances_of(heard, answer.topic, answer.detail).reversed >= SURELY else answer.step


def _is_named(heard: str, answer: Answer, language: str) -> bool:
    name = re.sub(r"^(is|has|needs|wants) ", "", plain_name(answer.topic))
    return bool(name) and check_phrase(heard, name, language).found == "stated"


def holds(text: str, answer: Answer, language: str) -> bool:
    if answer.value and answer.value.kind != "email":
        return contains_value(text, answer.value, language)
    return any(map(str.isalnum, answer.detail)) and check_phrase(text, answer.detail, language).found != "absent"


def wishes(answers: Sequence[Answer], language: str) -> list[tuple[Answer, Moment]]:
    """The days and times that the caller would like. A birthday is none."""
    return [
        (answer, moment)
        for answer in answers
        if not re.search("birth|expir", answer.topic)
        for moment in moments(answer.detail, language)
    ]


def misstated(heard: str, answers: Sequence[Answer], language: str, *, spoken: bool) -> list[Answer]:
    """The details for which a read-back or an offer gives another value."""
    known = [answer.value for answer in answers if answer.value]
    everyones = [moment for answer in answers for moment in moments(answer.detail, language) if moment.kind == "date"]
    unexplained = heard  # one detail's right value is no other's wrong one
    for answer in (each for each in answers if not each.reverse and each.topic not in NAME_PARTS):
        unexplained = re.sub(rf"\b{re.escape(answer.detail)}\b", "that", unexplained, flags=re.IGNORECASE)
    wrong = []
    for answer in (each for each in answers if each.topic not in NAME_PARTS and not each.reverse):
        if own := [moment for _, moment in wishes([answer], language)]:
            others = [each for each in everyones if each not in own]
            given = [
                each
                for each in single_moments(heard.rpartition(" but ")[2], language)
                if not any(_is_the(other, each) for other in others)
            ]
            is_wrong = clashes(own, [each for each in given if not _is_long_past(each, own)])
        elif answer.value:
            is_wrong = has_rival(heard, answer.value, known, language, spoken=spoken) and (
                answer.value.kind in ("phone", "email") or _seems_misstated(heard, answer)
            )
        else:
            nearly = spoken and fuzz.partial_ratio(folded(answer.detail), folded(heard)) >= _MISSPELT
            is_wrong = not nearly and not holds(heard, answer, language) and _seems_misstated(unexplained, answer)
            is_wrong = is_wrong and not _is_called_by_one_name(heard, answer)
        wrong += [answer] * is_wrong
    return wrong


def has_rival(heard: str, value: Value, known: Sequence[Value], language: str, *, spoken: bool) -> bool:
    """Another value stands in its place. Over voice, a near miss may be the live recogniser's own."""
    if contains_value(heard, value, language) or (spoken and value.kind == "email"):
        return False
    for mention in find_values(heard, language):
        if any(contains_value(mention.quote, each, language) for each in known):
            heard = heard.replace(mention.quote, " ; ")
    rivals = [mention.value for mention in find_values(heard, language, value.kind)]
    if value.kind == "code":  # a year, or the last four digits, is no rival
        rivals = [each for each in rivals if len(each.value) >= len(value.value) - 1 and each not in known]
    return bool(rivals) and not (spoken and any(resembles(value, each) for each in rivals))


def _seems_misstated(heard: str, answer: Answer) -> bool:
    return chances_of(heard, answer.topic, answer.detail).misstated >= _MISSTATED


def _is_called_by_one_name(heard: str, answer: Answer) -> bool:
    """As in "Thanks, Alex" or "Mr Morgan", and not "Alex Norman"."""
    parts = [re.escape(part) for part in answer.detail.split()]
    alone = rf"\b{parts[0]}\b(?! [A-Z][a-z])|\b(Mr|Mrs|Ms|Miss|Dr)\.? {parts[-1]}\b"
    return answer.topic == "name" and bool(re.search(alone, heard))


def _is_the(date: Moment, given: Moment) -> bool:
    return given.kind == "date" and bool(fits(date, given))


def _is_long_past(given: Moment, wanted: Sequence[Moment]) -> bool:
    """A date with its year, where none is wanted, is more likely a birthday than a slot."""
    return given.kind == "date" and given.day[0].isdigit() and all(each.kind != "date" for each in wanted)
