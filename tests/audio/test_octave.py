from itertools import pairwise

import numpy as np
import pytest

from voicerig.audio.codecs import Resampler, audio_frame
from voicerig.audio.octave import OctaveResampler
from voicerig.audio.pcm import Clip, level_dbfs, to_samples


def chord(rate, *hz, amplitude=0.2):
    time = np.arange(rate // 2) / rate
    return to_samples(sum(amplitude * np.sin(2 * np.pi * each * time) for each in hz))


@pytest.mark.parametrize(("from_rate", "to_rate"), [(8000, 16000), (16000, 8000)])
def test_it_gives_the_general_resamplers_audio_at_the_same_time(from_rate, to_rate):
    frames = Clip(chord(from_rate, 310, 1270, 3300), from_rate).then(Clip.silence(0.1, from_rate)).frames()
    ours, general = OctaveResampler(doubles=to_rate > from_rate), Resampler(to_rate)
    given = np.concatenate([ours.push(frame) for frame in frames])
    wanted = np.concatenate([general.push(audio_frame(frame, from_rate)) for frame in frames])
    assert len(given) == len(wanted)
    assert level_dbfs((given - wanted)[to_rate // 100 :]) < -60


@pytest.mark.parametrize("doubles", [True, False])
def test_the_size_of_the_pieces_does_not_matter(doubles):
    samples, resampler = chord(16000, 440), OctaveResampler(doubles=doubles)
    pieces = [resampler.push(samples[start:end]) for start, end in pairwise([0, 1, 1, 8, 163, len(samples)])]
    assert np.array_equal(np.concatenate(pieces), OctaveResampler(doubles=doubles).push(samples))


def test_what_the_lower_rate_cannot_carry_is_removed():
    assert level_dbfs(OctaveResampler(doubles=False).push(chord(16000, 5000))[100:]) < -80


def test_overshoot_is_clipped_and_does_not_wrap_round():
    assert OctaveResampler(doubles=True).push(np.full(160, 32767, np.int16))[32:].min() > 0
