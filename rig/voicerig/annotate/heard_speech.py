"""The words of an utterance, and when they came."""

from collections.abc import Sequence
from typing import NamedTuple

from voicerig.audio.activity import excerpt
from voicerig.audio.pcm import Clip
from voicerig.audio.turn_end import first_speech_s, on_hold_s
from voicerig.model.reading import Transcript
from voicerig.model.record import Span, Turn, Utterance
from voicerig.reading.turn_ending import ending_of
from voicerig.words import spoken_letters
from voicerig.workers.thinking import thought
from voicerig.workers.workers import SpeechWorkers

_LONG_SILENCE_S = 1.2
_LONGEST_MISSED_WORDS_S = 3.0


class Stretch(NamedTuple):
    span: Span
    transcript: Transcript


async def stretches(
    workers: SpeechWorkers,
    said: Utterance,
    languages: tuple[str, ...],
    agent: Clip,
    *,
    careful: bool = False,
    hasty: bool = False,
) -> list[Stretch]:
    """Between long silences, so that no music is heard with the words."""
    brief = [each for each in said.sounds if each.other and each.seconds <= _LONGEST_MISSED_WORDS_S]
    spans = spans_of(said.speech or brief or said.sounds[-1:])
    clips = [excerpt(agent.between, span.start_s, span.end_s) for span in spans]
    heard = [await workers.transcribe(clip, languages, careful=careful, or_another=True, hasty=hasty) for clip in clips]
    return list(map(Stretch, spans, heard))


def spans_of(sounds: Sequence[Span]) -> list[Span]:
    spans: list[Span] = []
    for sound in sounds:
        joins = spans and sound.start_s - spans[-1].end_s < _LONG_SILENCE_S
        spans.append(Span(start_s=spans.pop().start_s if joins else sound.start_s, end_s=sound.end_s))
    return spans


def joined(heard: list[Stretch]) -> Transcript:
    parts = [each.transcript for each in heard]
    text = " ".join(part.text for part in parts if part.text)
    foreign = [part for part in parts if part.foreign]
    is_foreign = foreign and 3 * sum(spoken_letters(part.text) for part in foreign) >= spoken_letters(text)
    rare = tuple(word for part in parts for word in part.rare_words)
    changes = {"text": text, "rare_words": rare, "garbled": any(part.garbled for part in parts)}
    longest = max(parts, key=lambda part: len(part.text))
    return longest.model_copy(update=changes | {"foreign": foreign[0].foreign if is_foreign else None})


async def timed_by_its_words(turn: Turn, heard: list[Stretch]) -> Turn:
    """`heard` is its first reply. During the call, a note of music can pass for a word."""
    field = "first_reply" if turn.first_reply else "reply"
    reply: Utterance = getattr(turn, field)
    worded = [each for each in heard if each.transcript.text]
    if not worded or not reply.speech:
        return turn
    began_s, spoke_s = first_speech_s(reply), worded[0].span.start_s
    sounds = tuple(
        each.model_copy(update={"other": True}) if each.is_speech and each.start_s < spoke_s else each
        for each in reply.sounds
    )
    reply = reply.model_copy(update={"sounds": sounds})
    changes: dict[str, object] = {field: reply, "on_hold_ms": round(1000 * on_hold_s(reply)) or None}
    if turn.latency_ms is not None:
        changes["latency_ms"] = turn.latency_ms + round(1000 * (spoke_s - began_s))
        if len(worded) > 1 and (answer := await thought(_answer_after_holding, worded)):
            changes["answer_ms"] = turn.latency_ms + round(1000 * (answer.start_s - began_s))
    return turn.model_copy(update=changes)


def _answer_after_holding(worded: list[Stretch]) -> Span | None:
    kinds = [ending_of(each.transcript.text).kind for each in worded]
    at = next((at for at, kind in enumerate(kinds) if kind not in ("promise", "lead_in")), 0)
    return worded[at].span if "promise" in kinds[:at] else None
