"""Takes a plan through prepare, capture and annotate, storing each conversation as it goes."""

import asyncio
import gc
from collections.abc import Iterator

from voicerig.adapters.adapter import Adapter, Prompt
from voicerig.audio.wav import wav_channels
from voicerig.model.plan import Plan, PlannedCall, PlannedCase
from voicerig.model.record import Conversation, Fault
from voicerig.run.annotate import Annotator
from voicerig.run.budget import Budget
from voicerig.run.capture import capture
from voicerig.run.prepare import Preparer
from voicerig.run.progress import Counter, Progress
from voicerig.run.schedule import stages
from voicerig.run.store import CAPTURES, CONVERSATIONS, RunFolder

_AT_ONCE = 8  # enough to keep the workers busy, without holding every recording in memory

Scripts = dict[PlannedCase, list[Prompt] | Fault]


class Execution:
    """Does what the folder still lacks. `preparer` is None for a text agent."""

    def __init__(
        self,
        folder: RunFolder,
        adapter: Adapter,
        preparer: Preparer | None,
        annotator: Annotator,
        progress: Progress | None,
        budget: Budget,
    ) -> None:
        self._budget = budget
        self._folder = folder
        self._adapter = adapter
        self._preparer = preparer
        self._annotator = annotator
        self._progress = progress
        self._captured: asyncio.Queue[tuple[Conversation, PlannedCase] | None] = asyncio.Queue()

    async def complete(self, plan: Plan, concurrency: int) -> None:
        finished = {conversation.id for conversation, _ in self._folder.conversations()}
        captured = {each.id: each for each, _ in self._folder.conversations(CAPTURES) if each.id not in finished}
        unfinished = [call for call in plan.calls() if call.id not in finished]
        to_place = [call for call in unfinished if call.id not in captured]
        for call in unfinished:
            if call.id in captured:
                self._captured.put_nowait((captured[call.id], call.case))
        scripts = await self._prepare(list(dict.fromkeys(call.case.script for call in to_place)))
        placed = Counter(self._progress, "call", len(to_place))
        annotated = Counter(self._progress, "annotate", len(unfinished))
        gc.freeze()  # a full collection over the loaded libraries would hold up several frames
        try:
            async with asyncio.TaskGroup() as tasks:
                for _ in range(_AT_ONCE):
                    tasks.create_task(self._annotate(annotated))
                for stage in stages(to_place, concurrency):
                    waiting = iter(stage.calls)
                    callers = [self._place(waiting, scripts, placed) for _ in range(stage.at_once)]
                    await asyncio.wait([tasks.create_task(caller) for caller in callers])
                for _ in range(_AT_ONCE):
                    self._captured.put_nowait(None)
        finally:
            gc.unfreeze()

    async def _prepare(self, cases: list[PlannedCase]) -> Scripts:
        preparer = self._preparer
        if preparer is None:
            return {case: [Prompt.unspoken(step, case.language) for step in case.steps] for case in cases}
        scripts: Scripts = {}
        prepared = Counter(self._progress, "prepare", len(cases))
        waiting = iter(cases)

        async def prepare_the_next() -> None:
            for case in waiting:
                scripts[case] = await preparer.script(case)
                prepared.advance()

        async with asyncio.TaskGroup() as tasks:
            for _ in range(_AT_ONCE):
                tasks.create_task(prepare_the_next())
        return scripts

    async def _place(self, waiting: Iterator[PlannedCall], scripts: Scripts, placed: Counter) -> None:
        for call in waiting:
            script = scripts[call.case.script]
            if isinstance(script, Fault):
                conversation = Conversation(id=call.id, fault=script)
            elif granted_s := await self._budget.grant(call.case):
                line = self._preparer.live_line if self._preparer else None
                conversation = await capture(self._adapter, call.id, script, self._folder.keep_audio, line, granted_s)
                self._budget.settle(granted_s, conversation.seconds or 0)
            else:
                return  # nothing is stored for the rest, so --resume can place them
            await asyncio.to_thread(self._folder.append, CAPTURES, conversation)
            self._captured.put_nowait((conversation, call.case))
            placed.advance()

    async def _annotate(self, annotated: Counter) -> None:
        while item := await self._captured.get():
            conversation, case = item
            wav = await asyncio.to_thread(self._folder.audio, conversation.audio) if conversation.audio else None
            done = await self._annotator.annotate(conversation, case, wav_channels(wav)[1] if wav else None)
            await asyncio.to_thread(self._folder.append, CONVERSATIONS, done)
            annotated.advance()
