import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.peers import RATE, noise
from voicerig.audio.playout import Playout

SOUND = noise(1, -20)
seeded = settings(derandomize=True, max_examples=40, deadline=None)


def played(arrival, stamp=lambda n: 500 + n * 0.02, lost=()):
    """SOUND's packets, placed in the order of their arrival."""
    playout, frames = Playout(RATE), SOUND.frames()
    for n in sorted(set(range(len(frames))) - set(lost), key=arrival):
        playout.place(frames[n], arrival(n), stamp(n))
    return playout


def holds_sound(playout, at_s=1.0):
    return np.array_equal(playout.between(at_s, at_s + 1).samples, SOUND.samples)


@seeded
@given(st.lists(st.floats(0, 0.1), min_size=49, max_size=49))
def test_jitter_and_reordering_leave_a_sound_intact(delays):
    assert holds_sound(played(lambda n: 1 + n * 0.02 + [0, *delays][n]))


@seeded
@given(st.sets(st.integers(1, 49)))
def test_lost_packets_leave_holes_and_move_nothing(lost):
    expected = SOUND.frames().copy()
    expected[list(lost)] = 0
    assert np.array_equal(played(lambda n: 1 + n * 0.02, lost=lost).between(1, 2).frames(), expected)


@pytest.mark.parametrize("jump_s", [-400, -1, 1, 80_000])
def test_a_jump_of_the_senders_clock_is_followed(jump_s):
    assert holds_sound(played(lambda n: 1 + n * 0.02, lambda n: 500 + n * 0.02 + jump_s * (n >= 25)))


def test_a_stall_then_a_burst_loses_nothing():
    playout = played(lambda n: 1 + n * 0.02 if n < 25 else max(1 + n * 0.02, 1.9))
    assert np.array_equal(playout.between(1, 1.5).then(playout.between(1.9, 2.4)).samples, SOUND.samples)
    assert not playout.between(1.5, 1.9).samples.any()


@pytest.mark.parametrize("stamp", [lambda n: None, lambda n: n * 0.02])
def test_a_reply_sent_all_at_once_plays_in_real_time(stamp):
    assert holds_sound(played(lambda n: 1.0, stamp))


def test_a_sound_starts_when_it_arrives_though_the_senders_clock_paused():
    playout = played(lambda n: 1 + n * 0.02)
    for n, frame in enumerate(SOUND.frames()):
        playout.place(frame, 40 + n * 0.02, 501 + n * 0.02)
    assert holds_sound(playout, 40)
    assert not playout.between(2, 40).samples.any()
