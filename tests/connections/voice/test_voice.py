"""The situations of real calls, on the in-memory link."""

import pytest

from tests.support.field_agent import FieldAgent
from tests.support.peers import (
    ANSWER,
    GREETING,
    HOLDING,
    QUESTION,
    STILL_THERE,
    ScriptedPeer,
    louder,
    music,
    prompt,
    ringback,
    silence,
    speech,
    tone,
)
from voicerig.audio.pcm import level_dbfs
from voicerig.audio.wav import wav_channels
from voicerig.callers.caller import Order
from voicerig.capture.capture import capture
from voicerig.connections.memory.link import LoopbackLink, VirtualClock
from voicerig.connections.voice.link import Ending
from voicerig.connections.voice.session import VoiceAdapter
from voicerig.model.target import Timing
from voicerig.run.single_call import place_call


async def call(peer, turns=1, *, link=None, wavs=None, **timing):
    def keep(wav):
        (wavs if wavs is not None else []).append(wav)
        return "hash"

    adapter = VoiceAdapter(lambda: link or LoopbackLink(peer), Timing(**timing))
    return await capture(adapter, Order("call", [prompt()] * turns), keep)


def answer(delay_s=0.8):
    return [(delay_s, speech(ANSWER))]


def length(utterance):
    return utterance.sounds[-1].end_s - utterance.sounds[0].start_s


def assert_answered(turn, delay_s=0.8):
    assert turn.latency_ms == pytest.approx(delay_s * 1000, abs=60)
    assert length(turn.reply) == pytest.approx(speech(ANSWER).seconds, abs=0.25)


@pytest.mark.parametrize("delay_s", [0.4, 1.3, 9.0])
async def test_latency_matches_a_known_delay(delay_s):
    held = await call(ScriptedPeer(replies=[answer(delay_s)] * 2), 2)
    assert (held.greeting, held.fault, held.hung_up_by) == (None, None, "rig")
    for turn in held.turns:
        assert_answered(turn, delay_s)


@pytest.mark.parametrize("sends_silence", [True, False])
async def test_a_quiet_agent_is_timed_from_its_first_word(sends_silence):
    held = await call(ScriptedPeer(replies=[[(0.8, louder(speech(ANSWER), -16))]], sends_silence=sends_silence))
    assert_answered(held.turns[0])


@pytest.mark.parametrize("at_s", [0.0, 5.0])
async def test_a_greeting_is_heard_out_and_recorded_from_its_start(at_s):
    wavs = []
    held = await call(ScriptedPeer([(at_s, speech(GREETING))], [answer()]), wavs=wavs)
    assert held.greeting.sounds[0].start_s == pytest.approx(at_s, abs=0.06)
    assert held.turns[0].speech.start_s > at_s + speech(GREETING).seconds
    recorded = wav_channels(wavs[0])[1].between(at_s, at_s + 1)
    assert (recorded.samples == speech(GREETING).between(0, 1).samples).all()
    assert_answered(held.turns[0])


@pytest.mark.parametrize("text", [GREETING, STILL_THERE])
async def test_the_caller_gives_way_to_a_late_greeting(text):
    held = await call(FieldAgent([7.0, text], [3.0, ANSWER]))
    assert held.greeting.sounds[0].start_s == pytest.approx(7.0, abs=0.06)
    assert (held.turns[0].overlap, held.turns[0].false_starts) == (None, 1)
    assert_answered(held.turns[0], 3.0)


async def test_still_there_after_a_short_greeting_belongs_to_the_greeting():
    held = await call(ScriptedPeer([(0.2, speech(HOLDING)), (3.8, speech(STILL_THERE))], [answer()]))
    assert held.greeting.sounds[-1].end_s > 4.2
    assert_answered(held.turns[0])


@pytest.mark.parametrize(
    "line",
    [{}, {"noise_dbfs": -60}, {"noise_dbfs": -42}, {"noise_dbfs": -46, "loss": 0.03}, {"sends_silence": False}],
    ids=["zeros", "faint noise", "loud noise", "noise with loss", "no packets"],
)
async def test_turn_ends_come_from_the_sound_whatever_fills_the_silence(line):
    peer = ScriptedPeer([(1.0, speech(GREETING))], [answer()] * 2, **line)
    held = await call(peer, 2)
    assert held.fault is None
    assert [turn.overlap for turn in held.turns] == [None, None]
    for turn in held.turns:
        assert_answered(turn)
    assert peer.frames_heard * 0.02 == pytest.approx(held.seconds), "the rig always transmits"


async def test_the_answer_after_a_holding_phrase_stays_in_its_turn():
    slow = [(0.5, speech(HOLDING)), (0.5 + speech(HOLDING).seconds + 3.0, speech(ANSWER))]
    first, second = (await call(ScriptedPeer(replies=[slow, answer()]), 2)).turns
    assert length(first.reply) > 3.0 + speech(ANSWER).seconds
    assert second.overlap is None
    assert_answered(second)


async def test_an_answer_later_than_the_wait_is_not_credited_to_the_next_probe():
    first, second = (await call(FieldAgent([], [0.5, HOLDING, 4.5, ANSWER]), 2)).turns
    assert first.reply.resumed
    assert length(first.reply) > 4.5 + speech(ANSWER).seconds
    assert (second.overlap, second.reply, second.latency_ms) == (None, None, None)


async def test_pauses_between_sentences_keep_one_turn():
    sentences = speech(ANSWER).then(silence(1.3), speech(ANSWER), silence(1.3), speech(STILL_THERE))
    first, second = (await call(ScriptedPeer(replies=[[(0.8, sentences)], answer()]), 2)).turns
    assert length(first.reply) == pytest.approx(sentences.seconds, abs=0.25)
    assert_answered(second)


async def test_ringback_is_waited_out():
    held = await call(ScriptedPeer([(0, ringback()), (6, ringback()), (11, speech(GREETING))], [answer()]))
    assert [sound.tone for sound in held.greeting.sounds[:3]] == [True, True, False]
    assert_answered(held.turns[0])


async def test_a_beep_does_not_stop_the_latency_clock():
    turn = (await call(ScriptedPeer(replies=[[(0.4, tone(0.3, 1000)), *answer(6.0)]]))).turns[0]
    assert turn.latency_ms == pytest.approx(6000, abs=60)


async def test_an_endless_reply_is_capped_and_no_more_is_sent():
    endless = speech(ANSWER).then(*[speech(ANSWER)] * 8)
    held = await call(ScriptedPeer(replies=[[(0.8, endless)]]), 2, max_reply_s=10)
    (turn,) = held.turns
    assert turn.reply.capped
    assert length(turn.reply) == pytest.approx(10, abs=0.5)
    assert (held.fault.hop, held.fault.turn) == ("probe_delivered", 1)


async def test_an_endless_greeting_is_never_the_reply():
    held = await call(ScriptedPeer([(0, speech(ANSWER).then(*[speech(ANSWER)] * 8))]), max_reply_s=6)
    assert held.greeting.capped
    assert held.turns[0].overlap.capped
    assert held.turns[0].reply is None


async def test_a_hang_up_mid_reply_keeps_the_audio_and_spoils_the_unsent_turns():
    wavs, end_s = [], 1.2 + speech(QUESTION).seconds + 0.8 + 2
    held = await call(ScriptedPeer(replies=[answer()], hang_up_s=end_s), 2, wavs=wavs, greeting_s=1)
    (turn,) = held.turns
    assert length(turn.reply) == pytest.approx(2, abs=0.3)
    assert level_dbfs(wav_channels(wavs[0])[1].between(end_s - 1, end_s).samples) > -35
    assert (held.hung_up_by, held.fault.hop, held.fault.turn) == ("agent", "probe_delivered", 1)


async def test_a_hang_up_after_the_greeting_names_the_hop():
    held = await call(ScriptedPeer([(0, speech(GREETING))], hang_up_s=speech(GREETING).seconds + 0.2))
    assert (held.turns, held.hung_up_by, held.fault.hop) == ((), "agent", "probe_delivered")


async def test_a_broken_connection_is_not_the_agents_hang_up():
    class Breaking(LoopbackLink):
        async def send(self, frame):
            await super().send(frame)
            if self.clock.now() > 12:
                self.inbox.ending = Ending(by_agent=False, detail="the line broke")

    held = await call(None, link=Breaking(ScriptedPeer(replies=[answer()])))
    assert (held.hung_up_by, held.fault.hop, held.fault.turn) == (None, "reply_captured", 0)


@pytest.mark.parametrize("may_be_blocked", [True, False])
@pytest.mark.parametrize("sends_silence", [True, False])
async def test_a_call_with_no_audio_is_invalid_and_ends_early(sends_silence, may_be_blocked):
    link = LoopbackLink(ScriptedPeer(sends_silence=sends_silence))
    link.inbox.may_be_blocked = may_be_blocked
    held = await call(None, 5, link=link, reply_s=2)
    assert (held.fault.hop, held.fault.turn, len(held.turns)) == ("reply_captured", 0, 2)
    assert ("NAT" in held.fault.message) == may_be_blocked


async def test_silence_is_the_agents_own_only_on_a_line_proven_both_ways():
    class Unproven(LoopbackLink):
        async def connect(self):
            pass

    one_way = await call(None, link=Unproven(ScriptedPeer([(0, speech(GREETING))])), reply_s=2)
    assert one_way.fault.hop == "probe_delivered"
    assert "one-way" in one_way.fault.message
    ignored = await call(ScriptedPeer([(0, speech(GREETING))]), reply_s=2)
    assert (ignored.fault, ignored.turns[0].reply) == (None, None)


class StallingClock(VirtualClock):
    def __init__(self, at_s, stall_s):
        super().__init__()
        self._at_s, self._stall_s = at_s, stall_s

    async def sleep_until(self, when_s):
        await super().sleep_until(when_s + (self._stall_s if abs(when_s - self._at_s) < 0.01 else 0))


class StallingLink(LoopbackLink):
    """The agent keeps its own time, so what it sends during the stall arrives in a burst."""

    def __init__(self, at_s, stall_s):
        self._agent = ScriptedPeer(replies=[answer()])
        super().__init__(self._agent)
        self.clock = StallingClock(at_s, stall_s)

    async def send(self, frame):
        await super().send(frame)
        self.inbox.audio[-1] = self.inbox.audio[-1]._replace(stamp_s=self._agent.frames_heard * 0.02)


async def test_a_rig_starved_while_speaking_takes_the_blame():
    held = await call(None, link=StallingLink(7.0, 0.5))
    assert (held.fault.hop, held.fault.turn, held.send_lag_ms) == ("probe_delivered", 0, 500)
    assert "overloaded" in held.fault.message


async def test_a_rig_starved_while_listening_hears_the_whole_reply_and_gives_no_latency():
    stall_at_s = round(6.2 + speech(QUESTION).seconds + 0.8 + 3.6, 1)
    held = await call(None, link=StallingLink(stall_at_s, 4.0))
    assert held.turns[0].reply.sounds[-1].end_s > stall_at_s + 4.0
    assert held.turns[0].latency_ms is None


async def test_a_rig_that_falls_far_behind_gives_up():
    held = await call(None, link=StallingLink(11.0, 30))
    assert (held.fault.hop, held.fault.turn) == ("reply_captured", 0)
    assert "overloaded" in held.fault.message


def test_words_land_in_their_turns_and_none_come_from_ringback_or_music():
    def peer():
        slow = [(0.5, speech(HOLDING)), (4.0, speech(ANSWER))]
        return ScriptedPeer([(0, ringback()), (4, speech(GREETING))], [slow, [(0.5, music(6))]])

    held = place_call("webrtc+http://agent.example/api/offer", [QUESTION] * 2, peer=peer, model="base")
    assert held.greeting.text.lower().startswith("hello")
    assert "check" in held.turns[0].reply.text
    assert "Friday" in held.turns[0].reply.text
    assert held.turns[1].reply.text == ""
