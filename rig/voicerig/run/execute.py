"""Places a plan's calls in their order, and annotates each behind them."""

import asyncio
import gc
from collections.abc import Awaitable, Callable, Iterator
from functools import partial

from voicerig.annotate.annotate import Annotator
from voicerig.annotate.intake import Intake
from voicerig.annotate.secrets import Secrets
from voicerig.capture.budget import Budget
from voicerig.capture.capture import Dialler
from voicerig.capture.pace import AutoPace, Pace
from voicerig.capture.profiles import Profiles
from voicerig.capture.switchboard import Held
from voicerig.capture.unreached import to_place_again
from voicerig.dimensions.catalogue import SUITES, suite_named
from voicerig.model.plan import Plan, PlannedCall, PlannedCase
from voicerig.model.target import Target
from voicerig.plan.schedule import stages
from voicerig.prepare.prepare import Preparer
from voicerig.run.forecast import forecast, pace_found
from voicerig.run.progress import Counter, Progress
from voicerig.run.strain import StrainCheck
from voicerig.run.switchboard import RunSwitchboard
from voicerig.store.store import CAPTURES, RunFolder

_AT_ONCE = 8  # enough to keep the workers busy, without holding every recording in memory
_Hold = Callable[[PlannedCall], Awaitable[Held | None]]


class Execution:
    """Does what the folder still lacks. `preparer` is None for a text agent."""

    _placed: Counter

    def __init__(
        self,
        target: Target,
        folder: RunFolder,
        dialler: Dialler,
        preparer: Preparer | None,
        annotator: Annotator,
        progress: Progress | None,
        budget: Budget,
        pace: Pace,
        secrets: Secrets,
        machines: int = 1,
        announce: Callable[[str], None] | None = None,
    ) -> None:
        self._announce = announce
        self._pace = pace
        self._at_once = _AT_ONCE * machines
        self._target = target
        self._folder = folder
        self._preparer = preparer
        self._progress = progress
        self._any_failed = False
        self._intake = Intake(folder, annotator)
        self._switchboard = RunSwitchboard(
            target, dialler, preparer, self._intake, budget, pace, secrets, self._on_stored
        )

    async def complete(self, plan: Plan, caller_model: Target | None = None) -> None:
        self._folder.drop(self._unreached(plan))
        await self._complete(plan, Profiles(self._target, self._preparer, caller_model))
        if self._announce and isinstance(self._pace, AutoPace) and self._pace.largest_crowd:
            self._announce(pace_found(self._pace))
        self._switchboard.outages.report(len(self._unreached(plan)) if self._any_failed else 0)

    def _unreached(self, plan: Plan) -> set[str]:
        return to_place_again(plan, (each for each, _ in self._folder.conversations(CAPTURES)))

    async def _complete(self, plan: Plan, profiles: Profiles) -> None:
        finished = set()
        for conversation, _ in self._folder.conversations():
            finished.add(conversation.id)
            self._switchboard.outages.has_answered |= bool(conversation.turns) and not conversation.carried_from
        captured = {each.id: each for each, _ in self._folder.conversations(CAPTURES) if each.id not in finished}
        unfinished = [call for call in plan.calls() if call.id not in finished]
        to_place = [call for call in unfinished if call.id not in captured]
        for call in unfinished:
            if call.id in captured:
                self._intake.resume(Held(captured[call.id], captured[call.id].held_as or call.case))
        if self._preparer and self._announce and to_place:
            self._announce(forecast(to_place, plan, self._pace))
        if self._preparer:
            await self._prepare(list(dict.fromkeys(call.case.script for call in to_place if call.case.steps)))
        needed = sorted({call.case.caller for call in to_place if call.case.caller is not None})
        self._switchboard.cast(plan, {place: await profiles.ready(plan.callers[place]) for place in needed})
        if self._preparer and self._preparer.listening:
            await self._preparer.listening.warm_up()
        self._placed = Counter(self._progress, "call", len(to_place))
        annotated = Counter(self._progress, "annotate", len(unfinished))
        gc.freeze()  # a full collection over the loaded libraries would hold up several frames
        try:
            await self._intake.drain(partial(self._place_all, to_place, plan), self._at_once, annotated.advance)
        finally:
            gc.unfreeze()

    async def _prepare(self, cases: list[PlannedCase]) -> None:
        prepared = Counter(self._progress, "prepare", len(cases))
        waiting = iter(cases)

        async def prepare_the_next() -> None:
            for case in waiting:
                await self._switchboard.prepare(case)
                prepared.advance()

        async with asyncio.TaskGroup() as tasks:
            for _ in range(self._at_once):
                tasks.create_task(prepare_the_next())

    async def _place_all(self, calls: list[PlannedCall], plan: Plan) -> None:
        dimension_of = {planned.id: planned.dimension for planned in plan.sets}
        scripted = [call for call in calls if dimension_of[call.set_id] not in SUITES]
        for stage in stages(scripted):
            waiting, pace = iter(stage.calls), Pace(stage.at_once) if stage.at_once else self._pace
            hold: _Hold = self._switchboard.hold
            if isinstance(pace, AutoPace):
                hold = StrainCheck(self._switchboard, pace, self._at_once, spoken=self._preparer is not None).hold
            async with asyncio.TaskGroup() as tasks:
                for _ in range(pace.most):
                    tasks.create_task(self._place(waiting, hold))
        for name in SUITES:
            if own := [call for call in calls if dimension_of[call.set_id] == name]:
                await suite_named(name).conduct(own, self._target, self._switchboard)

    async def _place(self, waiting: Iterator[PlannedCall], hold: _Hold) -> None:
        for call in waiting:
            if (held := await hold(call)) is None:
                return  # after a cap nothing is stored for the rest, so --resume can place them
            await self._switchboard.store(held)

    def _on_stored(self, held: Held) -> None:
        self._any_failed |= held.conversation.fault is not None
        self._placed.advance()
