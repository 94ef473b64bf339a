"""Decides, from the sounds so far, whether the agent has finished, and which of them are its reply."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from voicerig.model.record import Sound, Utterance
from voicerig.model.target import Timing

EARLY_REPLY_S = 0.35
"""An agent that starts this close to the caller's last word has heard it all, and is replying."""

_SENTENCE_GAP_S = 0.6


@dataclass(frozen=True)
class Listening:
    overlap: Utterance | None
    reply: Utterance | None
    finished: bool


def listen_for_greeting(sounds: Sequence[Sound], now_s: float, timing: Timing, answered_s: float = 0) -> Listening:
    """What came before the answer, such as ringback or an announcement, is kept, and the greeting still awaited."""
    early = [sound for sound in sounds if sound.end_s <= answered_s]
    sounds = sounds[len(early) :]
    speech = _speech(sounds)
    # Only the first words may be a holding phrase. Otherwise each "still there?" would earn another.
    paused = any(b.start_s - a.end_s > timing.end_of_turn_s for a, b in pairwise(speech))
    heard = _until_silence(None, sounds, now_s, timing, answered_s, timing.greeting_s, may_hold=not paused)
    if not early:
        return heard
    capped = heard.reply is not None and heard.reply.capped
    return Listening(None, Utterance(sounds=(*early, *sounds), capped=capped), heard.finished)


def listen_in_silence(sounds: Sequence[Sound], from_s: float, for_s: float, now_s: float, timing: Timing) -> Listening:
    """The caller says nothing for so long, and hears out whatever the agent begins in that time."""
    heard = _until_silence(None, sounds, now_s, timing, from_s, for_s, may_hold=False)
    capped = heard.reply is not None and heard.reply.capped
    return replace(heard, finished=capped or (heard.finished and now_s - from_s >= for_s))


def listen_for_more(sounds: Sequence[Sound], from_s: float, until_s: float, now_s: float, timing: Timing) -> Listening:
    """The caller waits for the agent's next prompt, and hears it out."""
    wait_s = min(timing.reply_s, until_s - from_s) if sounds else until_s - from_s
    return _until_silence(None, sounds, now_s, timing, from_s, wait_s, may_hold=False)


def listen_for_reply(sounds: Sequence[Sound], caller_end_s: float, now_s: float, timing: Timing) -> Listening:
    """`sounds` are those since the caller began."""
    over = _overlap(sounds, caller_end_s, timing)
    waiting_from_s = max([caller_end_s, *(sound.end_s for sound in over)])
    if waiting_from_s - caller_end_s >= timing.max_reply_s:
        return Listening(Utterance(sounds=tuple(over), capped=True), None, finished=True)
    overlap = Utterance(sounds=tuple(over)) if over else None
    return _until_silence(overlap, sounds[len(over) :], now_s, timing, waiting_from_s, timing.reply_s, may_hold=True)


def first_audio_s(reply: Utterance) -> float:
    """When the reply began. A beep counts only where no speech follows it."""
    return (_speech(reply.sounds) or reply.sounds)[0].start_s


def talked_on_s(overlap: Utterance | None, interrupted_s: float) -> float | None:
    """How long the agent went on after the caller broke in. None if it had already stopped."""
    until_s = None
    for sound in overlap.sounds if overlap else ():
        if sound.start_s - (until_s or interrupted_s) > _SENTENCE_GAP_S:
            break
        until_s = sound.end_s
    return until_s - interrupted_s if until_s and until_s > interrupted_s else None


def _overlap(sounds: Sequence[Sound], caller_end_s: float, timing: Timing) -> list[Sound]:
    over: list[Sound] = []
    for sound in sounds:
        # Speech that ran past the caller's end keeps its later sentences; speech that stopped in time does not.
        runs_on = bool(over) and over[-1].end_s > caller_end_s + EARLY_REPLY_S and not over[-1].tone
        if sound.start_s >= caller_end_s - EARLY_REPLY_S and not (
            runs_on and sound.start_s - over[-1].end_s < timing.end_of_turn_s / 2
        ):
            break
        over.append(sound)
    return over


def _until_silence(
    overlap: Utterance | None,
    sounds: Sequence[Sound],
    now_s: float,
    timing: Timing,
    waiting_from_s: float,
    wait_s: float,
    may_hold: bool,
) -> Listening:
    if not sounds:
        return Listening(overlap, None, finished=now_s - waiting_from_s >= wait_s)
    speech = _speech(sounds)
    if not speech or (sounds[-1].tone and sum(sound.seconds for sound in speech) < timing.short_reply_s):
        needed_s = max(wait_s, timing.end_of_turn_s)  # ringback or a beep promises more
    elif may_hold and sum(sound.seconds for sound in speech) < timing.short_reply_s:
        needed_s = max(timing.after_short_reply_s, timing.end_of_turn_s)
    else:
        needed_s = timing.end_of_turn_s
    capped = sounds[-1].end_s - sounds[0].start_s >= timing.max_reply_s
    finished = capped or now_s - sounds[-1].end_s >= needed_s
    return Listening(overlap, Utterance(sounds=tuple(sounds), capped=capped), finished)


def _speech(sounds: Sequence[Sound]) -> list[Sound]:
    return [sound for sound in sounds if not sound.tone]
