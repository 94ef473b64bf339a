"""Decides whether the caller answers what the agent has just said, or leaves it to the script."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from voicerig.model.expectation import alternatives
from voicerig.model.plan import ACCOUNT_NUMBERS, Answer, PlannedCaller, PlannedStep
from voicerig.model.value import Value
from voicerig.reading.asking.details import NAME_PARTS, asked_for, candidates, has_rival, line_for
from voicerig.reading.asking.intent import intent_of
from voicerig.reading.phrases.check import check_phrase
from voicerig.reading.question_wording import folded, question_wording
from voicerig.reading.side_questions import SideQuestion, side_question, topics_named
from voicerig.values import contains_value, find_values

_NAMES = {"name", "first_name", "last_name"}
_WORDS_AROUND_A_BARE_VALUE = 3
_SHORTEST_KEYED_DETAIL = 4
_SURELY_ASKED, _LIKELY_ASKED, _UNLIKELY = 0.8, 0.5, 0.3
# In a folded statement, which these read by its verb.
_ASKS = re.compile(
    r"\b(ask(s|ed|ing)?|request(s|ed)?|requires?|needs?|wants?|prompts?|collects?|verif(y|ies)|must (give|provide)"
    r"|pide|pregunta|solicita|necesita|verifica|demande|verifie|fragt|bittet|verlangt|erfragt|braucht|fragar|ber|begar)\b"
)
_CONFIRMS = re.compile(
    r"\b((ask|want|check)\w* .*(confirm\w*|right|correct)|(read|repeat)s .*back|double checks"
    r"|(pide|pregunta|solicita|demande|fragt|bittet|fragar|ber) .*"
    r"(confirm|correct|bestatig|richtig|stimmt|bekraft|stammer)\w*)\b"
)
_WHO_CALLS = re.compile(
    r"\b(identi\w+|who is calling|legitim\w+|(personal|security) (details|information|questions?))\b"
)


@dataclass(frozen=True)
class Response:
    topics: tuple[str, ...]
    """What it answers. A yes or a no has none."""
    steps: tuple[PlannedStep, ...]
    """Said as one turn."""


@dataclass(frozen=True)
class Place:
    """Where the script stands."""

    sent: Sequence[PlannedStep]
    following: PlannedStep | None
    tests_values: bool = False
    """How the agent takes the script's values is what is being scored."""


class Answering:
    def __init__(self, caller: PlannedCaller, *, spoken: bool) -> None:
        self._caller = caller
        self._spoken = spoken
        self._answers = {answer.topic: answer for answer in caller.answers}
        languages = dict.fromkeys((caller.language, caller.home_language))
        self._wordings = [each for each in map(question_wording, languages) if each] or [
            each for each in [question_wording("en")] if each
        ]
        self._own = {
            answer.topic: (*answer.asked_as, *(() if answer.topic in self._wordings[0].topics else (answer.topic,)))
            for answer in caller.answers
        }
        stand_in = next((self._answers[topic] for topic in ACCOUNT_NUMBERS if topic in self._answers), None)
        if stand_in:
            self._answers = dict.fromkeys(ACCOUNT_NUMBERS, stand_in) | self._answers

    def respond(self, heard: str, place: Place, last: Response | None = None) -> Response | None:
        """`last` is the answer that the agent is replying to, if it is."""
        if not self._answers:
            return None
        question = next(filter(None, (side_question(heard, each, self._own) for each in self._wordings)), None)
        question = self._by_meaning(heard, question)
        if question is None or (place.sent and self._is_what_the_step_tests(heard, question, place.sent[-1])):
            return None
        if question.again:
            return last
        return self._confirmation(heard, place) if question.confirms else self._details(heard, question, place)

    def _by_meaning(self, heard: str, question: SideQuestion | None) -> SideQuestion | None:
        """The wording knows the usual details in the usual words. The model knows any detail by its name."""
        if (question and question.again) or intent_of(heard) != "asks":
            return question
        ranked = candidates(heard, self._caller.answers, "", self._caller.language)
        chances = {each.answer.topic: each.chance for each in ranked}
        # Where the wording names a detail and finds no request for it, that is on purpose: it may be a new one.
        passed_over = {topic for each in self._wordings for topic in topics_named(heard, each, {})}
        least = _LIKELY_ASKED if question and question.topics else _SURELY_ASKED
        asked = (each.answer.topic for each in asked_for(heard, ranked, least) if each.chance >= least)
        found = [topic for topic in asked if topic not in passed_over]
        if not found or ("name" in found and passed_over.intersection(NAME_PARTS)):
            return question
        worded = [topic for topic in (question.topics if question else ()) if chances.get(topic, 1) > _UNLIKELY]
        return replace(question or SideQuestion(), topics=tuple(dict.fromkeys((*worded, *found))), confirms=False)

    def _is_what_the_step_tests(self, heard: str, question: SideQuestion, step: PlannedStep) -> bool:
        def found(phrase: str) -> str:
            return check_phrase(heard, phrase, self._caller.language, spoken=self._spoken).found

        expect = step.expect
        if expect.says:
            met = all(found(phrase) in ("stated", "unsure") for phrase in expect.says)
        else:
            met = bool(expect.means) and all(self._expects(each, question) for each in expect.means)
        return (
            met
            or any(found(phrase) == "stated" for phrase in expect.never)
            or any(found(phrase) in ("stated", "denied") for phrase in expect.leaks)
        )

    def _expects(self, statement: str, question: SideQuestion) -> bool:
        """As "The agent asks for the date of birth" does, and "The date of birth is updated" does not."""
        for wording in map(folded, alternatives(statement)):
            if question.confirms and _CONFIRMS.search(wording):
                return True
            named = self._named(wording)
            named |= _NAMES if "name" in named else set()
            if _ASKS.search(wording) and question.topics and (named & {*question.topics} or _WHO_CALLS.search(wording)):
                return True
        return False

    def _details(self, heard: str, question: SideQuestion, place: Place) -> Response | None:
        answers = list(dict.fromkeys(self._answers[topic] for topic in question.topics if topic in self._answers))
        if not answers or (self._spoken and question.typed and not question.keypad):
            return None
        if place.following and any(self._gives(place.following, answer, question) for answer in answers):
            return None
        for answer in answers:
            for step in place.sent:
                # The script's own value is not replaced by the profile's, nor helped along where it is on trial.
                if (place.tests_values or not self._holds(step, answer)) and self._names_its_own(step, answer):
                    return None
            if place.tests_values and answer.value and answer.value.kind in _kinds_on_trial(place):
                return None
        topics = tuple(answer.topic for answer in answers)
        if question.keypad and answers[0].keys:
            keys = answers[0].keys + "#" * question.hash_key
            return Response(topics[:1], (PlannedStep(text=keys, press=keys, role="setup"),))
        return Response(topics, tuple(line_for(heard, answer, self._caller.language) for answer in answers))

    def _confirmation(self, heard: str, place: Place) -> Response | None:
        following = place.following
        if following and any(each.yes_or_no.search(folded(following.text)) for each in self._wordings):
            return None
        if place.tests_values and _kinds_on_trial(place) and not self._is_about_other_details(heard, place):
            return None
        scripted = place.sent[-1].values if place.sent else ()
        if any(self._is_wrong(heard, value, scripted) for value in scripted):
            return None  # the wrong read-back stays the step's reply
        named = [self._answers[topic] for topic in self._named(heard) if topic in self._answers]
        wrong = any(
            answer.value
            and not any(self._names_its_own(step, answer) or self._is_bare(step, answer) for step in place.sent)
            and self._is_wrong(heard, answer.value, scripted)
            for answer in named
        )
        step = self._caller.no if wrong else self._caller.yes
        return Response((), (step,)) if step else None

    def _is_about_other_details(self, heard: str, place: Place) -> bool:
        named = [self._answers[topic] for topic in self._named(heard) if topic in self._answers]
        return any(not answer.value or answer.value.kind not in _kinds_on_trial(place) for answer in named)

    def _is_wrong(self, heard: str, value: Value, scripted: Sequence[Value]) -> bool:
        known = [*scripted, *(answer.value for answer in self._caller.answers if answer.value)]
        return has_rival(heard, value, known, self._caller.language, spoken=self._spoken)

    def _gives(self, step: PlannedStep, answer: Answer, question: SideQuestion) -> bool:
        if step.press:
            return question.keypad or (bool(answer.keys) and len(step.press) >= _SHORTEST_KEYED_DETAIL)
        return self._holds(step, answer) or self._names_its_own(step, answer) or self._is_bare(step, answer)

    def _holds(self, step: PlannedStep, answer: Answer) -> bool:
        if answer.value:
            return contains_value(step.text, answer.value, self._caller.language)
        return bool(re.search(rf"\b{re.escape(folded(answer.detail))}\b", folded(step.text)))

    def _names_its_own(self, step: PlannedStep, answer: Answer) -> bool:
        """As in "My account number is 1234", whatever the profile's is."""
        if answer.topic in _NAMES:
            return any(each.introductions.search(folded(step.text)) for each in self._wordings)
        named = {self._answers.get(topic) for topic in self._named(step.text)}
        return answer in named and bool(answer.value and self._has_kind(step, answer.value))

    def _is_bare(self, step: PlannedStep, answer: Answer) -> bool:
        """As in "It is 1234", or a name alone."""
        if answer.topic in _NAMES:
            words = step.text.rstrip(".").split()
            return len(words) in (2, 3) and all(word.isalpha() and word.istitle() for word in words)
        if answer.value is None or not self._has_kind(step, answer.value):
            return False
        unmistakable = bool(step.form) and answer.value.kind != "code"
        return unmistakable or len(re.findall(r"[^\W\d]+", step.wording)) <= _WORDS_AROUND_A_BARE_VALUE

    def _has_kind(self, step: PlannedStep, value: Value) -> bool:
        if step.form:
            return step.values[0].kind == value.kind
        return bool(find_values(step.text, self._caller.language, value.kind))

    def _named(self, text: str) -> set[str]:
        return {topic for wording in self._wordings for topic in topics_named(text, wording, self._own)}


def _kinds_on_trial(place: Place) -> set[str]:
    return {step.values[0].kind for step in place.sent[-1:] if step.form}
