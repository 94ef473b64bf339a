"""What any caller does in one conversation: the preamble, its turns, and answers to side questions between."""

from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import partial

from voicerig.callers.caller import Part
from voicerig.callers.goal.player import Say
from voicerig.callers.goal.pursuer import Pursuer
from voicerig.capture.answering import Answering, Place, Response
from voicerig.capture.ears import Ears
from voicerig.capture.sequel import joined_speech, with_the_rest
from voicerig.connections.adapter import GaveWay, LineMaker, Prompt, Session, SpoiledTurn
from voicerig.connections.voice.live import Ear
from voicerig.errors import HopError
from voicerig.model.plan import SCRIPT, Move, PlannedStep
from voicerig.model.record import Span, Turn, Utterance
from voicerig.reading.phrases.check import check_phrase
from voicerig.workers.thinking import thought_at_once

MOST_ANSWERS = 10
"""After one step of the script or the preamble."""

_MOST_TIMES_ASKED = 2
_CONFIRMING = "is that right"
_QUOTED_CHARACTERS = 300


class Dialogue:
    """What was said so far stays in its fields, however the call ends. Without a part, it only takes its turns."""

    def __init__(
        self,
        session: Session,
        part: Part | None,
        render: Callable[[PlannedStep], Awaitable[Prompt]],
        ears: Ears,
        steps: Sequence[PlannedStep],
    ) -> None:
        """`render` is for a line that was not planned."""
        self._session = session
        self._render = render
        self._part = part
        self._ears = ears
        self._answering = Answering(part.profile.planned, spoken=part.profile.spoken) if part else None
        self.greeting: Utterance | None = None
        self.opening: list[Turn] = []
        self.turns: list[Turn] = []
        self.steps = list(steps)
        """The case's, with each that was chosen live in its place."""

    async def open(self, first: Prompt | None, line: LineMaker | None) -> None:
        """Connect, and get as far as the script's first turn."""
        if self._part is None:
            self.greeting = await self._session.open(first, line, self._ears.after(None))
            return
        script = Move(step=self._part.case.steps[0] if self._part.case.steps else None)
        moves = [*self._part.profile.planned.preamble, script]
        self.greeting = await self._session.open(first if len(moves) == 1 else None, line, self._ear_for(moves[0]))
        for number, move in enumerate(moves, 1):
            await self._wait_for(move, number)
            if move is not script and move.step:
                ear = self._ear_for(moves[number])
                await self._aside((move.step,), self.opening.append, first if moves[number] is script else None, ear)

    @property
    def is_stuck(self) -> bool:
        """The last step came to no end from which the next could follow."""
        pursuit = self.turns[-1].pursuit if self.turns else None
        return pursuit is not None and pursuit.ended not in ("reached", "finished")

    async def take_turn(self, prompt: Prompt, following: Prompt | None) -> None:
        place = self._place(len(self.turns) + 1)
        if self._part and place.sent and place.sent[-1].expect.until:
            await self._pursue(Pursuer(self._part, place.sent[-1]), prompt)
            return
        while not await self._tried(prompt, self.turns.append, following, self._ear(place)):
            # What the agent went on to say may be a question.
            if self.turns and self.turns[-1].pursuit is None:
                await self._answer_questions(self._place(len(self.turns)), None)
            elif self._part and not self.turns:
                await self._wait_for(Move(step=place.sent[-1] if place.sent else None), 0)
        await self._answer_questions(place, following)

    async def linger(self) -> None:
        """Before the caller hangs up."""
        if self.turns and (parting := self._ears.parting(self._session.words)).silence_s:
            self._amend(await self._session.hear_the_rest(parting))

    async def _answer_questions(self, place: Place, following: Prompt | None) -> None:
        asked = _Asked()
        while response := asked.allowing(await self._respond(self._session.words, place, asked.last)):
            await self._aside(response.steps, self._add_aside, following, self._ear(place))
        asked.note_on(self.turns)

    async def _pursue(self, pursuer: Pursuer, request: Prompt) -> None:
        at = len(self.turns)
        step, ear = self.steps[at], self._ears.after(self.steps[at], pursuer.is_cue)
        if not step.text:
            opening = await self._session.wait(pursuer.opening(self._session.words))
            if not isinstance(opening, Say):
                raise HopError(
                    "probe_delivered", f"the caller's model made no request: {opening.note or opening.ended}"
                )
            request = await self._session.wait(self._prompt(opening.steps[0]))
            self.steps[at] = step.model_copy(update={"text": request.text})
        await self._exchange(request, self.turns.append, None, ear)
        while isinstance(
            move := await self._session.wait(pursuer.answer(self._session.words, self.turns[-1].tools)), Say
        ):
            prompts = [request if each is step else await self._session.wait(self._prompt(each)) for each in move.steps]
            prompt = replace(_joined(prompts), aside=True, interrupt_after_s=None)
            await self._exchange(prompt, partial(self._add_aside, gave=move.gave), None, ear)
        self.turns[-1] = self.turns[-1].model_copy(update={"pursuit": move})

    async def _wait_for(self, move: Move, number: int) -> None:
        """Hear the agent out, and answer it, until it is this move's turn."""
        assert self._part
        profile, place, asked = self._part.profile, Place((), move.step), _Asked()
        # A text agent says nothing until it is written to.
        awaited = move.wait_for if profile.spoken or self.opening else None
        heard, until_s = self._session.words, self._session.now_s + profile.wait_for_s
        while not (awaited and self._has_come(awaited, heard)):
            if response := asked.allowing(await self._respond(self._session.words, place, asked.last)):
                await self._aside(response.steps, self.opening.append, None, self._ear_for(move))
            elif not awaited:
                asked.note_on(self.opening)
                return
            elif more := await self._session.listen_on(until_s, self._ear_for(move)):
                self._amend(Turn(said="", reply=more))
            else:
                quote = f'"{heard[-_QUOTED_CHARACTERS:]}"' if heard else "nothing"
                message = f'step {number} of the preamble waited for "{awaited}", and heard {quote}'
                raise HopError("probe_delivered", message)
            heard = f"{heard} {self._session.words}".strip()

    async def _aside(
        self, steps: tuple[PlannedStep, ...], keep: Callable[[Turn], None], following: Prompt | None, ear: Ear | None
    ) -> None:
        prompts = [await self._prompt(step) for step in steps]
        await self._exchange(replace(_joined(prompts), aside=True), keep, following, ear)

    async def _prompt(self, step: PlannedStep) -> Prompt:
        assert self._part
        profile = self._part.profile
        if step.press:
            return Prompt.unspoken(step, profile.planned.language)
        prompt = profile.prompts.get(step) or await self._render(step)
        require_intact(prompt)
        return prompt

    async def _exchange(
        self, prompt: Prompt, keep: Callable[[Turn], None], following: Prompt | None, ear: Ear | None
    ) -> None:
        while not await self._tried(prompt, keep, following, ear):
            pass

    async def _tried(
        self, prompt: Prompt, keep: Callable[[Turn], None], following: Prompt | None, ear: Ear | None
    ) -> bool:
        """False if the caller gave way, and must begin again."""
        try:
            keep(await self._session.exchange(prompt, following, ear))
        except GaveWay:
            self._amend(await self._session.hear_the_rest())
            return False
        except SpoiledTurn as error:
            keep(error.turn)
            raise
        return True

    def _add_aside(self, aside: Turn, gave: tuple[str, ...] = ()) -> None:
        turn = self.turns[-1]
        asked = [
            each.model_copy(update={"reply": turn.reply, "agent_text": turn.agent_text}) for each in turn.asides[-1:]
        ]
        answer = aside.model_copy(update={"reply": None, "agent_text": None, "tools": (), "gave": gave})
        self.turns[-1] = turn.model_copy(
            update={
                "first_reply": turn.first_reply or turn.reply,
                "asides": (*turn.asides[:-1], *asked, answer),
                "reply": aside.reply,
                "agent_text": aside.agent_text,
                "tools": (*turn.tools, *aside.tools),
            }
        )

    def _amend(self, rest: Turn | None) -> None:
        """With what the agent went on to say in its last turn."""
        if rest and (said := self.turns or self.opening):
            said[-1] = with_the_rest(said[-1], rest)
        elif rest:
            self.greeting = joined_speech(self.greeting, rest.reply)

    def _place(self, sent: int) -> Place:
        steps = self.steps
        tests_values = self._part is not None and self._part.tests_values
        return Place(steps[:sent], steps[sent] if sent < len(steps) else None, tests_values)

    async def _respond(self, heard: str, place: Place, last: Response | None = None) -> Response | None:
        if self._answering is None or not heard:
            return None
        return await self._session.wait(thought_at_once(self._answering.respond, heard, place, last))

    def _has_come(self, phrase: str, heard: str) -> bool:
        assert self._part
        profile = self._part.profile
        return check_phrase(heard, phrase, profile.planned.home_language, spoken=profile.spoken).found != "absent"

    def _ear_for(self, move: Move) -> Ear | None:
        return self._ear(Place((), move.step), move.wait_for)

    def _ear(self, place: Place, awaited: str | None = None) -> Ear | None:
        profile = self._part.profile if self._part else None
        listens = self._part is not None and (self._part.case.played_by != SCRIPT or self._part.case.pursues)
        step = place.sent[-1] if place.sent else None
        if profile is None or not (awaited or listens or profile.planned.answers):
            return self._ears.after(step)

        async def is_cue(heard: str) -> bool:
            assert self._answering
            has_come = awaited and self._has_come(awaited, heard)
            return bool(has_come or await thought_at_once(self._answering.respond, heard, place))

        return self._ears.after(step, is_cue, awaited=bool(awaited))


class _Asked:
    """Ends the answering when it goes round in circles, so that the loop shows as the step's reply."""

    def __init__(self) -> None:
        self._times: Counter[str] = Counter()
        self._answers = 0
        self.last: Response | None = None

    def note_on(self, turns: list[Turn]) -> None:
        """Marks the last turn with the details that the caller gave up on."""
        again = [topic for topic, times in self._times.items() if times > _MOST_TIMES_ASKED and topic != _CONFIRMING]
        if again:
            turns[-1] = turns[-1].model_copy(update={"asked_again": tuple(again)})

    def allowing(self, response: Response | None) -> Response | None:
        if response is None:
            return None
        topics = response.topics or (_CONFIRMING,)
        if not response.topics and self.last and self.last.topics:
            self._times[topics[0]] = 1  # an agent may confirm each detail in turn
        else:
            self._times.update(topics)
        self._answers += 1
        if self._answers > MOST_ANSWERS or any(self._times[topic] > _MOST_TIMES_ASKED for topic in topics):
            return None
        self.last = response
        return response


def require_intact(prompt: Prompt) -> None:
    if prompt.rendering and prompt.rendering.lost:
        message = (
            f"{prompt.rendering.lost} did not survive the rig's own speech and the line: "
            f'"{prompt.text}" was read back as "{prompt.rendering.read_back}"'
        )
        raise HopError("probe_delivered", message)


def _joined(prompts: list[Prompt]) -> Prompt:
    """Several answers in one breath. The rendering on record is the first one's."""
    first, last = prompts[0], prompts[-1]
    joined = replace(first, text=" ".join(prompt.text for prompt in prompts))
    if len(prompts) == 1 or not (first.audio and first.voiced and last.audio and last.voiced):
        return joined
    audio = first.audio.then(*(prompt.audio.resampled(first.audio.rate) for prompt in prompts[1:] if prompt.audio))
    voiced = Span(start_s=first.voiced.start_s, end_s=audio.seconds - last.audio.seconds + last.voiced.end_s)
    return replace(joined, audio=audio, voiced=voiced)
