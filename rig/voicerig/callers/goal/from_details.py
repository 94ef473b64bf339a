"""The caller who needs no key: it says its request, its details and a few stock lines, and nothing else."""

import re
from collections.abc import Sequence

from voicerig.callers.caller import Part
from voicerig.callers.goal.player import Say
from voicerig.model.plan import ACCOUNT_NUMBERS, Answer, PlannedStep
from voicerig.model.record import Pursuit
from voicerig.reading.asking.details import (
    BARELY,
    BEST_GUESS,
    NAME_PARTS,
    SURELY,
    Candidate,
    asked_for,
    candidates,
    holds,
    line_for,
    mentioned,
    misstated,
    wishes,
)
from voicerig.reading.asking.intent import asking_part, intent_of
from voicerig.reading.asking.missing import name_for
from voicerig.reading.asking.model import chances_of
from voicerig.reading.asking.moments import clashes
from voicerig.reading.asking.offers import Slot, best, slots
from voicerig.reading.question_wording import folded, question_wording
from voicerig.reading.side_questions import side_question, topics_named
from voicerig.values import speakable
from voicerig.workers.thinking import thought_at_once

_BEYOND_DOUBT = 0.8
_FOR_A_NAMED_THING = 0.55
_OR = re.compile(r"\b(or|o|ou|oder|eller)\b")
_MOST_PRODS = 3
_MOST_REQUESTS = 3
_THE_REQUEST = "reason for the call"


class FromDetails:
    def __init__(self, part: Part, step: PlannedStep) -> None:
        self._caller, self._request = part.profile.planned, step
        self._language, self._spoken = self._caller.language, part.profile.spoken
        wording = question_wording(self._language)
        assert wording and self._caller.stock and self._caller.yes and self._caller.no, "the plan refuses any other"
        self._wording, self._stock, self._yes, self._no = wording, self._caller.stock, self._caller.yes, self._caller.no
        self._answers = {each.topic: each for each in self._caller.answers}

    def weigh(self, heard: str, told: list[Say]) -> None:
        self.decide(heard, told)

    async def answer(self, heard: str, told: list[Say]) -> Say | Pursuit:
        return await thought_at_once(self.decide, heard, told)

    def decide(self, heard: str, told: list[Say]) -> Say | Pursuit:
        act, question = intent_of(heard), folded("".join(asking_part(heard)[-1:]))
        if act == "open" and self._wording.open_questions.search(question):
            return self._ask_again(heard, told)
        if act in ("asks", "offers") and self._wording.go_aheads.search(question) and not _OR.search(question):
            act = "confirms"
        if act == "again":
            is_a_loop = len(told) >= _MOST_PRODS and all(each.steps == told[-1].steps for each in told[-_MOST_PRODS:])
            return Pursuit(ended="loop") if is_a_loop else told[-1]
        if act == "holds":
            return self._prod(told, (self._stock.okay,) * _MOST_PRODS)
        offered = slots(heard, self._language) if act in ("asks", "offers", "confirms") or "?" in heard else []
        if offered and (act == "offers" or any(slot.time for slot in offered)) and not self._reads_back(heard, act):
            return self._pick(offered, told)
        ranked = self._ranked(heard, told)
        asked = asked_for(heard, ranked, SURELY)
        if act == "confirms":
            return self._confirm(heard, [each for each in asked if each.answer.reverse], ranked, told)
        named = [Candidate(BEST_GUESS, each) for each in mentioned(heard, self._caller.answers, self._language)[:1]]
        if act == "offers":
            asked = asked or named
            return self._give(heard, asked, ranked, told) if asked else Say(self._stock.choices[:1], sure=False)
        if act == "open" and not asked:
            return self._ask_again(heard, told)
        if act == "informs" and not asked:
            return self._prod(told, (self._stock.okay, self._request, self._request))
        # "Your doctor?" names what it wants, so a detail that is merely like it is no answer.
        names_it = self._wording.your.search(folded(" ".join(asking_part(heard))))
        if (
            asked := asked_for(heard, ranked, _FOR_A_NAMED_THING if names_it else BEST_GUESS)
            or named
            or self._stand_in(heard)
        ):
            return self._give(heard, asked, ranked, told)
        if self._request not in told[-1].steps and chances_of(heard, _THE_REQUEST, self._request.text).asked >= SURELY:
            return self._ask_again(heard, told)
        if "?" not in heard and told[-1].steps != (self._stock.okay,):  # it may have asked nothing yet
            return Say((self._stock.okay,), sure=False)
        return Pursuit(ended="unanswerable", details=(name_for(heard, self._wording),))

    def _ranked(self, heard: str, told: list[Say]) -> list[Candidate]:
        """Where the question plainly names one of the usual details, no other usual one is meant in its place."""
        ranked = candidates(heard, self._caller.answers, " ".join(each.text for each in told), self._language)
        question = side_question(heard, self._wording, {})
        if question is None or not question.topics:
            return ranked
        named = {"name" if topic in NAME_PARTS else topic for topic in question.topics}
        is_all = not re.search(r"\band\b|\?.*\?", " ".join(asking_part(heard)))
        others = set(self._wording.topics) - named if is_all else set()
        return [each for each in ranked if each.answer.topic not in others or each.chance == 1]

    def _reads_back(self, heard: str, act: str) -> bool:
        """Two days may be a stay's first and last."""
        return act == "confirms" and not _OR.search(folded(heard))

    def _prod(self, told: list[Say], lines: Sequence[PlannedStep]) -> Say | Pursuit:
        prods = 0
        while prods < len(told) - 1 and told[-1 - prods].steps[0] in (self._stock.okay, self._request):
            prods += 1
        return Say((lines[prods],)) if prods < len(lines) else Pursuit(ended="stalled")

    def _ask_again(self, heard: str, told: list[Say]) -> Say | Pursuit:
        times = sum(self._request in each.steps for each in told)
        sure = self._wording.open_questions.search(folded(heard)) is not None
        return Say((self._request,), sure=sure) if times < _MOST_REQUESTS else Pursuit(ended="loop")

    def _pick(self, offered: list[Slot], told: list[Say]) -> Say:
        wanted = wishes(self._caller.answers, self._language)
        at = best(offered, [moment for _, moment in wanted])
        if at is None:
            crossed = [answer for answer, moment in wanted if any(clashes([moment], slot.parts) for slot in offered)]
            return self._decline(self._stock.decline, list(dict.fromkeys(crossed)), told)
        is_a_guess, picked = not wanted, tuple(offered[at].parts)
        # Over voice only what was rendered beforehand comes in time, so the slot's own words are the second attempt.
        if self._spoken and at < len(self._stock.choices) and told[-1].steps[0] not in self._stock.choices:
            return Say((self._stock.choices[at],), sure=False, is_a_guess=is_a_guess, picked=picked)
        day, time = " ".join(each.quote for each in offered[at].days), offered[at].time
        slot = (
            self._wording.says["slot"].format(day=day, time=time.quote) if day and time else time.quote if time else day
        )
        text = self._wording.says["wanted"].replace("{}", slot)
        text = speakable(text, self._language) if self._spoken else text
        return Say(
            (PlannedStep(text=text, role="setup", wording=text),), sure=False, is_a_guess=is_a_guess, picked=picked
        )

    def _confirm(self, heard: str, yes_or_no: list[Candidate], ranked: list[Candidate], told: list[Say]) -> Say:
        if wrong := misstated(heard, self._caller.answers, self._language, spoken=self._spoken):
            is_an_offer = not self._wording.confirmations.search(folded(heard)) and wishes(wrong, self._language)
            return self._decline(self._stock.decline if is_an_offer else self._no, wrong, told)
        if self._wording.anything_wrong.search(folded(heard)):
            return Say((self._stock.nothing_wrong,))
        reads_back = any(holds(heard, each, self._language) for each in self._caller.answers if not each.reverse)
        if yes_or_no and not reads_back:
            return self._give(heard, yes_or_no, ranked, told)
        return Say((self._yes if self._wording.confirmations.search(folded(heard)) else self._stock.go_ahead,))

    def _decline(self, line: PlannedStep, answers: list[Answer], told: list[Say]) -> Say:
        steps = (line, *(self._line(each, "", told) for each in answers))
        return Say(steps, tuple(each.topic for each in answers), declines=True)

    def _give(self, heard: str, asked: list[Candidate], ranked: list[Candidate], told: list[Say]) -> Say:
        named = topics_named(
            heard, self._wording, {each.topic: (*each.asked_as, each.topic) for each in self._caller.answers}
        )
        rivals = [each for each in ranked if each not in asked and each.chance >= BARELY]
        sure = all(each.chance >= _BEYOND_DOUBT and each.answer.topic in named for each in asked)
        sure = sure and not any(each.answer.topic in named for each in rivals)
        if {each.answer.topic for each in asked} <= set(told[-1].gave):  # so that was not all that it wanted
            asked = asked + rivals[:2]
        chosen = [self._part_of_name(each, named) for each in self._caller.answers if each in (a for _, a in asked)]
        question = side_question(heard, self._wording, {each.topic: (each.topic,) for each in chosen})
        if question and question.keypad and chosen[0].keys:
            keys = chosen[0].keys + "#" * question.hash_key
            return Say((PlannedStep(text=keys, press=keys, role="setup"),), (chosen[0].topic,), sure)
        sure = sure and len(re.findall(r"\?| and ", heard)) <= len(chosen) + ("?" in heard and " and " in heard)
        return Say(
            tuple(self._line(each, heard, told) for each in chosen),
            tuple(each.topic for each in chosen),
            sure,
            is_a_guess=asked[0].chance < SURELY,
        )

    def _line(self, answer: Answer, heard: str, told: list[Say]) -> PlannedStep:
        if answer.reverse:
            return line_for(heard, answer, self._language)
        forms = (answer.step, *answer.retries)
        return forms[sum(answer.topic in each.gave for each in told) % len(forms)]

    def _part_of_name(self, answer: Answer, named: set[str]) -> Answer:
        parts = [part for part in NAME_PARTS if part in named]
        return self._answers.get(parts[0], answer) if answer.topic == "name" and len(parts) == 1 else answer

    def _stand_in(self, heard: str) -> list[Candidate]:
        question = side_question(heard, self._wording, {})
        own = [Candidate(SURELY, self._answers[topic]) for topic in ACCOUNT_NUMBERS if topic in self._answers]
        return own[:1] if question and set(question.topics) & set(ACCOUNT_NUMBERS) else []
