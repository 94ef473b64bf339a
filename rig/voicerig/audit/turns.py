"""A recording's moves as a conversation, with the caller's words. They show which silences the agent answers for."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from voicerig.annotate.heard_speech import joined, stretches
from voicerig.audio.pcm import Clip
from voicerig.audit.floor import UNANSWERED_S, Move, Run, moves_in
from voicerig.audit.sounds import Sounds
from voicerig.model.plan import PlannedStep
from voicerig.model.reading import Transcript
from voicerig.model.record import Sound, Turn, Utterance
from voicerig.reading.meaning.check import sentences
from voicerig.reading.reader import Reader
from voicerig.reading.turn_ending import ending_of
from voicerig.words import words
from voicerig.workers.thinking import thought
from voicerig.workers.workers import SpeechWorkers

_LONGEST_GOODBYE_WORDS = 6
_SURE_PROMISE, _LONGEST_PROMISE_WORDS = 0.8, 12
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
        first, *prompts = await self._by_who_waits(move.replies, dialogue.language)
        end_s = move.span.end_s
        reply = _utterance(first, agent, end_s)
        wait_s = (reply.speech[0].start_s if reply else next_s or self._agent.seconds) - end_s
        is_owed = wait_s < _SHORTEST_WAIT_S or move.keys or not await thought(_asks_for_time, said)
        if reply is None:
            may_be_goodbye = next_s is None and len(words(said)) <= _LONGEST_GOODBYE_WORDS and not said.endswith("?")
            is_on_hold = any(each.is_a_hold and each.start_s < end_s + wait_s and each.end_s > end_s for each in agent)
            is_owed = is_owed and wait_s >= UNANSWERED_S and not (may_be_goodbye or is_on_hold or move.overlap)
        is_timed = reply is not None and is_owed
        dialogue.turns.append(
            Turn(
                said=said,
                speech=move.span,
                overlap=_utterance(move.overlap, [], 0),
                reply=reply,
                latency_ms=round(1000 * wait_s) if is_timed else None,
            )
        )
        # As set-up, so that only a typed demand or a reprimand costs a second hearing.
        silence_s = None if is_owed or reply else round(max(wait_s, 0.1), 1)
        dialogue.steps.append(PlannedStep(text=said, role="setup", press=move.keys, silence_s=silence_s))
        for before, runs in pairwise([first, *prompts]):
            dialogue.turns.append(Turn(said="", reply=_utterance(runs, agent, runs[0][0].start_s)))
            silence_s = round(runs[0][0].start_s - before[-1][-1].end_s, 1)
            dialogue.steps.append(PlannedStep(text="", role="setup", silence_s=silence_s))

    async def _by_who_waits(self, runs: list[Run], language: str) -> list[list[Run]]:
        """Split wherever the agent waited for the caller. Any other silence is inside its reply."""
        groups = [runs[:1]]
        for before, run in pairwise(runs):
            is_long = run[0].start_s - before[-1].end_s >= _SHORTEST_WAIT_S
            if is_long and await self._waited(before, run, language):
                groups.append([])
            groups[-1].append(run)
        return groups

    async def _waited(self, before: Run, after: Run, language: str) -> bool:
        languages = tuple(dict.fromkeys((language, self._languages[0])))
        texts = [(await self._heard(each, self._agent, languages)).text for each in (before, after)]
        if (await thought(ending_of, texts[0])).kind == "promise":
            return False
        asked, prompted = [await thought(self._reader.read, text, language=language) for text in texts]
        prods = prompted.outcome == "not_understood" or (prompted.answer_pending and "?" in texts[1])
        return texts[0].endswith("?") or bool(asked.asks_for) or prods

    async def _said(self, move: Move) -> Transcript | None:
        return await self._heard(move.said, self._caller, self._languages) if move.said and not move.keys else None

    async def _heard(self, sounds: Sequence[Sound], channel: Clip, languages: tuple[str, ...]) -> Transcript:
        return joined(await stretches(self._workers, Utterance(sounds=tuple(sounds)), languages, channel))


def _asks_for_time(said: str) -> bool:
    """As in "Hold on, let me find my card"."""
    kind, chance, _ = ending_of(said)
    return kind == "promise" and chance >= _SURE_PROMISE and len(words(sentences(said)[-1])) <= _LONGEST_PROMISE_WORDS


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
