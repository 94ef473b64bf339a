"""Takes one call through prepare, capture and annotate, within the caps."""

import asyncio
from collections.abc import Callable, Iterable, Mapping
from contextlib import nullcontext
from dataclasses import replace
from functools import partial

from voicerig.annotate.annotate import Annotator
from voicerig.annotate.secret_audio import without_secrets
from voicerig.annotate.secrets import Secrets
from voicerig.audio.wav import wav_channels
from voicerig.capture.budget import Budget
from voicerig.capture.capture import MOST_ATTEMPTS, Dialler
from voicerig.capture.dialogue import Part, Profile
from voicerig.capture.outage import Outages
from voicerig.capture.switchboard import BeforeTurn, Held
from voicerig.capture.unreached import never_reached
from voicerig.connections.adapter import Prompt
from voicerig.errors import SetupError
from voicerig.loading.dialling import number_to_dial
from voicerig.model.plan import Plan, PlannedCall, PlannedCase
from voicerig.model.record import Conversation, Fault, Observed
from voicerig.model.target import Target
from voicerig.prepare.prepare import Preparer
from voicerig.store.seal import sha256
from voicerig.store.store import CAPTURES, CONVERSATIONS, RunFolder

Script = list[Prompt] | Fault


class RunSwitchboard:
    """`preparer` is None for a text agent. `on_stored` takes over each conversation to `finish`."""

    def __init__(
        self,
        target: Target,
        folder: RunFolder,
        dialler: Dialler,
        preparer: Preparer | None,
        annotator: Annotator,
        budget: Budget,
        concurrency: int,
        secrets: Secrets,
        on_stored: Callable[[Held], None],
    ) -> None:
        self.concurrency = concurrency
        self._paid = number_to_dial(target) is not None
        self._restarts = target.retries > 0
        self.outages = Outages(target.timing.outage_s, secrets.every.masked, paid=self._paid)
        self._folder = folder
        self._secrets = secrets
        self._dialler = dialler
        self._preparer = preparer
        self._annotator = annotator
        self._budget = budget
        self._on_stored = on_stored
        self._scripts: dict[PlannedCase, Script] = {}
        self._profiles: Mapping[int, Profile | Fault] = {}
        self._testing_values: set[str] = set()

    def cast(self, plan: Plan, profiles: Mapping[int, Profile | Fault]) -> None:
        """`profiles` are the plan's callers, by their place."""
        self._profiles = profiles
        self._testing_values = {each.id for each in plan.sets if each.dimension == "format_rejection_loop"}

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
            part = Part(profile, held.case, call.set_id in self._testing_values) if profile else None
            dial = partial(self._dial, call.id, held.case, script, keep, before_turn, part)
            # A suite, or an agent that learns, would be misled by turns that were heard twice.
            restartable = self._restarts and call.case.key is None and call.case.schedule not in ("once", "later")
            try:
                dialled, repeats = await self.outages.outlast(call.id, dial, restartable=restartable)
            except asyncio.CancelledError:
                if not drawn and not held.secrets:
                    self._keep_audio(held.audio.values())
                raise
            if dialled is None:
                return None
            conversation = dialled if self._preparer else _with_repeats(dialled, repeats)
        held.conversation = conversation.model_copy(update={"held_as": drawn})
        return held

    async def _dial(
        self,
        call_id: str,
        case: PlannedCase,
        prompts: list[Prompt],
        keep: Callable[[bytes], str],
        before_turn: BeforeTurn | None,
        part: Part | None,
    ) -> Conversation | None:
        """Each attempt is a call of its own under the caps. None when they allow not even one."""
        watch = self._preparer.watch if self._preparer else None
        lost = 0
        try:
            while lost < MOST_ATTEMPTS:
                await self._dialler.ready()
                if not (granted_s := await self._budget.grant(case)):
                    return _given_up(call_id, lost, "the caps allowed no further attempt") if lost else None
                async with watch.call() if watch else nullcontext():
                    conversation = await self._dialler.dial(call_id, prompts, keep, granted_s, before_turn, part)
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
        if held.read is None:
            digest = held.conversation.audio
            wav = digest and (held.audio.get(digest) or await asyncio.to_thread(self._folder.audio, digest))
            held.read = await self._annotator.annotate(
                held.conversation, held.case, wav_channels(wav)[1] if wav else None
            )
        return held.read

    async def store(self, held: Held, observed: Observed | None = None) -> None:
        seen = {"observed": observed}
        read = held.read and held.read.model_copy(update=seen)
        held = replace(held, conversation=held.conversation.model_copy(update=seen), read=read)
        # Where a secret is spoken is known only once the call is transcribed, so until then it stays in memory.
        if not held.secrets:
            await asyncio.to_thread(self._write_capture, held.conversation, held.audio)
            held.audio = {}
        self._on_stored(held)

    async def finish(self, held: Held) -> None:
        """Annotate what was stored."""
        read = await self.read(held)
        if held.secrets:
            captured, read, audio = await asyncio.to_thread(
                without_secrets, held.conversation, read, held.audio, held.secrets
            )
            await asyncio.to_thread(self._write_capture, captured, audio)
        await asyncio.to_thread(self._folder.append, CONVERSATIONS, read)

    def _write_capture(self, captured: Conversation, audio: dict[str, bytes]) -> None:
        self._keep_audio(audio.values())
        self._folder.append(CAPTURES, captured)

    def stored(self, call_id: str) -> Conversation | None:
        return next((each for each, _ in self._folder.conversations(CAPTURES) if each.id == call_id), None)

    def _keep_audio(self, files: Iterable[bytes]) -> None:
        for wav in files:
            self._folder.keep_audio(wav)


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
