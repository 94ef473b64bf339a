"""What each side of a recording holds: speech, keys, music."""

from collections.abc import Sequence
from heapq import nlargest
from itertools import groupby
from statistics import median
from typing import NamedTuple

from voicerig.audio.activity import excerpt
from voicerig.audio.background import Background
from voicerig.audio.detector import SoundDetector
from voicerig.audio.keypad import keys_in
from voicerig.audio.pcm import FRAME_S, Clip, frame_levels_dbfs, to_floats
from voicerig.audit.segments import loudness_dbfs, silenced
from voicerig.model.record import Sound, Span
from voicerig.speech.speech_gate import RATE, passages

_FRAMES_AT_ONCE = 10
_LONGEST_SYLLABLE_S, _WORD_GAP_S = 0.6, 0.4
_SHORTEST_WORD_S, _LONGEST_MISSED_S = 0.15, 6.0
_LOUDEST_FRAMES, _RANGE_OF_A_VOICE_DB = 25, 19.0
_KEY_FRAMES, _BETWEEN_KEYS_S = 2, 3.0
_ECHO_BELOW_DB, _ECHO_DELAY_S, _ECHO_COVERED = 12.0, 0.5, 0.9


class Keyed(NamedTuple):
    keys: str
    span: Span


class Sounds(NamedTuple):
    caller: list[Sound]
    """Speech only."""
    keyed: list[Keyed]
    agent: list[Sound]


def sounds_in(caller: Clip, agent: Clip) -> Sounds:
    presses = _presses(caller)
    tones = [each.span for each in presses]
    said = [each for each in _detected(silenced(caller, tones)) if each.is_speech]
    heard = _detected(agent)
    spoken = [each for each in heard if each.is_speech]
    return Sounds(_without_echo(said, caller, spoken), _entries(presses), _without_echo(heard, agent, said))


def _detected(channel: Clip) -> list[Sound]:
    frames = channel.frames()
    loudest_dbfs = median(nlargest(_LOUDEST_FRAMES, frame_levels_dbfs(frames)))
    detector = SoundDetector(channel.rate, Background(loudest_dbfs - _RANGE_OF_A_VOICE_DB))
    for at in range(0, len(frames), _FRAMES_AT_ONCE):
        if detector.take(frames[at : at + _FRAMES_AT_ONCE].ravel()):
            detector.weigh()
    sounds = [each if each.is_speech else _at_second_look(each, channel) for each in detector.heard.sounds]
    speech = [each for each in sounds if each.is_speech]

    def is_a_syllable(sound: Sound) -> bool:
        is_near = any(max(each.start_s - sound.end_s, sound.start_s - each.end_s) < _WORD_GAP_S for each in speech)
        is_loud = loudness_dbfs(channel, sound) > loudest_dbfs - _RANGE_OF_A_VOICE_DB
        return sound.other and sound.seconds <= _LONGEST_SYLLABLE_S and is_near and is_loud

    return [each.model_copy(update={"other": False}) if is_a_syllable(each) else each for each in sounds]


def _at_second_look(sound: Sound, channel: Clip) -> Sound:
    """Running through a bad line, the detector misses words that it knows when it is given them alone."""
    if sound.tone or sound.seconds > _LONGEST_MISSED_S:
        return sound
    alone = excerpt(channel.between, sound.start_s, sound.end_s).resampled(RATE)
    voiced_s = sum(each.voiced_s for each in passages(to_floats(alone.samples)))
    return sound.model_copy(update={"other": False}) if voiced_s >= max(_SHORTEST_WORD_S, sound.seconds / 2) else sound


def _without_echo(sounds: list[Sound], channel: Clip, other_side: Sequence[Span]) -> list[Sound]:
    """An echo is much fainter than this side's own voice, and comes only while the other side speaks."""
    levels = [loudness_dbfs(channel, each) for each in sounds]
    voice = max((level for level, each in zip(levels, sounds, strict=True) if each.is_speech), default=0.0)

    def is_echo(sound: Sound, level: float) -> bool:
        shared = (
            min(sound.end_s, each.end_s + _ECHO_DELAY_S) - max(sound.start_s, each.start_s) for each in other_side
        )
        return level < voice - _ECHO_BELOW_DB and sum(max(each, 0) for each in shared) >= _ECHO_COVERED * sound.seconds

    return [sound for sound, level in zip(sounds, levels, strict=True) if not is_echo(sound, level)]


def _presses(channel: Clip) -> list[Keyed]:
    presses, at = [], 0
    for key, frames in groupby(keys_in(channel.frames(), channel.rate)):
        count = len(list(frames))
        if key and count >= _KEY_FRAMES:
            presses.append(Keyed(key, Span(start_s=round(at * FRAME_S, 3), end_s=round((at + count) * FRAME_S, 3))))
        at += count
    return presses


def _entries(presses: list[Keyed]) -> list[Keyed]:
    entries: list[Keyed] = []
    for press in presses:
        if entries and press.span.start_s - entries[-1].span.end_s < _BETWEEN_KEYS_S:
            keys, span = entries.pop()
            press = Keyed(keys + press.keys, Span(start_s=span.start_s, end_s=press.span.end_s))
        entries.append(press)
    return entries
