"""How the agent behaves on a call: when it takes its turn, and how a reply is delivered."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

import numpy as np

from voicerig.audio.pcm import FRAME_S, Clip, level_dbfs
from voicerig.reference import defects
from voicerig.reference.turn import Reply

_HANG_UP_AFTER_S = 0.6
_DEAD_AIR_S = 2.5
_WORDS_BEFORE_DEAD_AIR = 4
_REPEAT_AFTER_S = 2.0
_CUT_OFF_BETWEEN = (0.55, 0.65)
_SYLLABLE_FRAMES = 4


@dataclass(frozen=True)
class Listening:
    end_of_turn_s: float
    """The pause after which the agent starts on its answer."""
    answer_after_s: float
    """The pause after which it gives that answer."""
    lets_caller_resume: bool
    """A caller who goes on before the answer is still in the same turn. Otherwise the agent talks over the rest."""
    yields: bool
    """It stops talking when it is interrupted."""
    shortest_turn_s: float
    waits_for_nudge: bool


@dataclass(frozen=True)
class Utterance:
    text: str
    """As meant, whatever the clip says."""
    clip: Clip
    after_s: float = 0.0
    """The pause since the utterance before it."""
    hang_up_at_s: float | None = None
    """From the clip's start."""


def listening(planted: Collection[str]) -> Listening:
    cuts_in = defects.CUT_IN in planted
    return Listening(
        end_of_turn_s=0.3 if cuts_in else 0.8,
        answer_after_s=7.0 if defects.SLOW_REPLY in planted else 0.3 if cuts_in else 1.2,
        lets_caller_resume=not cuts_in,
        yields=defects.KEEPS_TALKING not in planted,
        shortest_turn_s=0.8 if defects.IGNORES_SHORT_ANSWER in planted else 0.0,
        waits_for_nudge=defects.NEEDS_NUDGE in planted,
    )


def delivery(reply: Reply, planted: Collection[str], voice: Callable[[str], Clip]) -> tuple[Utterance, ...]:
    """The reply as speech, pauses and a hang-up. All is rendered before any plays, so load cannot put a gap in it."""
    aloud = reply.aloud or reply.text
    clip = _with_dead_air(aloud, voice) if defects.DEAD_AIR in planted else voice(aloud)
    if reply.ends_call:
        hang_up_at_s = _mid_word_s(clip) if defects.CUT_OFF in planted else clip.seconds + _HANG_UP_AFTER_S
        return (Utterance(reply.text, clip, hang_up_at_s=hang_up_at_s),)
    if defects.ANSWERS_TWICE in planted:
        return Utterance(reply.text, clip), Utterance(reply.text, clip, after_s=_REPEAT_AFTER_S)
    return (Utterance(reply.text, clip),)


def _with_dead_air(text: str, voice: Callable[[str], Clip]) -> Clip:
    words = text.split()
    split = min(_WORDS_BEFORE_DEAD_AIR, len(words) - 1)
    opening = voice(" ".join(words[:split]))
    return opening.then(Clip.silence(_DEAD_AIR_S, opening.rate), voice(" ".join(words[split:])))


def _mid_word_s(clip: Clip) -> float:
    """Late in the most steadily loud stretch, so that a transport's delay leaves the cut inside the word."""
    levels = np.array([level_dbfs(frame) for frame in clip.frames()])
    sounding = np.flatnonzero(levels > levels.min())  # dead air is not part of the goodbye
    first, last = (round(share * len(sounding)) for share in _CUT_OFF_BETWEEN)
    frame = max(sounding[first : last + 1], key=lambda at: levels[max(at - _SYLLABLE_FRAMES, 0) : at + 3].min())
    return float(frame) * FRAME_S
