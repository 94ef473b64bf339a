"""A recording's moves as a conversation, with the caller's words. They show which silences the agent answers for."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from voicerig.annotate.heard_speech import joined, stretches
from voicerig.audio.pcm import Clip
from voicerig.audit.floor import Move, Run, moves_in
from voicerig.audit.owed import ABANDONED_S, asks_for_time, went_unanswered
from voicerig.audit.sounds import Sounds
from voicerig.model.plan import PlannedStep
from voicerig.model.reading import Transcript
from voicerig.model.record import Sound, Turn, Utterance
from voicerig.reading.reader import Reader
from voicerig.reading.turn_ending import ending_of
from voicerig.workers.thinking import thought
from voicerig.workers.workers import SpeechWorkers

_SHORTEST_WAIT_S = 1.5
_TELLING_LETTERS = 20


class Dialogue(NamedTuple):
    language: str
    greeting: Utterance | None
    turns: list[Turn]
    steps: list[PlannedStep]
    """A step with `silence_s` is owed no reply."""
    unclear: set[int]
    """The turns in which the caller's words could not be made out."""


class Sorter:
    """For one recording. `languages` are those that the agent serves."""

    def __init__(
        self, workers: SpeechWorkers, reader: Reader, languages: tuple[str, ...], caller: Clip, agent: Clip
    ) -> None:
        self._workers, self._reader, self._languages = workers, reader, languages
        self._caller, self._agent = caller, agent

    async def dialogue(self, sounds: Sounds) -> Dialogue:
        moves = moves_in(sounds)
        heard = await asyncio.gather(*map(self._said, moves))
        # Where a cough or a hum passed for speech, the floor is shared out again without it.
        if wordless := {each for move, said in zip(moves, heard, strict=True) if _is_noise(said) for each in move.said}:
            moves = moves_in(sounds._replace(caller=[each for each in sounds.caller if each not in wordless]))
            heard = await asyncio.gather(*map(self._said, moves))
        language = _language([each for each in heard if each], self._languages[0])
        dialogue = Dialogue(language, _utterance(moves[0].replies, sounds.agent, 0), [], [], set())
        starts = [*(move.span.start_s for move in moves[2:]), None]
        for move, said, next_s in zip(moves[1:], heard[1:], starts, strict=False):
            if said and said.garbled:
                dialogue.unclear.add(len(dialogue.turns))
            await self._add(dialogue, move, said.text if said else move.keys, sounds.agent, next_s)
        return dialogue

    async def _add(self, dialogue: Dialogue, move: Move, said: str, agent: list[Sound], next_s: float | None) -> None:
        end_s, until_s = move.span.end_s, next_s or self._agent.seconds
        wait_s = (move.replies[0][0].start_s if move.replies else until_s) - end_s
        takes_time = bool(move.replies[1:] or wait_s >= _SHORTEST_WAIT_S) and await thought(asks_for_time, said)
        first, *prompts = await self._by_who_waits(move.replies, dialogue.language, takes_time)
        reply = _utterance(first, agent, end_s)
        is_owed = not takes_time
        if reply is None:
            is_owed = not (move.overlap or _is_on_hold(agent, end_s, until_s)) and await thought(
                went_unanswered, await self._last_words(dialogue), said, wait_s, is_last=next_s is None
            )
        elif not (prompts or takes_time or _is_on_hold(agent, reply.speech[-1].end_s, until_s)):
            # It stays so only if its last words turn out to be a promise.
            reply = reply.model_copy(update={"abandoned": until_s - reply.speech[-1].end_s >= ABANDONED_S})
        latency_ms = round(1000 * wait_s) if reply and is_owed else None
        overlap = _utterance(move.overlap, [], 0)
        dialogue.turns.append(Turn(said=said, speech=move.span, overlap=overlap, reply=reply, latency_ms=latency_ms))
        # As set-up, so that only a typed demand or a reprimand costs a second hearing.
        silence_s = None if is_owed or reply else round(max(wait_s, 0.1), 1)
        dialogue.steps.append(PlannedStep(text=said, role="setup", press=move.keys, silence_s=silence_s))
        for before, runs in pairwise([first, *prompts]):
            dialogue.turns.append(Turn(said="", reply=_utterance(runs, agent, runs[0][0].start_s)))
            silence_s = round(runs[0][0].start_s - before[-1][-1].end_s, 1)
            dialogue.steps.append(PlannedStep(text="", role="setup", silence_s=silence_s))

    async def _last_words(self, dialogue: Dialogue) -> str:
        replies = [each for each in (dialogue.greeting, *(turn.reply for turn in dialogue.turns)) if each]
        return await self._agents(replies[-1].speech, dialogue.language) if replies else ""

    async def _agents(self, sounds: Sequence[Sound], language: str) -> str:
        return (await self._heard(sounds, self._agent, tuple(dict.fromkeys((language, self._languages[0]))))).text

    async def _by_who_waits(self, runs: list[Run], language: str, caller_takes_time: bool) -> list[list[Run]]:
        """Split wherever the agent waited for the caller. Any other silence is inside its reply."""
        groups = [runs[:1]]
        for before, run in pairwise(runs):
            is_long = run[0].start_s - before[-1].end_s >= _SHORTEST_WAIT_S
            if is_long and (caller_takes_time or await self._waited(before, run, language)):
                groups.append([])
            groups[-1].append(run)
        return groups

    async def _waited(self, before: Run, after: Run, language: str) -> bool:
        texts = [await self._agents(each, language) for each in (before, after)]
        if (await thought(ending_of, texts[0])).kind == "promise":
            return False
        asked, prompted = [await thought(self._reader.read, text, language=language) for text in texts]
        prods = prompted.outcome == "not_understood" or (prompted.answer_pending and "?" in texts[1])
        return texts[0].endswith("?") or bool(asked.asks_for) or prods

    async def _said(self, move: Move) -> Transcript | None:
        return await self._heard(move.said, self._caller, self._languages) if move.said and not move.keys else None

    async def _heard(self, sounds: Sequence[Sound], channel: Clip, languages: tuple[str, ...]) -> Transcript:
        hasty = channel is self._caller  # the caller is not on trial
        return joined(await stretches(self._workers, Utterance(sounds=tuple(sounds)), languages, channel, hasty=hasty))


def _is_on_hold(agent: Sequence[Sound], from_s: float, until_s: float) -> bool:
    return any(each.is_a_hold and each.start_s < until_s and each.end_s > from_s for each in agent)


def _is_noise(said: Transcript | None) -> bool:
    return said is not None and not said.text and not said.garbled


def _language(heard: Sequence[Transcript], home: str) -> str:
    letters = Counter({home: _TELLING_LETTERS})
    for each in heard:
        letters[each.language] += 0 if each.garbled else len(each.text)
    return letters.most_common(1)[0][0]


def _utterance(runs: Sequence[Run], agent: Sequence[Sound], from_s: float) -> Utterance | None:
    """With the music or typing that came before its last word."""
    speech = [sound for run in runs for sound in run]
    if not speech:
        return None
    between = [
        each.model_copy(update={"start_s": max(each.start_s, from_s)})
        for each in agent
        if each.is_a_hold and from_s < each.end_s <= speech[-1].start_s
    ]
    return Utterance(sounds=tuple(sorted([*speech, *between], key=lambda each: each.start_s)))
