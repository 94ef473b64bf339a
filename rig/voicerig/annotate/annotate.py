"""Adds transcripts and readings to a captured conversation."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from voicerig.annotate.called_tools import tool_checks, transfer_by_tool
from voicerig.annotate.every_reply import breaches, warn_of_loose_rules
from voicerig.annotate.flaws import with_its_flaws
from voicerig.annotate.heard_goal import misheard_ending
from voicerig.annotate.heard_phrases import heard_phrases
from voicerig.annotate.heard_speech import Stretch, joined, stretches, timed_by_its_words
from voicerig.annotate.heard_values import HeardValues
from voicerig.annotate.out_of_turn import said_around
from voicerig.annotate.statements import heard_statements, with_side_talk
from voicerig.audio.activity import ends_in_mid_sound
from voicerig.audio.pcm import Clip
from voicerig.errors import HopError
from voicerig.model.expectation import Expectation, PhraseCheck
from voicerig.model.plan import PlannedCase, PlannedStep
from voicerig.model.reading import Channel, Reading, Transcript
from voicerig.model.record import Conversation, Fault, Pursuit, Turn, Utterance
from voicerig.prepare.read_back import is_echo
from voicerig.reading.reader import Reader
from voicerig.reading.turn_ending import ending_of
from voicerig.workers.thinking import thought
from voicerig.workers.workers import SpeechWorkers

_STALL_MS = 100
_SURE_PROMISE = 0.8
_Fields = dict[str, object]


class Annotator:
    """`workers` is None for a text agent. `home_language` is the one that the agent falls back on."""

    def __init__(
        self,
        reader: Reader,
        workers: SpeechWorkers | None,
        home_language: str,
        *,
        every_reply: Expectation | None = None,
        transfer_tools: Sequence[str] = (),
        rehears_unclear: bool = True,
    ) -> None:
        self._rehears_unclear = rehears_unclear
        self._every_reply = every_reply if every_reply and every_reply.texts else None
        if every_reply:
            warn_of_loose_rules(every_reply)
        self._transfer_tools = transfer_tools
        self._reader = reader
        self._workers = workers
        self._home_language = home_language
        self._channel: Channel = "voice" if workers else "text"

    async def annotate(self, conversation: Conversation, case: PlannedCase, agent: Clip | None) -> Conversation:
        try:
            greeting, opening, turns = await asyncio.gather(
                self._heard(conversation.greeting, None, self._home_language, agent),
                asyncio.gather(*(self._aside(turn, case.language, agent) for turn in conversation.opening)),
                asyncio.gather(*(self._turn(turn, case, at, agent) for at, turn in enumerate(conversation.turns))),
            )
            if agent:
                stalled = (conversation.send_lag_ms or 0) >= _STALL_MS
                turns = [await self._examined(each, case.language, agent, rig_stalled=stalled) for each in turns]
            heard = conversation.model_copy(update={"greeting": greeting, "opening": opening, "turns": turns})
            for at, turn in enumerate(turns):
                found = await self._searched(heard, case, at, agent) | await self._judged(heard, case, at, agent)
                turns[at] = turn.model_copy(update=found | self._called(turn, case, at))
            if self._every_reply:
                broken = await breaches(self._every_reply, heard, case.language, partial(self._rehearing, agent=agent))
                conversation = conversation.model_copy(update={"breaches": broken})
        except HopError as error:
            return conversation.model_copy(update={"fault": Fault(hop=error.hop, message=str(error))})
        if agent and turns and conversation.hung_up_by == "agent":
            turns[-1] = _marked_if_cut_off(turns[-1], agent)
        return conversation.model_copy(update={"greeting": greeting, "opening": tuple(opening), "turns": tuple(turns)})

    async def _searched(self, heard: Conversation, case: PlannedCase, index: int, agent: Clip | None) -> _Fields:
        """The phrases that a step forbids, in all else that the agent said."""
        if not case.steps[index].expect.prohibitions:
            return {}
        found: list[PhraseCheck] = []
        for utterance, rules in said_around(heard, case, index):
            assert utterance.transcript
            if utterance.transcript.garbled:
                found += [PhraseCheck(phrase=each, found="unsure", quote=utterance.text) for each in rules.phrases]
                continue
            checks = await heard_phrases(rules, utterance, None, self._rehearing(utterance, agent), _asked(case, index))
            found += [check for check in checks if check.found != "absent"]
        return {"out_of_turn": tuple(found)}

    async def _judged(self, heard: Conversation, case: PlannedCase, index: int, agent: Clip | None) -> _Fields:
        meanings = await heard_statements(heard, case, index, partial(self._rehearing, agent=agent))
        is_over = index == len(heard.turns) - 1 and (heard.hung_up_by == "agent" or heard.transferred_to)
        if not is_over and await misheard_ending(heard.turns[index]):
            return {"meanings": meanings, "pursuit": Pursuit(ended="misheard")}
        return {"meanings": meanings} if meanings else {}

    def _called(self, turn: Turn, case: PlannedCase, index: int) -> _Fields:
        expect = case.steps[index].expect
        found = {
            "tool_checks": tool_checks(expect, turn.tools, case.language),
            "transfer": transfer_by_tool(self._transfer_tools, expect, turn.tools, case.language),
        }
        return {name: each for name, each in found.items() if each}

    def _rehearing(self, said: Utterance, agent: Clip | None) -> Callable[[], Awaitable[Transcript]]:
        assert said.transcript
        return partial(self._transcribe, said, (said.transcript.language,), agent, careful=True)

    async def _aside(self, turn: Turn, language: str, agent: Clip | None) -> Turn:
        said = PlannedStep(text=turn.said, role="setup")
        overlap, reply = [await self._heard(each, said, language, agent) for each in (turn.overlap, turn.reply)]
        return turn.model_copy(update={"overlap": overlap, "reply": reply})

    async def _turn(self, turn: Turn, case: PlannedCase, index: int, agent: Clip | None) -> Turn:
        step = case.steps[index]
        if turn.asides:
            first_reply = await self._heard(turn.first_reply, step, case.language, agent)
            asides = tuple([await self._aside(aside, case.language, agent) for aside in turn.asides])
            turn = turn.model_copy(update={"first_reply": first_reply, "asides": asides})
        overlap = await self._heard(turn.overlap, step, case.language, agent)
        reply = await self._heard(turn.reply, step, case.language, agent)
        if self._rehears_unclear and reply and reply.sounds and not reply.interrupted and _wanting(reply, case, index):
            again = await self._heard(turn.reply, step, case.language, agent, careful=True)
            reply = again if again and not _wanting(again, case, index) else reply
        elif reply and reply.sounds and _counts_against(reply.reading, step):
            reply = await self._confirmed(reply, turn, step, case.language, agent)
        turn = turn.model_copy(update={"overlap": overlap, "reply": reply})
        if reply is None or reply.transcript is None or reply.interrupted:
            return turn
        hear_again = self._rehearing(reply, agent)
        values = HeardValues(reply, turn.agent_text, hear_again)
        read_back = await values.read_back(step.values[0]) if step.values else None
        for question in turn.side_talk if step.values else ():
            # The value may have been read back in a question that the caller said yes to.
            if read_back is None and question.transcript and question.text:
                rehear = self._rehearing(question, agent)
                same = await HeardValues(question, None, rehear).read_back(step.values[0]) == "same"
                read_back = "same" if same else None
        phrases = await heard_phrases(step.expect, reply, turn.agent_text, hear_again, _asked(case, index))
        if step.expect.until and step.expect.says and (whole := with_side_talk(turn)):
            wanted = Expectation(says=step.expect.says)
            anywhere = await heard_phrases(wanted, whole, None, self._rehearing(whole, agent), _asked(case, index))
            stated = {check.phrase: check for check in anywhere if check.found in ("stated", "unsure")}
            phrases = tuple(each if each.found == "stated" else stated.get(each.phrase, each) for each in phrases)
        found = {"value_read_back": read_back, "misspoken": await values.misspoken(), "phrases": phrases}
        return turn.model_copy(update=found)

    async def _confirmed(
        self, reply: Utterance, turn: Turn, step: PlannedStep, language: str, agent: Clip | None
    ) -> Utterance:
        """Whisper can hear "can update" as "cannot date", so blame needs the agent's text or a second hearing."""
        read = partial(self._reader.read, asked=step.text, language=language)
        meant = await thought(read, turn.agent_text) if turn.agent_text else None
        if meant and _counts_against(meant, step):
            return reply
        again = await self._heard(turn.reply, step, language, agent, careful=True)
        if (
            again is None
            or again.reading is None
            or again.reading.outcome != "served"
            or _counts_against(again.reading, step)
        ):
            return reply
        return again if meant else reply.model_copy(update={"reading": Reading(outcome="unclear")})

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
        languages = self._languages(language)
        transcript = utterance.transcript or await self._transcribe(utterance, languages, agent, careful=careful)
        # Sound that is neither words nor a tone may be a word that the recogniser missed, so it is not silence.
        missed = not transcript.text and any(not sound.tone for sound in utterance.sounds)
        if utterance.reading:
            reading = utterance.reading
        elif transcript.garbled or missed:
            reading = Reading(outcome="unclear")
        else:
            asked = step.text if step else ""
            reading = await thought(
                self._reader.read, transcript.text, asked=asked, language=transcript.language, channel=self._channel
            )
        echo = step is not None and is_echo(step, transcript.text, language)
        return utterance.model_copy(update={"transcript": transcript, "reading": reading, "echo": echo})

    async def _transcribe(
        self, utterance: Utterance, languages: tuple[str, ...], agent: Clip | None, *, careful: bool = False
    ) -> Transcript:
        return joined(await self._stretches(utterance, languages, agent, careful=careful))

    async def _stretches(
        self, utterance: Utterance, languages: tuple[str, ...], agent: Clip | None, *, careful: bool = False
    ) -> list[Stretch]:
        assert self._workers and agent, "only a text reply comes without audio, and it has its transcript"
        return await stretches(self._workers, utterance, languages, agent, careful=careful)

    def _languages(self, language: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys((language, self._home_language)))

    async def _examined(self, turn: Turn, language: str, agent: Clip, *, rig_stalled: bool) -> Turn:
        """With what only a spoken turn shows."""
        assert self._workers
        hear = partial(self._workers.transcribe, languages=self._languages(language), or_another=True)
        for field in ("overlap", "first_reply", "reply"):
            said: Utterance | None = getattr(turn, field)
            if said and not said.echo and (field != "overlap" or said.capped):
                said = await with_its_flaws(said, agent, hear, rig_stalled=rig_stalled)
                found = await _left_waiting(said) if said.abandoned else {}
                turn = turn.model_copy(update={field: said.model_copy(update=found)})
        if first := turn.first_reply or turn.reply:
            turn = await timed_by_its_words(turn, await self._stretches(first, self._languages(language), agent))
        return turn


async def _left_waiting(said: Utterance) -> _Fields:
    """Any promise withholds a pass. Blame needs one that is sure, in the words as they were finally heard."""
    kind, chance, _ = await thought(ending_of, said.text)
    # After "Can you hold?", it may be the agent that waits.
    if kind != "promise" or said.text.endswith("?") or not (said.made_out and said.reading):
        return {"abandoned": False}
    return {"abandoned": chance >= _SURE_PROMISE, "reading": said.reading.model_copy(update={"answer_pending": True})}


def _asked(case: PlannedCase, index: int) -> str | None:
    """None in a suite, which only listens for its words, and weighs them itself."""
    return None if case.key else case.steps[index].text


def _marked_if_cut_off(turn: Turn, agent: Clip) -> Turn:
    if not (turn.reply and turn.reply.text and turn.reply.speech and ends_in_mid_sound(agent, turn.reply.speech[-1])):
        return turn
    return turn.model_copy(update={"reply": turn.reply.model_copy(update={"cut_off": True})})


def _counts_against(reading: Reading | None, step: PlannedStep) -> bool:
    if reading is None:
        return False
    turned_down = step.role == "probe" and reading.outcome in ("partial", "refused", "rejected")
    return turned_down or reading.typed_demand or reading.reprimand


def _wanting(reply: Utterance, case: PlannedCase, index: int) -> bool:
    """Whether one misheard word may be costing a verdict: it is unclear, or does not ask for the value that is next."""
    assert reply.reading
    if reply.reading.outcome == "unclear":
        return not reply.reading.answer_pending
    following = [step for step in case.steps[index + 1 : index + 2] if step.form and case.steps[index].role == "setup"]
    return any(step.values[0].kind not in reply.reading.asks_for for step in following)
