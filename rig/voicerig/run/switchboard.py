"""Takes one call through prepare and capture, within the caps."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import nullcontext
from dataclasses import replace
from functools import partial

from voicerig.annotate.intake import Intake
from voicerig.annotate.secrets import Secrets
from voicerig.callers.caller import Order, Part, Profile, Stakes
from voicerig.capture.budget import Budget
from voicerig.capture.capture import MOST_ATTEMPTS, Dialler
from voicerig.capture.outage import Outages
from voicerig.capture.pace import AutoPace, Pace
from voicerig.capture.switchboard import BeforeTurn, Held
from voicerig.capture.unreached import never_reached
from voicerig.connections.adapter import Prompt
from voicerig.dimensions.catalogue import dimension_named
from voicerig.errors import SetupError
from voicerig.loading.dialling import number_to_dial
from voicerig.model.plan import Plan, PlannedCall, PlannedCase
from voicerig.model.record import Conversation, Fault, Observed
from voicerig.model.target import Target
from voicerig.prepare.prepare import Preparer
from voicerig.store.seal import sha256
from voicerig.store.store import CAPTURES

Script = list[Prompt] | Fault


class RunSwitchboard:
    """`preparer` is None for a text agent."""

    def __init__(
        self,
        target: Target,
        dialler: Dialler,
        preparer: Preparer | None,
        intake: Intake,
        budget: Budget,
        pace: Pace,
        secrets: Secrets,
        on_stored: Callable[[Held], None],
    ) -> None:
        self.pace = pace
        self._paid = number_to_dial(target) is not None
        self._restarts = target.retries > 0
        self.outages = Outages(target.timing.outage_s, secrets.every.masked, paid=self._paid)
        self._folder = intake.folder
        self._secrets = secrets
        self._dialler = dialler
        self._preparer = preparer
        self._intake = intake
        self._budget = budget
        self._on_stored = on_stored
        self._scripts: dict[PlannedCase, Script] = {}
        self._profiles: Mapping[int, Profile | Fault] = {}
        self._testing_values: set[str] = set()
        self._own_cases: set[str] = set()
        self._target = target

    @property
    def concurrency(self) -> int:
        """For a suite. Its calls cannot be repeated alone, so `auto` cannot tell what its load does to them."""
        return 1 if isinstance(self.pace, AutoPace) else self.pace.limit

    def cast(self, plan: Plan, profiles: Mapping[int, Profile | Fault]) -> None:
        """`profiles` are the plan's callers, by their place."""
        self._profiles = profiles
        self._testing_values = {each.id for each in plan.sets if dimension_named(each.dimension).tests_values}
        self._own_cases = {each.id for each in plan.sets if dimension_named(each.dimension).own_cases}

    async def prepare(self, case: PlannedCase) -> Script:
        if self._preparer is None:
            return _written(case)
        if case.script not in self._scripts:
            self._scripts[case.script] = await self._preparer.script(case)
        return self._scripts[case.script]

    async def hold(
        self, call: PlannedCall, *, drawn: PlannedCase | None = None, before_turn: BeforeTurn | None = None
    ) -> Held | None:
        held = Held(Conversation(id=call.id), drawn or call.case, secrets=self._secrets.of(call.set_id))

        def keep(wav: bytes) -> str:
            digest = sha256(wav)
            held.audio[digest] = wav
            return digest

        if drawn and self._preparer:
            script = await self._preparer.in_memory(keep).script(drawn)
        else:
            script = await self.prepare(held.case)
        profile = None if call.case.caller is None else self._profiles[call.case.caller]
        if isinstance(script, Fault):
            conversation = Conversation(id=call.id, fault=script)
        elif isinstance(profile, Fault):
            conversation = Conversation(id=call.id, fault=profile)
        else:
            part = (
                Part(profile, held.case, call.set_id in self._testing_values, held.secrets or None) if profile else None
            )
            stakes = Stakes.of(held.case, self._target, judged=call.set_id not in self._own_cases)
            dial = partial(self._dial, Order(call.id, script, part=part, stakes=stakes), held.case, keep, before_turn)
            try:
                dialled, repeats = await self.outages.outlast(call.id, dial, restartable=self._is_restartable(call))
            except asyncio.CancelledError:
                if not drawn and not held.secrets:
                    self._intake.keep_audio(held.audio)
                raise
            if dialled is None:
                return None
            conversation = dialled if self._preparer else _with_repeats(dialled, repeats)
        held.conversation = conversation.model_copy(update={"held_as": drawn or conversation.held_as})
        held.case = held.conversation.held_as or held.case
        return held

    def may_place_again(self, call: PlannedCall, held: Conversation) -> bool:
        is_harmless = self._is_restartable(call) or never_reached(held)
        return is_harmless and not self._paid and not self._budget.cap_against(call.case)

    def _is_restartable(self, call: PlannedCall) -> bool:
        """A suite, or an agent that learns, would be misled by turns that were heard twice."""
        return self._restarts and call.case.key is None and call.case.schedule not in ("once", "later")

    async def _dial(
        self, order: Order, case: PlannedCase, keep: Callable[[bytes], str], before_turn: BeforeTurn | None
    ) -> Conversation | None:
        """Each attempt is a call of its own under the caps. None when they allow not even one."""
        watch = self._preparer.watch if self._preparer else None
        call_id, lost = order.call_id, 0
        try:
            while lost < MOST_ATTEMPTS:
                await self._dialler.ready()
                if not (granted_s := await self._budget.grant(case)):
                    return _given_up(call_id, lost, "the caps allowed no further attempt") if lost else None
                async with watch.call() if watch else nullcontext():
                    conversation = await self._dialler.dial(replace(order, max_s=granted_s), keep, before_turn)
                if conversation:
                    is_free = not self._paid and conversation.fault and conversation.fault.cause == "unreachable"
                    if is_free and never_reached(conversation):
                        self._budget.refund(granted_s)
                    else:
                        self._budget.settle(granted_s, conversation.seconds or 0)
                    return conversation.model_copy(update={"lost_attempts": lost})
                self._budget.settle(granted_s, granted_s)  # nobody knows when it ended
                lost += 1
        except (asyncio.CancelledError, SetupError):
            if lost:  # or --resume would dial it again, with no sign of these attempts
                self._folder.append(CAPTURES, _given_up(call_id, lost, "the run ended before another finished"))
            raise
        return _given_up(call_id, lost, "it is not tried more often")

    async def read(self, held: Held) -> Conversation:
        return await self._intake.read(held)

    async def store(self, held: Held, observed: Observed | None = None) -> None:
        await self._intake.store(held, observed)
        self._on_stored(held)

    def keep(self, held: Held) -> None:
        self._intake.keep(held)

    def stored(self, call_id: str) -> Conversation | None:
        return next((each for each, _ in self._folder.conversations(CAPTURES) if each.id == call_id), None)


def _given_up(call_id: str, lost: int, why: str) -> Conversation:
    message = f"the worker that held the call was lost (attempts: {lost}), and {why}"
    return Conversation(id=call_id, fault=Fault(hop="reply_captured", message=message), lost_attempts=lost)


def _with_repeats(conversation: Conversation, repeats: int) -> Conversation:
    """So that the scorecard shows that the agent was away."""
    if not repeats or not conversation.turns:
        return conversation
    first, *rest = conversation.turns
    first = first.model_copy(update={"attempts": first.attempts + repeats})
    return conversation.model_copy(update={"turns": (first, *rest)})


def _written(case: PlannedCase) -> list[Prompt]:
    return [Prompt.unspoken(step, case.language) for step in case.steps]
