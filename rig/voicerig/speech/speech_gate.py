"""Which parts of a clip are speech. Whisper invents words for everything else, so it is given only these."""

from dataclasses import dataclass
from itertools import combinations, pairwise

import numpy as np
from faster_whisper.vad import get_vad_model

from voicerig.audio.pcm import Floats

RATE = 16_000
FRAME = 512
"""Samples for which the detector gives one probability."""

MAX_PASSAGE_S = 16.0
"""The encoder's cost for a second grows with the length of its window."""

_FRAMES_PER_S = RATE / FRAME
_SURE, _POSSIBLE = 0.5, 0.2  # a lone short word can score far below the detector's usual 0.5
_MIN_FRAMES = 2
_MARGIN_S = 0.5
_BLOCK_S, _BLOCK_LEAD_S = 4.0, 1.0
_PAUSE_FRAMES, _PHRASE_FRAMES = 7, 16
_SAME_LENGTH, _SAME_SHAPE = 0.85, 0.7
_SHORT_S = 1.5
_WORKING_PEAK, _MAX_GAIN = 0.5, 30.0


@dataclass(frozen=True, eq=False)
class Passage:
    """Speech with its long pauses shortened."""

    audio: Floats
    speech: Floats
    """The probability of speech in each frame."""

    @property
    def seconds(self) -> float:
        return len(self.audio) / RATE

    @property
    def voiced_s(self) -> float:
        return int(np.count_nonzero(self.speech >= _SURE)) / _FRAMES_PER_S

    @property
    def may_repeat(self) -> bool:
        """Two of its phrases are as long as each other, and rise and fall alike."""
        loudness = np.sqrt(self.audio.reshape(-1, FRAME).std(axis=1))
        shapes = [loudness[start:end] for start, end in self._phrases() if end - start >= _PHRASE_FRAMES]
        return any(_likeness(*sorted(pair, key=len)) >= _SAME_SHAPE for pair in combinations(shapes, 2))

    def cut_at_every_pause(self) -> list["Passage"]:
        cuts = [(before[1] + after[0]) // 2 for before, after in pairwise(self._phrases())]
        edges = pairwise([0, *cuts, len(self.speech)])
        return [Passage(self.audio[start * FRAME : end * FRAME], self.speech[start:end]) for start, end in edges]

    def _phrases(self) -> list[tuple[int, int]]:
        voiced = np.flatnonzero(self.speech >= _SURE)
        runs = np.split(voiced, np.flatnonzero(np.diff(voiced) > _PAUSE_FRAMES) + 1)
        return [(int(run[0]), int(run[-1]) + 1) for run in runs if len(run) >= _PAUSE_FRAMES]

    def cut_at_pause(self, earliest_s: float, latest_s: float) -> tuple["Passage", "Passage"]:
        """Cut in the clearest pause of that stretch, or failing one at its quietest moment."""
        first, last = round(earliest_s * _FRAMES_PER_S), round(latest_s * _FRAMES_PER_S)
        loudness = self.audio[: last * FRAME].reshape(-1, FRAME).std(axis=1)
        busy = self.speech[:last] + loudness / max(float(loudness.max()), 1e-9)
        at = first + int(np.argmin(np.convolve(busy, np.hanning(13), "same")[first : last - 6]))
        return Passage(self.audio[: at * FRAME], self.speech[:at]), Passage(self.audio[at * FRAME :], self.speech[at:])


def passages(audio: Floats) -> list[Passage]:
    """All the speech in 16 kHz audio, in pieces that fit Whisper's window."""
    if not audio.any():
        return []
    if len(audio) < _SHORT_S * RATE:  # the detector misses a word that begins with the clip
        audio = np.pad(audio, _PAUSE_FRAMES * FRAME)
    frames = np.pad(audio, (0, -len(audio) % FRAME)).reshape(-1, FRAME)
    speech = _speech_probabilities(frames)
    keep = np.zeros(len(frames), bool)
    margin = round(_MARGIN_S * _FRAMES_PER_S)
    for start, end in np.flatnonzero(np.diff(speech >= _POSSIBLE, prepend=False, append=False)).reshape(-1, 2):
        if end - start >= _MIN_FRAMES:
            keep[max(start - margin, 0) : end + margin] = True
    if not keep.any():
        return []
    found = []
    rest = Passage(_amplified(frames[keep].ravel()), speech[keep])
    while rest.seconds > MAX_PASSAGE_S:
        head, rest = rest.cut_at_pause(MAX_PASSAGE_S / 3, min(MAX_PASSAGE_S, rest.seconds - 3))
        found.append(head)
    return [*found, rest]


def _likeness(shorter: Floats, longer: Floats) -> float:
    if len(shorter) < _SAME_LENGTH * len(longer):
        return 0.0
    stretched = np.interp(np.linspace(0, len(shorter) - 1, len(longer)), np.arange(len(shorter)), shorter)
    return float(np.corrcoef(stretched, longer)[0, 1]) if stretched.std() and longer.std() else 0.0


def _speech_probabilities(frames: Floats) -> Floats:
    # The detector adapts to what it has heard, and after long music misses a short reply. So it starts afresh on each
    # block, a little ahead of it, and at that block's own level.
    block, lead = round(_BLOCK_S * _FRAMES_PER_S), round(_BLOCK_LEAD_S * _FRAMES_PER_S)
    speech = np.zeros(len(frames), np.float32)
    for start in range(0, len(frames), block):
        begin = max(start - lead, 0)
        heard = get_vad_model()(_amplified(frames[begin : start + block].ravel())).ravel()
        speech[start : start + block] = heard[start - begin :]
    return speech


def _amplified(audio: Floats) -> Floats:
    """A copy, with quiet audio brought up to a working level."""
    gain = np.clip(_WORKING_PEAK / max(float(np.abs(audio).max()), 1e-9), 1.0, _MAX_GAIN)
    return audio * np.float32(gain)
