"""On a simulated clock."""

from types import SimpleNamespace

import pytest
from aiohttp import WSMsgType

from voicerig.audio.pcm import FRAME_S
from voicerig.connections.phone import stream
from voicerig.connections.phone.playback import Playback
from voicerig.connections.voice.link import Inbox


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


@pytest.mark.parametrize(("echo_s", "moved_s"), [(0.05, 0.05), (0.5, 0.08)])
async def test_the_agents_audio_is_moved_earlier_by_the_delay_up_to_a_limit(echo_s, moved_s, monkeypatch):
    monkeypatch.setattr(stream, "time", SimpleNamespace(monotonic=iter([0, echo_s, 1]).__next__))
    texts = ['{"event": "mark", "mark": {"name": "0"}}', '{"event": "media", "media": {"payload": "////"}}', "{"]

    async def receive():
        return SimpleNamespace(type=WSMsgType.TEXT, data=texts.pop(0))

    inbox = Inbox([], [])
    ending = await stream.Stream(SimpleNamespace(receive=receive), "MZ", inbox).run()
    assert [arrival.at_s for arrival in inbox.audio] == [pytest.approx(1 - moved_s)]
    assert inbox.route_delay_s == pytest.approx(echo_s - moved_s)
    assert not ending.by_agent and "malformed" in ending.detail
