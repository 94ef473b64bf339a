"""Raw sentences from any engine to one clip with the same rate, level and pauses."""

import numpy as np
import soxr

from voicerig.audio.pcm import Clip, Floats, to_samples

RATE = 16_000
SPEECH_DBFS = -20.0
SENTENCE_PAUSE_S = 0.25

_FRAME = RATE // 100
_ACTIVE_WITHIN_DB = 30.0
_AUDIBLE_WITHIN_DB = 42.0  # wider, to keep a weak first or last consonant
_EDGE = RATE // 50
_KNEE, _CEILING = 0.6, 0.9


def master(sentences: list[Floats], rate: int) -> Clip:
    pause = np.zeros(round(SENTENCE_PAUSE_S * RATE) - 2 * _EDGE, np.float32)
    spoken = [_levelled(_trimmed(soxr.resample(sentence, rate, RATE))) for sentence in sentences if sentence.any()]
    parts = [part for sentence in spoken for part in (pause, sentence)][1:]
    return Clip(to_samples(np.concatenate(parts)), RATE) if parts else Clip.silence(0, RATE)


def _frame_powers(audio: Floats) -> Floats:
    powers: Floats = np.square(np.pad(audio, (0, -len(audio) % _FRAME))).reshape(-1, _FRAME).mean(axis=1)
    return powers


def _trimmed(audio: Floats) -> Floats:
    powers = _frame_powers(audio)
    audible = np.flatnonzero(powers >= powers.max() * 10 ** (-_AUDIBLE_WITHIN_DB / 10))
    kept = audio[max(audible[0] * _FRAME - _EDGE, 0) : (audible[-1] + 1) * _FRAME + _EDGE]
    from_edge = np.minimum(np.arange(len(kept)), np.arange(len(kept))[::-1])
    return (kept * np.minimum(from_edge / (_FRAME / 2), 1)).astype(np.float32)


def _levelled(audio: Floats) -> Floats:
    powers = _frame_powers(audio)
    active = powers[powers >= powers.max() * 10 ** (-_ACTIVE_WITHIN_DB / 10)]
    scaled = audio * (10 ** (SPEECH_DBFS / 20) / float(np.sqrt(active.mean())))
    # The rare peak is rounded off, where turning the whole sentence down would change its level.
    room = _CEILING - _KNEE
    rounded = np.sign(scaled) * (_KNEE + room * np.tanh((np.abs(scaled) - _KNEE) / room))
    return np.where(np.abs(scaled) > _KNEE, rounded, scaled).astype(np.float32)
