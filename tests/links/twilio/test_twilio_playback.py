"""On a simulated clock."""

import pytest

from voicerig.audio.pcm import FRAME_S
from voicerig.links.twilio.playback import Playback


def played(quiet_frames, network_s, backlog_s):
    """The playback after these frames, and which were sent. The backlog comes about after the first mark."""
    playback, sent, free_s = Playback(), [], backlog_s
    echoes = [(network_s, playback.mark(0))]
    for tick, quiet in enumerate(quiet_frames):
        now_s = tick * FRAME_S
        while echoes and echoes[0][0] <= now_s:
            playback.echoed(*reversed(echoes.pop(0)))
        sent.append(playback.admit(quiet))
        if sent[-1]:
            free_s = max(free_s, now_s) + FRAME_S
            if name := playback.mark(now_s):
                echoes.append((free_s + network_s, name))
    return playback, sent


def test_a_backlog_is_given_back_in_the_pause_but_still_counts_for_the_speech_before_it():
    playback, sent = played([False] * 50 + [True] * 100, network_s=0.05, backlog_s=0.3)
    assert all(sent[:65])
    assert 13 <= sent.count(False) <= 15
    assert playback.delay_s == pytest.approx(0.35)


def test_a_slow_network_is_measured_and_drops_nothing():
    playback, sent = played([False] * 50 + [True] * 100, network_s=0.2, backlog_s=0)
    assert all(sent) and playback.played
    assert playback.delay_s == pytest.approx(0.2)


def test_only_an_echo_after_audio_shows_that_audio_was_played():
    playback = Playback()
    playback.echoed(playback.mark(0), 0.01)
    playback.echoed("5", 0.02)
    assert not playback.played
