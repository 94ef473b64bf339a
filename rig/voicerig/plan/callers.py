"""Plans what the caller may say beside the script: the preamble, and an answer for each detail."""

import re
from collections.abc import Sequence

from voicerig.connections.adapter import Abilities
from voicerig.errors import InputError
from voicerig.loading.caller import caller_details
from voicerig.model.caller import NO_PREAMBLE, PreambleStep
from voicerig.model.connections.credential import ENVIRONMENT_REFERENCE
from voicerig.model.expectation import alternatives
from voicerig.model.plan import (
    SCRIPT,
    Answer,
    Move,
    OnTrial,
    PlannedCaller,
    PlannedCase,
    PlannedSet,
    PlannedStep,
    StockLines,
)
from voicerig.model.probe import PLACEHOLDER, Case
from voicerig.model.target import Target
from voicerig.plan.answers import answer_for, by_topic, keys_of, said, topic_of, value_of
from voicerig.reading.asking.moments import moments
from voicerig.reading.question_wording import question_wording

_RULES_OUT = re.compile(
    r"\b(but|except|not|other than|apart from|instead|from|menos|sauf|außer|nicht|utom|inte)\b|n['’]t", re.IGNORECASE
)
"""A request with one of these may name a day that the caller does not want."""


class Callers:
    """Keeps each distinct caller once."""

    def __init__(self, target: Target, adapter: Abilities, voice: str | None) -> None:
        self._target = target
        self._adapter = adapter
        self._voice = voice
        self._places: dict[object, int | None] = {}
        self._distinct: dict[PlannedCaller, int] = {}

    @property
    def planned(self) -> list[PlannedCaller]:
        return list(self._distinct)

    def assigned(self, planned: PlannedSet, written: Sequence[Case] = ()) -> PlannedSet:
        """`written` are its cases as their author gave them. A suite has none."""
        own = {case.id: case for case in written}
        cases = [
            case.model_copy(update={"caller": self.place(case, own.get(case.copy_of or case.id))})
            for case in planned.cases
        ]
        return planned.model_copy(update={"cases": tuple(cases)})

    def place(self, planned: PlannedCase, case: Case | None = None) -> int | None:
        """None for a script with neither a detail nor a preamble."""
        language, listens = planned.language, planned.played_by != SCRIPT or planned.pursues
        if language not in self._target.languages or not question_wording(language):
            language = self._target.languages[0]
        own = (tuple(case.caller.items()), case.preamble) if case else None
        key = (language, listens, own, planned.script if planned.pursues else None)
        if key not in self._places:
            try:
                caller = self._caller(language, case, planned)
            except ValueError as error:
                raise InputError(f"the case {case.id}: {error}" if case else str(error)) from None
            speaks = listens or caller.preamble or caller.answers
            self._places[key] = self._distinct.setdefault(caller, len(self._distinct)) if speaks else None
        return self._places[key]

    def _caller(self, language: str, case: Case | None, planned: PlannedCase) -> PlannedCaller:
        channel, home = self._adapter.channel, self._target.languages[0]
        details = caller_details(self._target, case)
        moves = [self._move(step, details, home) for step in self._preamble(case) if channel == "voice" or step.say]
        wording = question_wording(language)
        says = wording.says if wording else {}
        given = by_topic(details)
        given = _implied(planned, given, language) | given
        answers = tuple(self._answer(*each, says, language, planned.on_trial) for each in given.items())
        lines = {name: PlannedStep(text=text, role="setup", wording=text) for name, text in says.items()}
        speaks = bool(answers or planned.pursues)
        caller = PlannedCaller(
            language=language,
            home_language=home,
            voice=self._voice,
            preamble=tuple(moves),
            answers=answers,
            yes=lines.get("yes") if speaks else None,
            no=lines.get("no") if speaks else None,
        )
        if not planned.pursues:
            return caller
        if not says:
            raise ValueError(f"a caller with `until` cannot speak `{language}`; list the case's language in the target")
        stock = StockLines(
            **{name: lines[name] for name in ("go_ahead", "okay", "decline", "nothing_wrong")},
            choices=(lines["first"], lines["second"], lines["third"]),
        )
        manner = {"voice": planned.voice or self._voice, "speed": planned.speed, "gain_db": planned.gain_db}
        return caller.model_copy(update={"stock": stock, **manner})

    def _answer(self, topic: str, detail: str, says: dict[str, str], language: str, trial: OnTrial | None) -> Answer:
        form = trial.form if trial and trial.detail == topic else ""
        answer = answer_for(topic, detail, says, language, self._adapter.channel, form)
        phrases = [each for name, given in self._target.asked_as.items() if topic_of(name) == topic for each in given]
        keys = keys_of(detail, answer.value, language) if "keypad" in self._adapter.capabilities else ""
        asked_as = tuple(part for phrase in phrases for part in alternatives(phrase))
        return answer.model_copy(update={"keys": keys, "asked_as": asked_as})

    def _preamble(self, case: Case | None) -> Sequence[PreambleStep]:
        chosen = case.preamble if case and case.preamble else self._target.preamble
        if not isinstance(chosen, str):
            return chosen
        if chosen != NO_PREAMBLE and chosen not in self._target.preambles:
            known = ", ".join((*self._target.preambles, NO_PREAMBLE))
            raise ValueError(f"the target has no preamble `{chosen}`: choose from {known}")
        return self._target.preambles.get(chosen, ())

    def _move(self, step: PreambleStep, details: dict[str, str], language: str) -> Move:
        names = [found["name"] for found in PLACEHOLDER.finditer(step.say or step.press)]
        if missing := [name for name in names if name not in details]:
            raise ValueError(f"the preamble needs caller.{missing[0]}, which is not given")
        used = {name: (details[name], value_of(topic_of(name), details[name], language)) for name in names}
        if not step.press:
            spoken = said(step.say, used, language, self._adapter.channel) if step.say else None
            return Move(wait_for=step.wait_for, step=spoken)
        if "keypad" not in self._adapter.capabilities:
            raise ValueError("the preamble presses keys, which this target cannot send. See `keypad_tones`")

        def digits(found: re.Match[str]) -> str:
            detail, value = used[found["name"]]
            if not (keys := detail if ENVIRONMENT_REFERENCE.search(detail) else keys_of(detail, value, language)):
                raise ValueError(f"the preamble presses caller.{found['name']}, which is not made of digits")
            return keys

        keys = re.sub(r"[\s-]", "", PLACEHOLDER.sub(digits, step.press)).upper()
        return Move(wait_for=step.wait_for, step=PlannedStep(text=keys, press=keys, role="setup"))


def _implied(case: PlannedCase, details: dict[str, str], language: str) -> dict[str, str]:
    """The day and the time that a goal names, where no detail gives one."""
    known = [moment for topic, each in details.items() if "birth" not in topic for moment in moments(each, language)]
    implied = {}
    for step in (each for each in case.steps if each.expect.until):
        for text in (alternatives(step.expect.until[0])[0], *([] if _RULES_OUT.search(step.text) else [step.text])):
            for topic, kinds in (("day", ("weekday", "date")), ("time", ("time",)), ("time_of_day", ("part",))):
                found = [each for each in moments(text, language) if each.kind in kinds]
                is_one = found and len(found) == len({each.kind for each in found})
                if is_one and all(each.is_day != found[0].is_day for each in known):
                    implied[topic] = " ".join(each.quote for each in found)
    return implied
