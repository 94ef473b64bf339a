"""One recording to one conversation: transcribed, read and masked. Nothing is written here."""

import asyncio
from collections.abc import Collection
from pathlib import Path
from typing import Literal, NamedTuple

from voicerig.annotate.annotate import Annotator
from voicerig.annotate.secret_audio import without_secrets
from voicerig.annotate.secrets import MASKED_KEYS, Secrets
from voicerig.audio.wav import wav_bytes
from voicerig.audit.cards import card_numbers, digits_in, topics
from voicerig.audit.segments import left_and_right, silenced
from voicerig.audit.sounds import sounds_in
from voicerig.audit.turns import Dialogue, Sorter
from voicerig.errors import HopError, InputError
from voicerig.model.plan import PlannedCall, PlannedStep
from voicerig.model.record import Conversation, Fault
from voicerig.model.target import Target
from voicerig.model.timeline import timeline
from voicerig.model.value import Value
from voicerig.plan.every_reply import every_reply
from voicerig.reading.reader import Reader
from voicerig.store.seal import sha256
from voicerig.values import find_values
from voicerig.values.masking import MASK
from voicerig.values.matching import resembles, same_value
from voicerig.workers.workers import SpeechWorkers

Side = Literal["left", "right"]
_LONGEST_MENU_CHOICE = 2
_SHORTEST_CODE = 4


class Examined(NamedTuple):
    captured: Conversation
    read: Conversation
    audio: dict[str, bytes]


class Examiner:
    def __init__(self, target: Target, workers: SpeechWorkers, reader: Reader, agent_side: Side) -> None:
        self._target, self._workers, self._reader, self._agent_side = target, workers, reader, agent_side
        self._secrets = Secrets(target)
        self._annotator = Annotator(
            reader, workers, target.languages[0], every_reply=every_reply(target), rehears_unclear=False
        )

    async def examine(self, call: PlannedCall, file: Path) -> Examined:
        """A file that cannot be used gives a conversation with a fault, and no audio."""
        try:
            return await self._examine(call, file)
        except InputError as error:
            fault = Fault(hop="connected", message=str(error).replace(str(file), call.set_id))
        except HopError as error:
            fault = Fault(hop=error.hop, message=str(error))
        unheard = Conversation(id=call.id, fault=fault)
        return Examined(unheard, unheard, {})

    async def _examine(self, call: PlannedCall, file: Path) -> Examined:
        sides = await asyncio.to_thread(left_and_right, file)
        caller, agent = sides if self._agent_side == "right" else reversed(sides)
        sounds = await asyncio.to_thread(sounds_in, caller, agent)
        if not any(each.is_speech for each in sounds.agent):
            raise InputError(f"{file}: holds no speech on the agent's channel, the {self._agent_side}")
        secret_keys = [each.span for each in sounds.keyed if len(each.keys) > _LONGEST_MENU_CHOICE]
        caller, agent = (silenced(side, secret_keys) for side in (caller, agent))
        dialogue = await Sorter(self._workers, self._reader, self._target.languages, caller, agent).dialogue(sounds)
        case = call.case.model_copy(update={"language": dialogue.language, "steps": tuple(dialogue.steps)})
        wav = await asyncio.to_thread(wav_bytes, caller, agent)
        captured = Conversation(
            id=call.id,
            greeting=dialogue.greeting,
            turns=tuple(dialogue.turns),
            audio=sha256(wav),
            seconds=round(agent.seconds, 3),
            held_as=case,
        )
        read = await self._annotator.annotate(captured, case, agent)
        if read.fault:  # so the agent's words are unknown, and may hold a card's number
            raise HopError(read.fault.hop, read.fault.message)
        return await asyncio.to_thread(self._masked, captured, _with_values(read), dialogue, wav)

    def _masked(self, captured: Conversation, read: Conversation, dialogue: Dialogue, wav: bytes) -> Examined:
        lines = list(timeline(read))
        keyed = {at: step.press for at, step in enumerate(dialogue.steps) if len(step.press) > _LONGEST_MENU_CHOICE}
        masker = self._secrets.with_values(
            [*card_numbers(lines, dialogue.language), *keyed.values()], dialogue.language
        )
        hidden = keyed.keys() | {
            line.step
            for line, topic in zip(lines, topics(lines, dialogue.language), strict=True)
            if line.speaker == "caller" and line.step in dialogue.unclear and topic
        }
        audio = {sha256(wav): wav}
        if not (masker or hidden):
            return Examined(captured, read, audio)
        return Examined(*without_secrets(_without(captured, hidden), _without(read, hidden), audio, masker))


def _with_values(read: Conversation) -> Conversation:
    """Repeats are marked before masking, which makes every secret look alike."""
    assert read.held_as
    turns, steps = [], []
    last: tuple[Value, ...] = ()
    for turn, step in zip(read.turns, read.held_as.steps, strict=True):
        values = _values(step, read.held_as.language)
        again = any(same_value(a, b) or _misheard_as(a, b) for a in values for b in last)
        turns.append(turn.model_copy(update={"repeats_value": again}))
        steps.append(step.model_copy(update={"values": values}))
        last = values or last
    case = read.held_as.model_copy(update={"steps": tuple(steps)})
    return read.model_copy(update={"turns": tuple(turns), "held_as": case})


def _values(step: PlannedStep, language: str) -> tuple[Value, ...]:
    codes = [Value(kind="code", value=run) for run in digits_in(step.text, language) if len(run) >= _SHORTEST_CODE]
    found = [each.value for each in find_values(step.text, language)]
    is_worded = any(each.kind in ("date", "amount") for each in found)
    return tuple(dict.fromkeys(found if is_worded else (*found, *codes)))


def _misheard_as(a: Value, b: Value) -> bool:
    """Two dates or short numbers that differ a little are more likely two values."""
    return a.kind in ("phone", "code", "email") and len(a.value) > _SHORTEST_CODE and resembles(a, b)


def _without(conversation: Conversation, hidden: Collection[int | None]) -> Conversation:
    assert conversation.held_as
    turns, steps = list(conversation.turns), list(conversation.held_as.steps)
    for at in (at for at in range(len(turns)) if at in hidden):
        turns[at] = turns[at].model_copy(update={"said": MASK})
        steps[at] = steps[at].model_copy(update={"text": MASK, "press": steps[at].press and MASKED_KEYS})
    case = conversation.held_as.model_copy(update={"steps": tuple(steps)})
    return conversation.model_copy(update={"turns": tuple(turns), "held_as": case})
