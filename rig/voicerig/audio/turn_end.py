"""Decides, from the sounds so far, whether the agent has finished, and which of them are its reply.

Only speech starts or ends a turn. Other sound counts while an answer is owed: the caller is on hold, and waits.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal, NamedTuple

from voicerig.audio.patience import Evidence, longest_hold_s, patience, wait_after_a_promise_s
from voicerig.model.record import Sound, Utterance
from voicerig.model.target import Timing

EARLY_REPLY_S = 0.35
"""An agent that starts this close to the caller's last word has heard it all, and is replying."""

LONGEST_PAUSE_S = 3.2
"""A longer gap is a wait for something, and not how the agent speaks."""

_SENTENCE_GAP_S = 0.6
_UNDECIDED_S = 0.3


class Wait(NamedTuple):
    """What the caller listens for."""

    kind: Literal["greeting", "reply", "silence", "more"]
    from_s: float
    """Earlier sounds belong to earlier turns."""
    due_s: float
    """When the call was answered, or the caller finished."""
    for_s: float
    """How long the agent has to begin. In a `silence`, the caller waits that long whatever happens."""


@dataclass(frozen=True)
class Listening:
    overlap: Utterance | None
    reply: Utterance | None
    finished: bool


def listen(wait: Wait, sounds: Sequence[Sound], now_s: float, timing: Timing, evidence: Evidence) -> Listening:
    sounds = [_from(sound, wait.from_s) for sound in sounds if sound.end_s > wait.from_s]
    if wait.kind == "greeting":
        return _greeting(wait, sounds, now_s, timing, evidence)
    if wait.kind == "reply":
        return _reply(wait, sounds, now_s, timing, evidence)
    heard = _until_silence(wait, _speech(sounds), now_s, timing, evidence, may_hold=False)
    is_early = wait.kind == "silence" and now_s - wait.due_s < wait.for_s and not (heard.reply and heard.reply.capped)
    return replace(heard, finished=heard.finished and not is_early)


def first_speech_s(reply: Utterance) -> float:
    """Another sound counts only where no speech follows it, since it may be a word that the detector missed."""
    return (reply.speech or [sound for sound in reply.sounds if sound.other] or reply.sounds)[0].start_s


def on_hold_s(reply: Utterance) -> float:
    return sum(sound.seconds for sound in reply.sounds if sound.is_a_hold)


def longest_pause_s(reply: Utterance) -> float:
    gaps = (b.start_s - a.end_s for a, b in pairwise(reply.speech))
    return max((gap for gap in gaps if gap <= LONGEST_PAUSE_S), default=0.0)


def talked_on_s(overlap: Utterance | None, interrupted_s: float) -> float | None:
    """How long the agent went on after the caller broke in. None if it had already stopped."""
    until_s = None
    for sound in overlap.sounds if overlap else ():
        if sound.start_s - (until_s or interrupted_s) > _SENTENCE_GAP_S:
            break
        until_s = sound.end_s
    return until_s - interrupted_s if until_s and until_s > interrupted_s else None


def _greeting(wait: Wait, sounds: Sequence[Sound], now_s: float, timing: Timing, evidence: Evidence) -> Listening:
    """What came before the answer, such as ringback or an announcement, is kept, and the greeting still awaited."""
    early = [sound for sound in sounds if sound.end_s <= wait.due_s]
    sounds = sounds[len(early) :]
    # Only the first words may be a holding phrase. Otherwise each "still there?" would earn another.
    paused = any(b.start_s - a.end_s > timing.end_of_turn_s for a, b in pairwise(_speech(sounds)))
    heard = _until_silence(wait, sounds, now_s, timing, evidence, may_hold=not paused)
    if not early:
        return heard
    reply = heard.reply or Utterance()
    return replace(heard, reply=reply.model_copy(update={"sounds": (*early, *reply.sounds)}))


def _reply(wait: Wait, sounds: Sequence[Sound], now_s: float, timing: Timing, evidence: Evidence) -> Listening:
    over = _overlap(_speech(sounds), wait.due_s, timing)
    free_s = max([wait.due_s, *(sound.end_s for sound in over)])
    if free_s - wait.due_s >= timing.max_reply_s:
        return Listening(Utterance(sounds=tuple(over), capped=True), None, finished=True)
    rest = [
        sound if sound.start_s >= wait.due_s - EARLY_REPLY_S else _from(sound, free_s)
        for sound in sounds
        if sound not in over and (sound.is_speech or sound.end_s > free_s + EARLY_REPLY_S)
    ]
    heard = _until_silence(wait._replace(due_s=free_s), rest, now_s, timing, evidence, may_hold=True)
    return replace(heard, overlap=Utterance(sounds=tuple(over)) if over else None)


def _overlap(speech: Sequence[Sound], caller_end_s: float, timing: Timing) -> list[Sound]:
    over: list[Sound] = []
    for sound in speech:
        # Speech that ran past the caller's end keeps its later sentences; speech that stopped in time does not.
        runs_on = bool(over) and over[-1].end_s > caller_end_s + EARLY_REPLY_S
        if sound.start_s >= caller_end_s - EARLY_REPLY_S and not (
            runs_on and sound.start_s - over[-1].end_s < timing.end_of_turn_s / 2
        ):
            break
        over.append(sound)
    return over


def _until_silence(
    wait: Wait, sounds: Sequence[Sound], now_s: float, timing: Timing, evidence: Evidence, *, may_hold: bool
) -> Listening:
    speech = _speech(sounds)
    needed_s, owed = wait.for_s, True
    if speech:
        needed_s, owed = patience(timing, evidence, sum(sound.seconds for sound in speech), may_hold=may_hold)
    spoke_until_s = speech[-1].end_s if speech else wait.due_s
    if owed and speech and now_s - wait.due_s >= longest_hold_s(timing):
        needed_s = min(needed_s, max(timing.end_of_turn_s, evidence.parting.silence_s))
    owed = owed or now_s - spoke_until_s < evidence.parting.through_music_s
    held = [sound.end_s for sound in sounds if _promises_more(sound) and sound.end_s > spoke_until_s] if owed else []
    quiet_s = now_s - max([spoke_until_s, *held])
    is_held_too_long = bool(held) and now_s - wait.due_s >= longest_hold_s(timing)
    may_be_a_word = bool(sounds) and not sounds[-1].is_speech and now_s - sounds[-1].start_s < _UNDECIDED_S
    capped = _talking_s(speech) >= timing.max_reply_s
    finished = capped or (not may_be_a_word and (now_s - spoke_until_s if is_held_too_long else quiet_s) >= needed_s)
    kept = tuple(
        sound for sound in sounds if not speech or sound.start_s < spoke_until_s or (owed and _promises_more(sound))
    )
    waited_out = quiet_s >= wait_after_a_promise_s(timing) or now_s - wait.due_s >= longest_hold_s(timing)
    abandoned = finished and evidence.cue == "promise" and waited_out and not capped
    return Listening(None, Utterance(sounds=kept, capped=capped, abandoned=abandoned) if kept else None, finished)


def _promises_more(sound: Sound) -> bool:
    """Ringback or a beep promises more, however short it is."""
    return sound.tone or sound.is_a_hold


def _talking_s(speech: Sequence[Sound]) -> float:
    pauses = (b.start_s - a.end_s for a, b in pairwise(speech))
    return sum(sound.seconds for sound in speech) + sum(pause for pause in pauses if pause <= LONGEST_PAUSE_S)


def _from(sound: Sound, from_s: float) -> Sound:
    return sound if sound.start_s >= from_s else sound.model_copy(update={"start_s": round(from_s, 3)})


def _speech(sounds: Sequence[Sound]) -> list[Sound]:
    return [sound for sound in sounds if sound.is_speech]
