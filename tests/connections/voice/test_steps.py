"""Keys, silence, interruptions, early media, hold, transfer and the live line, on the in-memory link."""

from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from tests.support.peers import ANSWER, GREETING, HOLDING, RATE, ScriptedPeer, prompt, speech
from voicerig.audio.keypad import KEY_PERIOD_S, KEY_TONE_S
from voicerig.audio.line import LiveLine
from voicerig.audio.pcm import level_dbfs
from voicerig.audio.wav import wav_channels
from voicerig.callers.caller import Order
from voicerig.capture.capture import capture
from voicerig.connections.adapter import Prompt
from voicerig.connections.memory.link import LoopbackLink
from voicerig.connections.voice.link import Arrival, Ending
from voicerig.connections.voice.session import VoiceAdapter
from voicerig.loading.lines import load_line
from voicerig.model.target import Timing


async def call(link, *prompts, line=None):
    wavs = []
    conversation = await capture(
        VoiceAdapter(lambda: link, Timing()),
        Order("call", prompts),
        wavs.append,
        line and SimpleNamespace(live_line=line, listening=None),
    )
    return conversation, wav_channels(wavs[0])[0]


class Changing(LoopbackLink):
    """Lets `change(inbox, now_s)` act as the signalling would."""

    def __init__(self, peer, change):
        super().__init__(peer)
        self._change = change

    async def send(self, frame):
        await super().send(frame)
        self._change(self.inbox, self.clock.now())


async def test_repeated_keys_are_separate_tones():
    conversation, caller = await call(LoopbackLink(ScriptedPeer()), Prompt("11#", press="11#"))

    start_s = conversation.turns[0].speech.start_s
    for index, wanted in enumerate([(697, 1209), (697, 1209), (941, 1477)]):
        at_s = start_s + index * KEY_PERIOD_S
        spectrum = np.abs(np.fft.rfft(caller.between(at_s, at_s + KEY_TONE_S).samples, RATE))
        assert (spectrum[:1000].argmax(), 1000 + spectrum[1000:].argmax()) == pytest.approx(wanted, abs=3)
        assert not caller.between(at_s + KEY_TONE_S, at_s + KEY_PERIOD_S).samples.any()


@pytest.mark.parametrize("offset_s", [0.6, 1.37])
async def test_an_interruption_starts_at_its_offset_and_times_the_stop(offset_s):
    peer = ScriptedPeer([(0.5, speech(ANSWER))])
    conversation, _ = await call(LoopbackLink(peer), replace(prompt(), interrupt_after_s=offset_s))

    turn = conversation.turns[0]
    assert conversation.greeting.interrupted
    assert turn.speech.start_s == pytest.approx(0.5 + offset_s, abs=0.04)
    assert turn.stopped_after_ms == pytest.approx(1000 * (speech(ANSWER).seconds - offset_s), abs=150)


async def test_silence_lasts_as_long_as_set_and_hears_what_the_agent_says():
    peer = ScriptedPeer([(0.2, speech(ANSWER)), (10, speech(GREETING))])
    conversation, caller = await call(LoopbackLink(peer), Prompt("", silence_s=15))

    assert conversation.turns[0].reply.sounds[0].start_s == pytest.approx(10, abs=0.05)
    assert conversation.seconds == pytest.approx(0.2 + speech(ANSWER).seconds + 1.6 + 15, abs=0.4)
    assert (conversation.fault, caller.samples.any()) == (None, False)


async def test_an_announcement_before_the_answer_does_not_stand_for_the_greeting():
    class EarlyMedia(LoopbackLink):
        async def connect(self):
            self.inbox.audio.append(Arrival(speech(ANSWER).samples, 0))
            await self.clock.sleep_until(12)

    conversation, _ = await call(EarlyMedia(ScriptedPeer([(2, speech(GREETING))])), prompt())

    assert conversation.greeting.sounds[0].start_s < 0.1
    assert conversation.turns[0].speech.start_s > 14 + speech(GREETING).seconds


async def test_a_reply_after_a_long_hold_belongs_to_its_turn():
    def hold(inbox, now_s):
        inbox.on_hold = 11 < now_s < 33

    peer = ScriptedPeer(replies=[[(0.5, speech(HOLDING)), (25, speech(ANSWER))]])
    conversation, _ = await call(Changing(peer, hold), prompt())

    assert conversation.turns[0].reply.sounds[-1].end_s > 35


async def test_a_transfer_is_recorded_and_spoils_the_turns_never_sent():
    def transfer(inbox, now_s):
        if now_s > 2:
            inbox.transfer_to, inbox.ending = "sip:queue@example.com", Ending(by_agent=True)

    conversation, _ = await call(Changing(ScriptedPeer([(0.2, speech(GREETING))]), transfer), prompt())

    assert (conversation.transferred_to, conversation.turns) == ("sip:queue@example.com", ())
    assert "transferred the call to sip:queue@example.com" in conversation.fault.message


async def test_audio_that_the_rig_lost_spoils_the_whole_call():
    link = LoopbackLink(ScriptedPeer(replies=[[(0.5, speech(ANSWER))]]))
    link.inbox.overload = "a third of the audio was dropped"
    conversation, _ = await call(link, prompt())

    assert (conversation.fault.turn, "overloaded" in conversation.fault.message) == (0, True)


async def test_a_noisy_line_is_noisy_between_the_probes_too():
    _, caller = await call(LoopbackLink(ScriptedPeer()), line=lambda rate: LiveLine(load_line("street"), rate, 0))

    assert level_dbfs(caller.between(1, 5).samples) > -50


async def test_a_measured_delay_on_the_rigs_own_route_is_taken_off_the_latency():
    link = LoopbackLink(ScriptedPeer(replies=[[(0.8, speech(ANSWER))]]))
    link.inbox.route_delay_s = 0.3
    conversation, _ = await call(link, prompt())

    assert conversation.turns[0].latency_ms == pytest.approx(500, abs=25)
