"""Adds transcripts and readings to a captured conversation."""

import asyncio
import re
from typing import Literal

from voicerig.audio.pcm import Clip
from voicerig.errors import HopError
from voicerig.model.plan import PlannedCase, PlannedStep
from voicerig.model.reading import Channel, Reading, Transcript
from voicerig.model.record import Conversation, Fault, Turn, Utterance
from voicerig.model.value import Value
from voicerig.reading.reader import Reader
from voicerig.run.read_back import is_echo
from voicerig.run.workers import SpeechWorkers
from voicerig.values import contains_value, find_values, resembles, same_value

_MARGIN_S = 0.24


class Annotator:
    """`workers` is None for a text agent. `home_language` is the one that the agent falls back on."""

    def __init__(self, reader: Reader, workers: SpeechWorkers | None, home_language: str) -> None:
        self._reader = reader
        self._workers = workers
        self._home_language = home_language
        self._channel: Channel = "voice" if workers else "text"

    async def annotate(self, conversation: Conversation, case: PlannedCase, agent: Clip | None) -> Conversation:
        try:
            greeting, turns = await asyncio.gather(
                self._heard(conversation.greeting, None, self._home_language, agent),
                asyncio.gather(*(self._turn(turn, case, at, agent) for at, turn in enumerate(conversation.turns))),
            )
        except HopError as error:
            return conversation.model_copy(update={"fault": Fault(hop=error.hop, message=str(error))})
        return conversation.model_copy(update={"greeting": greeting, "turns": tuple(turns)})

    async def _turn(self, turn: Turn, case: PlannedCase, index: int, agent: Clip | None) -> Turn:
        step = case.steps[index]
        overlap = await self._heard(turn.overlap, step, case.language, agent)
        reply = await self._heard(turn.reply, step, case.language, agent)
        if reply and reply.sounds and _wanting(reply, case, index):
            again = await self._heard(turn.reply, step, case.language, agent, careful=True)
            reply = again if again and not _wanting(again, case, index) else reply
        compared = await self._compare(step.values[0], reply, turn.agent_text, agent) if reply and step.values else None
        return turn.model_copy(update={"overlap": overlap, "reply": reply, "value_read_back": compared})

    async def _heard(
        self,
        utterance: Utterance | None,
        step: PlannedStep | None,
        language: str,
        agent: Clip | None,
        *,
        careful: bool = False,
    ) -> Utterance | None:
        if utterance is None:
            return None
        languages = tuple(dict.fromkeys((language, self._home_language)))
        transcript = utterance.transcript or await self._transcribe(utterance, languages, agent, careful=careful)
        # Sound that is neither words nor a tone may be a word that the recogniser missed, so it is not silence.
        missed = not transcript.text and any(not sound.tone for sound in utterance.sounds)
        if utterance.reading:
            reading = utterance.reading
        elif transcript.garbled or missed:
            reading = Reading(outcome="unclear")
        else:
            asked = step.text if step else ""
            reading = self._reader.read(
                transcript.text, asked=asked, language=transcript.language, channel=self._channel
            )
        echo = step is not None and is_echo(step, transcript.text, language)
        return utterance.model_copy(update={"transcript": transcript, "reading": reading, "echo": echo})

    async def _transcribe(
        self, utterance: Utterance, languages: tuple[str, ...], agent: Clip | None, *, careful: bool = False
    ) -> Transcript:
        assert self._workers and agent, "only a text reply comes without audio, and it has its transcript"
        clip = agent.between(utterance.sounds[0].start_s - _MARGIN_S, utterance.sounds[-1].end_s + _MARGIN_S)
        return await self._workers.transcribe(clip, languages, careful=careful)

    async def _compare(
        self, given: Value, reply: Utterance, own_text: str | None, agent: Clip | None
    ) -> Literal["same", "different", "unsure"] | None:
        assert reply.transcript and reply.reading
        language = reply.transcript.language
        if contains_value(reply.text, given, language):
            return "same"
        others = [
            mention.value
            for mention in find_values(reply.text, language, given.kind)
            if mention.value.kind == given.kind and (reply.reading.reads_back or resembles(mention.value, given))
        ]
        if not others or not reply.sounds:
            return "different" if others else None
        # The recogniser corrupts digits too, so the agent is blamed only for what two hearings agree on.
        again = (await self._transcribe(reply, (language,), agent, careful=True)).text
        if contains_value(again, given, language):
            return "same"
        repeated = [mention.value for mention in find_values(again, language, given.kind)]
        agreed = [a for a in others if any(same_value(a, b) for b in repeated)]
        if agreed and not any(_differs_only_in_runs(value, given) for value in agreed):
            return "different"
        if own_text and contains_value(own_text, given, language):
            return "same"
        return "different" if own_text and find_values(own_text, language, given.kind) else "unsure"


def _wanting(reply: Utterance, case: PlannedCase, index: int) -> bool:
    """Whether one misheard word may be costing a verdict: it is unclear, or does not ask for the value that is next."""
    assert reply.reading
    if reply.reading.outcome == "unclear":
        return not reply.reading.answer_pending
    following = [step for step in case.steps[index + 1 : index + 2] if step.form and case.steps[index].role == "setup"]
    return any(step.values[0].kind not in reply.reading.asks_for for step in following)


def _differs_only_in_runs(heard: Value, given: Value) -> bool:
    """Whisper miscounts "five five five" the same way at every hearing, so agreement on that proves nothing."""
    heard_runs, given_runs = (re.sub(r"(.)\1+", r"\1", value.value.lstrip("+")) for value in (heard, given))
    return heard_runs.endswith(given_runs) or given_runs.endswith(heard_runs)
