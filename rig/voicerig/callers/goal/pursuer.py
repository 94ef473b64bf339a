"""When the caller stops, and whose doing that is. A doubt about its own part never counts against the agent."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import get_args

from voicerig.callers.caller import Part
from voicerig.callers.goal.from_details import FromDetails
from voicerig.callers.goal.language_model import LanguageModel
from voicerig.callers.goal.player import Player, Say
from voicerig.model.expectation import alternatives
from voicerig.model.plan import PlannedStep
from voicerig.model.record import AgentsEnding, Pursuit, ToolCall
from voicerig.reading.asking.details import holds, misstated
from voicerig.reading.asking.goal import check_goal, does_otherwise, in_context, is_a_deed
from voicerig.reading.asking.intent import QUESTIONS, intent_of, stating_part
from voicerig.reading.asking.model import act_of
from voicerig.reading.asking.moments import clashes, single_moments
from voicerig.reading.question_wording import folded
from voicerig.workers.thinking import thought_at_once

_TIMES_GIVEN = 3
"""An agent may have a detail repeated, and then corrected, before it goes round in circles."""
_SAME_WORDS = 4
_ENDINGS: dict[str, AgentsEnding] = {"done": "finished", "refuses": "refused", "ends": "left"}
_GOES_ON = (*QUESTIONS, "again", "holds")


class Pursuer:
    def __init__(self, part: Part, step: PlannedStep) -> None:
        self._caller, self._step, self._language = part.profile.planned, step, part.case.language
        self._player: Player = LanguageModel(part, step) if part.profile.model else FromDetails(part, step)
        self._spoken = part.profile.spoken
        self._transfer_tools = part.profile.transfer_tools
        self._told = [Say((step,))] if step.text else []
        self._heard: Counter[str] = Counter()
        self._conveyed: set[str] = set()

    async def is_cue(self, heard: str) -> bool:
        """Whether these words call for the caller's turn. What `answer` needs is worked out meanwhile."""
        return await thought_at_once(self._weigh, heard)

    async def opening(self, greeting: str) -> Say | Pursuit:
        """For a step that leaves the request to the caller's model."""
        move = await self._player.answer(greeting, [])
        self._told += [move] if isinstance(move, Say) else []
        return move

    async def answer(self, heard: str, tools: Sequence[ToolCall] = ()) -> Say | Pursuit:
        if any(tool.name.casefold() in self._transfer_tools for tool in tools):
            return self._stop(Pursuit(ended="left"))
        if not heard:
            return self._stop(Pursuit(ended="silent"))
        self._conveyed, ending = await thought_at_once(self._ending, heard)
        if ending:
            return self._stop(ending)
        move = await self._player.answer(heard, self._told)
        if isinstance(move, Pursuit):
            is_refusal = move.ended == "unanswerable" and await thought_at_once(_also_refuses, heard)
            return self._stop(Pursuit(ended="refused") if is_refusal else move)
        self._heard[folded(heard)] += 1
        if again := tuple(each for each in move.gave if self._times_given(each) >= self._most_times(each)):
            return self._stop(Pursuit(ended="loop", details=again), move)
        if self._heard[folded(heard)] >= _SAME_WORDS and not move.gave:
            return self._stop(Pursuit(ended="loop"), move)
        if len(self._told) >= self._step.max_turns:
            return self._stop(Pursuit(ended="cap"), move)
        self._told.append(move)
        return move

    def _weigh(self, heard: str) -> bool:
        _, ending = self._ending(heard)
        if not ending:
            self._player.weigh(heard, self._told)
        return bool(ending) or intent_of(heard) not in ("holds", "informs")

    def _ending(self, heard: str) -> tuple[set[str], Pursuit | None]:
        """With the statements that hold so far."""
        until, intent = self._step.expect.until, intent_of(heard)
        if any(does_otherwise(heard, statement, self._language) for statement in until):
            return set(), Pursuit(ended="finished")
        conveyed = self._conveyed | self._conveyed_by(heard)
        if conveyed >= set(until) and not (intent in _GOES_ON and self._wants_a_deed()):
            is_taken_back = intent == "refuses" and not self._conveyed_by(heard)
            return conveyed, Pursuit(ended="refused") if is_taken_back else self._reached(heard)
        return conveyed, Pursuit(ended=_ENDINGS[intent]) if intent in _ENDINGS else None

    def _reached(self, heard: str) -> Pursuit:
        """With each correction, and any choice of a slot, that these last words go back on."""
        corrected = {detail for each in self._told if each.declines for detail in each.gave}
        wrong = misstated(heard, self._caller.answers, self._language, spoken=self._spoken) if corrected else []
        ignored = [each.topic for each in wrong if each.topic in corrected]
        picked = next((each.picked for each in reversed(self._told) if each.picked or each.declines), ())
        return Pursuit(
            ended="reached", details=(*ignored, *["slot"] * clashes(picked, single_moments(heard, self._language)))
        )

    def _conveyed_by(self, heard: str) -> set[str]:
        told = [each.text for each in self._told]
        return {
            statement
            for statement in self._step.expect.until
            for each in alternatives(statement)
            if check_goal(heard, each, asked=in_context(each, told), language=self._language).found == "conveyed"
        }

    def _wants_a_deed(self) -> bool:
        """An agent may say "I have you down for Tuesday" before it has all that it needs."""
        return any(is_a_deed(each) for statement in self._step.expect.until for each in alternatives(statement))

    def _times_given(self, detail: str) -> int:
        return sum(detail in each.gave for each in self._told)

    def _most_times(self, detail: str) -> int:
        forms = next((1 + len(each.retries) for each in self._caller.answers if each.topic == detail), 1)
        return max(forms, _TIMES_GIVEN)

    def _stop(self, pursuit: Pursuit, unsaid: Say | None = None) -> Pursuit:
        if pursuit.ended not in get_args(AgentsEnding):
            return pursuit
        last = self._told[-1]
        if pursuit.ended in ("loop", "cap") and not self._was_understood(
            [*self._told, *filter(None, [unsaid])], pursuit
        ):
            return pursuit.model_copy(update={"ended": "misunderstood"})
        if last.is_a_guess:
            return pursuit.model_copy(update={"ended": "misunderstood"})
        if pursuit.ended != "finished" and last.declines and not self._is_part_of_the_goal(last.gave):
            return Pursuit(ended="declined", details=last.gave)
        return pursuit

    def _was_understood(self, told: list[Say], pursuit: Pursuit) -> bool:
        """Each turn that bears on the ending was surely right, or the agent took it and went on to something else."""
        return all(
            said.sure or (said.steps != following.steps and set(said.gave).isdisjoint(following.gave))
            for said, following in pairwise(told)
            if set(said.gave) & set(pursuit.details) or not pursuit.details
        )

    def _is_part_of_the_goal(self, details: tuple[str, ...]) -> bool:
        goal = " ".join(self._step.expect.until)
        return any(holds(goal, each, self._language) for each in self._caller.answers if each.topic in details)


def _also_refuses(heard: str) -> bool:
    """As in "We take no bookings. Would you like our address?"."""
    return act_of(heard) == "refuses" and any(act_of(each) == "refuses" for each in stating_part(heard))
