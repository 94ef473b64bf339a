"""Who held the floor when: a recording's sounds as turns, by their timing alone.

A person does not wait as the rig's caller does. They hum along, break in, and start at the same moment as the agent,
and none of that is the agent's fault.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from voicerig.audio.turn_end import EARLY_REPLY_S
from voicerig.audit.sounds import Sounds
from voicerig.model.record import Sound, Span

UNANSWERED_S = 5.0
"""A caller who has heard nothing for so long, and speaks again, begins another turn."""
_PAUSE_S = 1.2
_HUM_S = 1.0
_TIME_TO_YIELD_S = 0.6
"""Whoever starts less than this after the other could not have known."""

Run = list[Sound]
"""The agent's speech, up to a long pause or the end of something that the caller said."""


@dataclass
class Move:
    """One turn of the caller, and all that the agent began to say before the next. The first has no caller."""

    said: list[Sound] = field(default_factory=list)
    keys: str = ""
    overlap: list[Run] = field(default_factory=list)
    replies: list[Run] = field(default_factory=list)

    @property
    def span(self) -> Span:
        return Span(start_s=self.said[0].start_s, end_s=self.said[-1].end_s)


def moves_in(sounds: Sounds) -> list[Move]:
    keys = {Sound(start_s=each.span.start_s, end_s=each.span.end_s): each.keys for each in sounds.keyed}
    said = sorted([*sounds.caller, *keys], key=lambda each: each.start_s)
    runs = _runs([each for each in sounds.agent if each.is_speech], said)
    moves = [Move()]
    for sound in said:
        if sound not in keys and _hums_along(sound, runs):
            continue
        last = moves[-1]
        if sound in keys or last.keys or not last.said or _gave_up_the_floor(last.said[-1], sound, runs):
            moves.append(Move(keys=keys.get(sound, "")))
        moves[-1].said.append(sound)
    for run in runs:
        _place(run, moves)
    return moves


def _runs(speech: Sequence[Sound], said: Sequence[Sound]) -> list[Run]:
    runs: list[Run] = []
    for sound in speech:
        paused_s = runs[-1][-1].end_s if runs else float("-inf")
        if sound.start_s - paused_s >= _PAUSE_S or any(paused_s < each.end_s <= sound.start_s for each in said):
            runs.append([])
        runs[-1].append(sound)
    return runs


def _hums_along(sound: Sound, runs: Sequence[Run]) -> bool:
    return sound.seconds <= _HUM_S and any(
        run[0].start_s < sound.start_s and sound.end_s + _HUM_S < run[-1].end_s for run in runs
    )


def _gave_up_the_floor(before: Sound, sound: Sound, runs: Sequence[Run]) -> bool:
    return sound.start_s - before.end_s >= UNANSWERED_S or any(
        before.end_s - _TIME_TO_YIELD_S <= run[0].start_s <= sound.start_s - _TIME_TO_YIELD_S
        or before.end_s + _TIME_TO_YIELD_S <= run[0].start_s <= sound.start_s
        or (
            before.start_s < run[0].start_s < before.end_s
            and before.end_s + _PAUSE_S < min(run[-1].end_s, sound.start_s)
        )
        for run in runs
    )


def _place(run: Run, moves: list[Move]) -> None:
    start_s = run[0].start_s
    at = max(at for at, each in enumerate(moves) if not each.said or each.span.start_s <= start_s)
    move = moves[at]
    if not move.said or start_s >= move.span.end_s - _TIME_TO_YIELD_S or move.keys:
        move.replies.append(run)
    elif start_s < move.span.start_s + _TIME_TO_YIELD_S or _was_speaking(moves[at - 1], move.span.start_s, start_s):
        moves[at - 1].replies.append(run)
    else:
        move.overlap.append(run)


def _was_speaking(earlier: Move, broke_in_s: float, start_s: float) -> bool:
    """The caller broke in, and the agent only goes on."""
    until_s = earlier.replies[-1][-1].end_s if earlier.replies else float("-inf")
    return until_s > broke_in_s + EARLY_REPLY_S and start_s - until_s < _PAUSE_S
