"""Finds the agent's speech on a channel, and tells it from tones, music and typing.

The model says whether a stretch is speech. The level says where it begins and ends, since the model is late at both.
"""

from collections import deque
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from voicerig.audio.background import QUIETEST_SOUND_DBFS, Background, Thresholds
from voicerig.audio.pcm import FRAME_S, Samples, frame_levels_dbfs, frame_size, to_floats
from voicerig.audio.speech_chance import SpeechChances
from voicerig.model.record import Sound

_POSSIBLE, _LIKELY, _SURE = 0.2, 0.5, 0.85
_SURE_WEIGHT, _WEIGHT_KEPT = 3, 0.8
_WEIGHT_OF_SPEECH, _WEIGHT_IN_MUSIC = 9, 24  # now and then the model takes a note for a word
# In frames.
_SHORTEST_SOUND, _BRIDGED_GAP, _CLOSURE = 3, 15, 3
_LONGEST_SOFT_START, _MODEL_DELAY, _FADE, _SOFT_END = 15, 3, 8, 20
_REMEMBERED, _LEAD, _OPENING, _TONE_FRAMES = 100, 5, 40, 50


class Heard(NamedTuple):
    sounds: tuple[Sound, ...]
    """The last grows for as long as it goes on. It may yet turn out to be speech."""
    until_s: float


class _Frame(NamedTuple):
    number: int
    samples: Samples
    level: float


@dataclass
class _Run:
    start_s: float
    end: int
    """The number of the frame after it."""
    is_speech: bool
    frames: int = 0
    tone: bool = True
    tone_frames: list[Samples] = field(default_factory=list)

    def sound(self) -> Sound:
        tone = self.tone and not self.is_speech
        end_s = round(self.end * FRAME_S, 3)
        return Sound(start_s=round(self.start_s, 3), end_s=end_s, tone=tone, other=not (tone or self.is_speech))


class SoundDetector:
    """Takes consecutive 20 ms frames, from one thread at a time. Any thread may read `heard`."""

    def __init__(self, rate: int, background: Background | None = None) -> None:
        self._rate = rate
        self._background = background or Background()
        self._chances: SpeechChances | None = None
        self._recent: deque[_Frame] = deque(maxlen=_REMEMBERED)
        self._unweighed: list[_Frame] = []
        self._thresholds = self._background.thresholds()
        self._ended: tuple[Sound, ...] = ()
        self._run: _Run | None = None
        self._frames = self._first_voiced = self._speech_end = 0
        self._last_loud = self._last_voiced = -_REMEMBERED
        self._weight = 0.0
        self.heard = Heard((), 0.0)

    def caller_begins(self) -> None:
        self._background.measure_afresh()

    def take(self, samples: Samples) -> bool:
        """The quick part. True where `weigh` must follow, which runs the model."""
        rows = samples.reshape(-1, frame_size(self._rate))
        levels = frame_levels_dbfs(rows)
        self._background.add(levels)
        frames = [_Frame(at, *each) for at, each in enumerate(zip(rows, levels, strict=True), self._frames)]
        self._frames += len(frames)
        if max(levels) > QUIETEST_SOUND_DBFS:
            self._thresholds = self._background.thresholds()
        if max(levels) > min(self._thresholds.edge, self._thresholds.sound):
            self._last_loud = self._frames
        if frames[0].number - self._last_loud < _BRIDGED_GAP:
            self._unweighed = frames
            return True
        self._chances, self._weight = None, 0.0
        self._recent += frames
        self.heard = Heard(self.heard.sounds, self._frames * FRAME_S)
        return False

    def weigh(self) -> None:
        frames = self._unweighed
        lead = [] if self._chances else list(self._recent)[-_LEAD:]
        self._chances = self._chances or SpeechChances(self._rate)
        chances = self._chances.of(np.concatenate([frame.samples for frame in (*lead, *frames)]))
        for frame, chance in zip(frames, chances[len(lead) :], strict=True):
            self._recent.append(frame)
            self._hear(frame, chance, self._thresholds)
        self.heard = Heard(self._with_the_run(), self._frames * FRAME_S)

    def _hear(self, frame: _Frame, chance: float, over: Thresholds) -> None:
        at, run = frame.number, self._run
        voiced = frame.level > over.voice and chance >= _LIKELY
        if run and run.is_speech and at - run.end <= _BRIDGED_GAP:
            self._last_voiced = at if voiced else self._last_voiced
            since = at - self._last_voiced
            trails = (since <= _FADE and at - run.end <= _CLOSURE) or (since <= _SOFT_END and chance >= _POSSIBLE)
            if voiced or (frame.level > over.edge and trails):
                run.end = self._speech_end = at + 1
            return
        if voiced and self._weight < 0.5:
            self._first_voiced = at
        self._weight = (
            self._weight + (_SURE_WEIGHT if chance >= _SURE else 1) if voiced else self._weight * _WEIGHT_KEPT
        )
        in_music = run and not run.is_speech and at - run.end <= _BRIDGED_GAP and run.frames > _OPENING
        if self._weight >= (_WEIGHT_IN_MUSIC if in_music else _WEIGHT_OF_SPEECH):
            self._begin_speech(at, over)
        elif frame.level > over.sound:
            self._grow_sound(frame, over)

    def _begin_speech(self, at: int, over: Thresholds) -> None:
        start_s = self._onset_s(over)
        if self._run and not self._run.is_speech:
            self._run.end = min(self._run.end, int(start_s / FRAME_S))
            self._run = self._run if self._run.end - self._run.start_s / FRAME_S >= _SHORTEST_SOUND else None
        self._ended, self._run = self._with_the_run(), _Run(start_s, at + 1, is_speech=True)
        self._last_voiced, self._speech_end, self._weight = at, at + 1, 0.0

    def _onset_s(self, over: Thresholds) -> float:
        """Back from the first frame that is surely voiced, to the quiet before it."""
        opened = self._frames - self._background.frames
        earlier = [each for each in self._recent if self._speech_end <= each.number <= self._first_voiced]
        if not earlier:
            return self._first_voiced * FRAME_S
        if not self._speech_end and self._first_voiced - opened <= _OPENING:  # it was taken for the background
            over = over._replace(edge=QUIETEST_SOUND_DBFS)
        onset = earlier[-1]
        closure = _CLOSURE if over.edge <= QUIETEST_SOUND_DBFS else 0
        for frame in reversed(earlier):
            if frame.level > over.edge:
                onset = frame
            elif onset.number - frame.number > closure:
                break
            if self._first_voiced - onset.number >= _LONGEST_SOFT_START:  # other sound runs into it
                return (self._first_voiced - _MODEL_DELAY) * FRAME_S
        return self._start_s(onset, over.edge)

    def _grow_sound(self, frame: _Frame, over: Thresholds) -> None:
        if self._run is None or self._run.is_speech or frame.number - self._run.end > _BRIDGED_GAP:
            self._ended, self._run = self._with_the_run(), _Run(self._start_s(frame, over.sound), 0, is_speech=False)
        run = self._run
        run.end, run.frames = frame.number + 1, run.frames + 1
        if run.tone and run.frames >= _SHORTEST_SOUND:
            run.tone_frames = [*run.tone_frames[1 - _TONE_FRAMES :], frame.samples]
            if (run.frames - _SHORTEST_SOUND) % 5 == 0:
                run.tone = _is_tone(np.concatenate(run.tone_frames), self._rate)

    def _start_s(self, frame: _Frame, threshold_dbfs: float) -> float:
        first = int(np.argmax(np.abs(to_floats(frame.samples)) > 10 ** (threshold_dbfs / 20)))
        return frame.number * FRAME_S + first / self._rate

    def _with_the_run(self) -> tuple[Sound, ...]:
        """Anything shorter is a click."""
        run = self._run
        return (*self._ended, run.sound()) if run and (run.is_speech or run.frames >= _SHORTEST_SOUND) else self._ended


def _is_tone(samples: Samples, rate: int) -> bool:
    """Whether one or two steady frequencies hold nearly all the power."""
    power = np.abs(np.fft.rfft(to_floats(samples) * np.hanning(len(samples)))) ** 2
    total = power.sum()
    width = max(round(15 * len(samples) / rate), 2)
    for _ in range(2):
        peak = int(np.argmax(power))
        power[max(peak - width, 0) : peak + width + 1] = 0
    return bool(power.sum() < 0.03 * total)
