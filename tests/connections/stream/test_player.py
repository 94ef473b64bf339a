from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voicerig.connections.stream.player import Player


def ramp(count):
    return bytes(at % 251 for at in range(count))


def play(player, from_s, until_s):
    return [each for now_s in np.arange(from_s, until_s + 1e-6, 0.02) for each in player.played(now_s)]


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.integers(0, 8000), max_size=12))
def test_bursts_of_any_size_play_whole_in_order_and_never_early(cuts):
    player, heard, sent = Player(), b"", ramp(8000)
    for start, end in pairwise([0, *sorted(cuts), 8000]):
        player.add(sent[start:end], 100.0)
    for now_s in 100 + np.arange(52) * 0.02:
        for piece in player.played(now_s):
            assert piece.at_s == pytest.approx(100 + len(heard) / 8000, abs=1e-6)
            assert piece.at_s + len(piece.codes) / 8000 <= now_s + 1e-6
            heard += piece.codes
    assert heard == sent


def test_a_mark_is_reached_with_the_audio_before_it():
    player = Player()
    player.mark("at once")
    player.add(ramp(4000), 1.0)
    player.mark("half")
    player.add(ramp(4000), 1.0)
    player.mark("end")
    reached = [player.reached_marks(now_s) for now_s in (1.0, 1.49, 1.5, 1.99, 2.0)]
    assert reached == [["at once"], [], ["half"], [], ["end"]]


def test_clear_keeps_what_was_played_frees_the_marks_and_lets_new_audio_start():
    player = Player()
    player.add(ramp(8000), 1.0)
    player.mark("end")
    assert len(player.clear(1.25)[0].codes) == 2000
    assert player.reached_marks(1.25) == ["end"]
    player.add(ramp(80), 1.25)
    assert [(each.at_s, len(each.codes)) for each in play(player, 1.25, 3)] == [(1.25, 80)]


@pytest.mark.parametrize(
    ("rig_stalls_at_s", "starts_s"),
    [(1.2, 1.2), (1.08, 1.1), (1.14, 1.2)],
    ids=["the agent is late", "the rig stalls", "the buffer ran dry before the stall"],
)
def test_only_the_agents_own_lateness_leaves_a_gap(rig_stalls_at_s, starts_s):
    player = Player()
    player.add(ramp(800), 1.0)
    play(player, 1.0, rig_stalls_at_s)
    player.played(1.2)
    player.add(ramp(80), 1.2)
    assert play(player, 1.22, 1.3)[0].at_s == pytest.approx(starts_s)
